import { api, type RecordedEvent, type TournamentDecision } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { useLoad } from "../lib/hooks";
import { Pager, usePaging } from "../ui/pager";
import { Await } from "../ui/states";
import { ABSENCE_MARKS, describeBoard, namesOf, scoreText, timeText } from "./describe";
import type { Hall, HallProps } from "./hall";

/** Who did what, the latest first. */
export function History({ hall }: HallProps) {
  const { id, number } = hall.view;
  const paging = usePaging("");
  const before = paging.cursor ? Number(paging.cursor) : null;
  const page = useLoad(() => api.tournaments.history(id, { before }), paging.cursor ?? `after ${number}`);
  return (
    <Await loaded={page}>
      {(events) => {
        const oldest = events.at(-1)?.number ?? 1;
        return (
          <>
            <ol class="list event-record">
              {events.map((recorded) => (
                <li key={recorded.number}>
                  <span class="grow">{describe(hall, recorded)}</span>
                  <span class="muted small">
                    {dotted(author(hall, recorded), timeText(recorded.event.at))}
                  </span>
                </li>
              ))}
            </ol>
            <Pager paging={paging} next={oldest > 1 ? String(oldest) : null} />
          </>
        );
      }}
    </Await>
  );
}

function author({ name }: Hall, { event: { by }, author }: RecordedEvent): string {
  if (by === "server") return t("app-name");
  return by === "organiser" ? (author ?? t("event-organiser")) : name(by.player);
}

function describe(hall: Hall, { event: { change }, board: about }: RecordedEvent): string {
  const board = about
    ? t("record-board", { round: about.round, players: describeBoard(hall, about) })
    : t("record-board-gone");
  switch (change.type) {
    case "created":
    case "deadlocked":
      return t(`record-${change.type}`);
    case "entered":
      return t("record-entered", { name: change.name ?? "" });
    case "paired":
      return t(change.waived.length > 0 ? "record-paired-waiving" : "record-paired", {
        count: change.boards.length,
      });
    case "placed":
      return t(change.game ? "record-to-screens" : "record-to-wood", { board });
    case "movesAdded":
      return t("record-moves", { board });
    case "gameEnded":
      return change.score
        ? t("record-game-ended", { board, score: scoreText(change.score) })
        : t("record-called-off", { board });
    case "decided":
      return describeDecision(hall, change.decision, board);
  }
}

function describeDecision(hall: Hall, decision: TournamentDecision, board: string): string {
  const { name } = hall;
  switch (decision.type) {
    case "revise":
    case "finish":
    case "reopen":
      return t(`record-${decision.type}`);
    case "join":
    case "withdraw":
    case "rename":
    case "unmatch":
      return t(`record-${decision.type}`, { name: name(decision.player) });
    case "excuse": {
      const { player, round, absence } = decision;
      return absence
        ? t("record-absent", { name: name(player), round, points: ABSENCE_MARKS[absence] })
        : t("record-present", { name: name(player), round });
    }
    case "keepApart":
    case "reunite":
      return t(`record-${decision.type}`, { names: namesOf(hall, decision.players) });
    case "swap":
      return t("record-swap", { one: name(decision.one), other: name(decision.other) });
    case "match":
      return decision.black
        ? t("record-match", { white: name(decision.white), black: name(decision.black) })
        : t("record-bye", { name: name(decision.white) });
    case "start":
    case "undo":
      return t(`record-${decision.type}`, { round: decision.round });
    case "report":
    case "setScore":
      return decision.score
        ? t(`record-${decision.type}`, { board, score: scoreText(decision.score) })
        : t("record-no-score", { board });
  }
}
