import { CircleCheckBig, Repeat2 } from "lucide-preact";
import type { PageProps } from "../app/router";
import { api, type CardTally } from "../generated";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { EmptyPage } from "../ui/page";
import { Await } from "../ui/states";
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
          <NothingDue cards={cards} />
        )
      }
    </Await>
  );
}

function NothingDue({ cards }: { cards: CardTally }) {
  return (
    <EmptyPage
      title={cards.all > 0 ? t("drill-finished") : t("coach-drills")}
      icon={cards.all > 0 ? CircleCheckBig : Repeat2}
      message={describeRest(cards)}
    >
      <div class="row">
        <Button kind="primary" label={t("coach-solve-puzzles")} href="/puzzles" />
        <Button label={t("coach-play-computer")} href="/computer" />
      </div>
    </EmptyPage>
  );
}
