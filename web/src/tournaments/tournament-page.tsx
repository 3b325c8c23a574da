import "./tournaments.css";
import { useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { Choice } from "../ui/controls";
import { Page } from "../ui/page";
import { Await } from "../ui/states";
import { HallClock } from "./controls";
import { describeFormat, describeStage } from "./describe";
import { type HallProps, useHall } from "./hall";
import { History } from "./history";
import { OwnCard } from "./own-card";
import { PlayerDialog } from "./players/player-dialog";
import { Players } from "./players/players";
import { Room } from "./room";
import { NextStep } from "./round/next-step";
import { Rounds } from "./round/rounds";
import { Standings } from "./standings";

const TABS = ["boards", "standings", "players", "room", "record"] as const;
type Tab = (typeof TABS)[number];

export function TournamentPage({ params, query }: PageProps) {
  const loaded = useHall(params.id ?? "");
  return <Await loaded={loaded}>{(hall) => <Tournament hall={hall} wanted={query.get("tab")} />}</Await>;
}

function Tournament({ hall, wanted }: HallProps & { wanted: string | null }) {
  const { view, isArena } = hall;
  const { id, settings, stage, round } = view;
  const [player, setPlayer] = useState<number>();
  const tabs = TABS.filter((tab) => (tab !== "record" || view.isOrganiser) && (tab !== "boards" || round));
  const usual = !round ? "players" : stage === "finished" || isArena ? "standings" : "boards";
  const tab = tabs.find((known) => known === wanted) ?? usual;
  const show = (next?: Tab) => navigate(`/tournaments/${id}${next ? `?tab=${next}` : ""}`, { replace: true });
  const intro = dotted(
    describeStage(view),
    describeFormat(settings.format, settings.clock),
    settings.rated && t("play-rated"),
    settings.chess960 && t("play-chess960"),
    view.organiser && t("event-run-by", { name: view.organiser }),
  );
  return (
    <Page title={settings.name} intro={intro} actions={<HallClock hall={hall} />} width="medium">
      <OwnCard hall={hall} />
      {view.isOrganiser && <NextStep hall={hall} onPaired={() => show()} />}
      <div class="card stack">
        <Choice
          class="event-tabs"
          label={t("event-sections")}
          hideLabel
          options={tabs.map((value) => ({ value, label: t(`event-tab-${value}`) }))}
          value={tab}
          onChange={show}
        />
        {tab === "boards" && round && <Rounds key={round.number} hall={hall} latest={round} />}
        {tab === "standings" && <Standings hall={hall} onChoose={setPlayer} />}
        {tab === "players" && <Players hall={hall} onChoose={setPlayer} />}
        {tab === "room" && <Room hall={hall} />}
        {tab === "record" && <History hall={hall} />}
      </div>
      {player && <PlayerDialog hall={hall} player={player} onClose={() => setPlayer(undefined)} />}
    </Page>
  );
}
