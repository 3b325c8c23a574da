import "./coach.css";
import { ArrowRight, Repeat2, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { CardTally } from "../generated";
import { rich, t } from "../i18n";
import { useIncoming } from "../lib/use-incoming";
import { Page, Section } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { ImportDialog } from "./import-dialog";
import { describeRest, useOverview } from "./overview";
import { ReviewList } from "./review-list";
import { Weaknesses } from "./weaknesses";

const POLL_MS = 2500;

export function CoachPage() {
  const overview = useOverview();
  const [importing, setImporting] = useState<{ source?: Blob }>();
  useIncoming((source) => setImporting({ source }));
  useEffect(() => {
    if (!overview.value?.reviews.queued) return;
    const timer = setTimeout(overview.reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [overview.value]);

  const importButton = (
    <button type="button" class="button" onClick={() => setImporting({})}>
      <Upload />
      {t("coach-import-open")}
    </button>
  );
  return (
    <Page title={t("coach-title")} intro={t("coach-intro")} actions={importButton}>
      <Await loaded={overview}>
        {(value) => (
          <>
            <div class="coach-summary">
              <Deck cards={value.cards} />
              <Weaknesses overview={value} />
            </div>
            <ReviewList tally={value.reviews} onChange={overview.reload} />
          </>
        )}
      </Await>
      {importing && (
        <ImportDialog
          source={importing.source}
          onImported={overview.reload}
          onClose={() => setImporting(undefined)}
        />
      )}
    </Page>
  );
}

function Deck({ cards }: { cards: CardTally }) {
  return (
    <Section title={t("coach-drills")}>
      {cards.due === 0 ? (
        <Empty icon={Repeat2} message={describeRest(cards)} />
      ) : (
        <div class="deck">
          <p>{rich("coach-due", { cards: cards.due })}</p>
          <a class="button primary large" href="/coach/drills">
            {t("coach-start")}
            <ArrowRight />
          </a>
          <p class="muted small">{t("coach-held", { cards: cards.all })}</p>
        </div>
      )}
    </Section>
  );
}
