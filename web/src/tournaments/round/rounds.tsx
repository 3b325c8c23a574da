import { ChevronLeft, ChevronRight, Ellipsis, Monitor } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type PairingView, type RoundView } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Act } from "../../ui/act";
import { IconButton } from "../../ui/button";
import { Select } from "../../ui/controls";
import { Form } from "../../ui/form";
import { Await } from "../../ui/states";
import { describeBreach, namesOf, PLAYED, playerOptions, scoreText } from "../describe";
import type { HallProps } from "../hall";
import { BoardDialog } from "./board-dialog";

/** The latest round, and the way back through the earlier ones. */
export function Rounds({ hall, latest }: HallProps & { latest: RoundView }) {
  const [number, setNumber] = useState(latest.number);
  return (
    <>
      {!hall.isArena && (
        <div class="row">
          <h2 class="grow">{t("event-round", { round: number })}</h2>
          <IconButton
            icon={ChevronLeft}
            label={t("event-previous-round")}
            repeats
            disabled={number === 1}
            onClick={() => setNumber(number - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t("event-next-round")}
            repeats
            disabled={number === latest.number}
            onClick={() => setNumber(number + 1)}
          />
        </div>
      )}
      {number === latest.number ? (
        <Round hall={hall} round={latest} />
      ) : (
        <Earlier hall={hall} number={number} />
      )}
    </>
  );
}

function Earlier({ hall, number }: HallProps & { number: number }) {
  const rounds = useLoad(() => api.tournaments.rounds(hall.view.id), `${hall.view.number}`);
  return (
    <Await loaded={rounds}>
      {(all) =>
        all.slice(number - 1, number).map((round) => <Round key={number} hall={hall} round={round} />)
      }
    </Await>
  );
}

function Round({ hall, round }: HallProps & { round: RoundView }) {
  const { isOrganiser, settings } = hall.view;
  const [chosen, setChosen] = useState<number>();
  const open = round.boards.find(({ id }) => id === chosen);
  const isDraft = round.startedAt === null;
  const mayChange = isOrganiser && isDraft && settings.format.type === "swiss";
  return (
    <>
      {isDraft && <p class="notice">{t(isOrganiser ? "event-draft-organiser" : "event-draft")}</p>}
      {isOrganiser && round.isOutdated && <p class="notice warning">{t("event-outdated")}</p>}
      {round.breaches.length > 0 && (
        <p class="notice warning">{round.breaches.map((breach) => describeBreach(hall, breach)).join(" ")}</p>
      )}
      <ol class="event-boards">
        {round.boards.map((board) => (
          <BoardRow
            key={board.id}
            hall={hall}
            board={board}
            isDraft={isDraft}
            onOpen={() => setChosen(board.id)}
          />
        ))}
      </ol>
      {round.byes.map((player) => (
        <div key={player} class="row spread">
          <p>{t("event-has-bye", { name: hall.name(player) })}</p>
          {mayChange && (
            <Act
              kind="quiet small"
              run={() => hall.decide({ type: "unmatch", player })}
              label={t("event-take-bye")}
            />
          )}
        </div>
      ))}
      {mayChange && round.unseated.length > 0 && (
        <Seating key={round.unseated.join()} hall={hall} players={round.unseated} />
      )}
      {open && (
        <BoardDialog hall={hall} board={open} isDraft={isDraft} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}

function BoardRow({
  hall,
  board,
  isDraft,
  onOpen,
}: HallProps & { board: PairingView; isDraft: boolean; onOpen(): void }) {
  const { view, name, decide } = hall;
  const { id, players, score, game, reports } = board;
  function result() {
    if (score) return <strong>{scoreText(score)}</strong>;
    if (game)
      return (
        <a class="icon-link" href={`/game/${game}`}>
          <Monitor />
          {t("event-watch")}
        </a>
      );
    if (isDraft || !view.isOrganiser)
      return <span class="muted small">{t(board.onScreens ? "event-screens" : "event-wood")}</span>;
    return PLAYED.map((given) => (
      <Act
        key={given}
        kind={reports.includes(given) ? "reported" : ""}
        run={() => decide({ type: "setScore", pairing: id, score: given })}
        label={given === "draw" ? "½" : scoreText(given)}
      />
    ));
  }
  return (
    <li class={players.includes(view.you ?? 0) ? "own" : ""}>
      <span class="muted numeric">{hall.isArena ? "" : board.board}</span>
      <div class="board-players">
        {players.map((player, side) => (
          <span key={player} data-color={side === 0 ? "white" : "black"}>
            {name(player)}
          </span>
        ))}
      </div>
      <div class="board-result">{result()}</div>
      <IconButton icon={Ellipsis} label={t("event-about-board", { board: board.board })} onClick={onOpen} />
      {!score && reports[0] && reports[1] && <p class="notice warning small">{t("event-reports-differ")}</p>}
    </li>
  );
}

function Seating({ hall, players }: HallProps & { players: number[] }) {
  const [white, setWhite] = useState(players[0] ?? 0);
  const others = players.filter((player) => player !== white);
  const [wanted, setWanted] = useState<number>();
  const black = wanted === 0 ? null : (others.find((player) => player === wanted) ?? others[0] ?? null);
  return (
    <Form
      action={t(black ? "event-seat" : "event-give-bye")}
      onSubmit={() => hall.decide({ type: "match", white, black })}
    >
      <p class="notice warning">{t("event-unseated", { names: namesOf(hall, players) })}</p>
      <div class="field-pair">
        <Select
          label={t("color-name", { color: "white" })}
          options={playerOptions(hall, players)}
          value={`+${white}`}
          onChange={(id) => setWhite(Number(id))}
        />
        <Select
          label={t("color-name", { color: "black" })}
          options={{ ...playerOptions(hall, others), "+0": t("event-bye") }}
          value={`+${black ?? 0}`}
          onChange={(id) => setWanted(Number(id))}
        />
      </div>
    </Form>
  );
}
