import "./tournaments.css";
import "./projector.css";
import { X } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { PageProps } from "../app/router";
import { Diagram } from "../board/diagram";
import { api, type LiveBoard } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { IconButton } from "../ui/button";
import { useTitle } from "../ui/page";
import { QrCode } from "../ui/qr-code";
import { Await } from "../ui/states";
import { BoardTable } from "./board-table";
import { HallClock } from "./controls";
import { describeStage } from "./describe";
import { type HallProps, useHall, useTicks } from "./hall";
import { Standings } from "./standings";

const ROWS = 14;
const PAGE_MS = 10_000;
const LIVE_MS = 1500;

/** For the wall: nothing to touch, and long lists turn their own pages. */
export function ProjectorPage({ params }: PageProps) {
  return <Await loaded={useHall(params.id ?? "")}>{(hall) => <Wall hall={hall} />}</Await>;
}

function Wall({ hall }: HallProps) {
  const { view } = hall;
  const { id, settings, round, stage } = view;
  useTitle(settings.name);
  const turn = useTicks(PAGE_MS);
  const part = <T,>(lines: T[]) => {
    const first = (turn % Math.max(1, Math.ceil(lines.length / ROWS))) * ROWS;
    return lines.slice(first, first + ROWS);
  };
  const isLive = stage === "running" && round?.boards.some(({ game, score }) => game && !score);
  const boards = part(round?.boards ?? []);
  return (
    <div class="projector">
      <header>
        <h1 class="grow">
          {settings.name} <span class="muted">{describeStage(view)}</span>
        </h1>
        <HallClock hall={hall} />
        <IconButton icon={X} label={t("close")} href={`/tournaments/${id}`} />
      </header>
      {round && stage !== "finished" && (
        <section aria-label={t("event-tab-boards")}>
          <BoardTable
            hall={hall}
            boards={boards}
            byes={boards.at(-1) === round.boards.at(-1) ? round.byes : []}
          />
        </section>
      )}
      <section aria-label={t("event-tab-standings")}>
        <Standings hall={hall} part={part} />
      </section>
      {isLive ? <LiveBoards hall={hall} /> : view.isEntryOpen && <Invitation hall={hall} />}
    </div>
  );
}

function LiveBoards({ hall }: HallProps) {
  const { value } = useLoad(() => api.tournaments.live(hall.view.id), `${useTicks(LIVE_MS)}`);
  // A lost connection leaves the last positions on the wall.
  const shown = useRef<LiveBoard[]>([]);
  shown.current = value ?? shown.current;
  return (
    <section class="live-boards" aria-label={t("event-live")}>
      {shown.current.map(({ pairing, position }) => {
        const [white = 0, black = 0] =
          hall.view.round?.boards.find(({ id }) => id === pairing)?.players ?? [];
        return (
          <figure key={pairing}>
            <p>{hall.name(black)}</p>
            <Diagram fen={position.fen} lastMove={position.lastMove} />
            <p>{hall.name(white)}</p>
          </figure>
        );
      })}
    </section>
  );
}

function Invitation({ hall: { view } }: HallProps) {
  const link = useLoad(() => api.tournaments.link(view.id)).value;
  if (!link || link.localOnly) return null;
  return (
    <section class="invitation" aria-label={t("event-link")}>
      <QrCode svg={link.qrSvg} />
      <p>{link.url}</p>
    </section>
  );
}
