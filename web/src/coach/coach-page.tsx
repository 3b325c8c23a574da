import "./coach.css";
import { ChartColumn, Repeat2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CardTally } from "../generated";
import { rich, t } from "../i18n";
import { useTimeout } from "../lib/hooks";
import { useIncoming } from "../lib/use-incoming";
import { Button } from "../ui/button";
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
  useTimeout(Boolean(overview.value?.reviews.queued) && POLL_MS, overview.reload, [overview.value]);

  const importButton = (
    <Button icon={Upload} label={t("coach-import-open")} onClick={() => setImporting({})} />
  );
  const insightsButton = (
    <Button kind="small" icon={ChartColumn} label={t("insights-title")} href="/coach/insights" />
  );
  return (
    <Page title={t("coach-title")} intro={t("coach-intro")} actions={importButton}>
      <Await loaded={overview}>
        {(value) => (
          <>
            <div class="coach-summary">
              <DueCards cards={value.cards} />
              <Weaknesses overview={value} actions={insightsButton} />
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

function DueCards({ cards }: { cards: CardTally }) {
  return (
    <Section title={t("coach-drills")}>
      {cards.due === 0 ? (
        <Empty icon={Repeat2} message={describeRest(cards)} />
      ) : (
        <div class="deck">
          <p>{rich("coach-due", { cards: cards.due })}</p>
          <Button kind="primary large" label={t("coach-start")} href="/coach/drills" onward />
          <p class="muted small">{t("coach-held", { cards: cards.all })}</p>
        </div>
      )}
    </Section>
  );
}
