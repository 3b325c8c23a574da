import { CircleCheckBig, Repeat2 } from "lucide-preact";
import type { PageProps } from "../app/router";
import { api, type CardTally } from "../generated";
import { t } from "../i18n";
import { Page } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { DrillScreen } from "./drill-screen";
import { describeRest, NO_CARDS, useOwn } from "./overview";

/** `?first=ID` begins with the cards of that review. */
export function DrillPage({ query }: PageProps) {
  const first = query.get("first");
  const drills = useOwn(() => api.drills.next({ first }), { cards: NO_CARDS, card: null });
  return (
    <Await loaded={drills}>
      {({ cards, card }) =>
        card ? (
          <DrillScreen
            key={`${card.about.id} ${card.ply}`}
            card={card}
            due={cards.due}
            onNext={drills.reload}
          />
        ) : (
          <Rest cards={cards} />
        )
      }
    </Await>
  );
}

function Rest({ cards }: { cards: CardTally }) {
  return (
    <Page title={cards.all > 0 ? t("drill-finished") : t("coach-drills")} width="narrow">
      <div class="card">
        <Empty icon={cards.all > 0 ? CircleCheckBig : Repeat2} message={describeRest(cards)}>
          <div class="row">
            <a class="button primary" href="/puzzles">
              {t("coach-solve-puzzles")}
            </a>
            <a class="button" href="/computer">
              {t("coach-play-computer")}
            </a>
          </div>
        </Empty>
      </div>
    </Page>
  );
}
