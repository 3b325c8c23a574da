import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { readyToPlay } from "../../app/site";
import { api, type BoardScore, type PairingView } from "../../generated";
import { t } from "../../i18n";
import { useTask } from "../../lib/hooks";
import { fetchFile } from "../../lib/http";
import { Button } from "../../ui/button";
import { Lines, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Problem } from "../../ui/states";
import { describeBoard, FORFEITS, PLAYED, playerOptions, scoreText } from "../describe";
import type { HallProps } from "../hall";
import { Reasons } from "./reasons";

interface BoardProps extends HallProps {
  board: PairingView;
  onClose(): void;
}

/** One board: why it is as it is, its moves, and all that the organiser can do to it. */
export function BoardDialog({ hall, board, isDraft, onClose }: BoardProps & { isDraft: boolean }) {
  const { view, isArena, decide, change } = hall;
  const { id, players, score, game, onScreens } = board;
  const task = useTask();
  const isOwn = players.includes(view.you ?? 0);
  const isSwiss = view.settings.format.type === "swiss";
  const button = (label: string, work: () => Promise<unknown>, pressed?: boolean) => (
    <Button
      key={label}
      label={label}
      pressed={pressed}
      onClick={() => task.run(() => work().then(onClose))}
    />
  );
  const setScore = (given: BoardScore | null) => () =>
    decide({ type: "setScore", pairing: id, score: given });
  const mayPlace =
    !isArena && !score && players.every((player) => onScreens || view.players[player - 1]?.hasJoined);
  const mayClear =
    score && !game && !isArena && board.round === view.round?.number && view.stage !== "finished";

  async function review() {
    await readyToPlay();
    const file = await fetchFile(api.tournaments.boardPgn(view.id, id));
    const answer = await api.reviews.import(
      isOwn ? { player: hall.name(view.you ?? 0) } : { nobody: true },
      file,
    );
    const only = "imported" in answer && answer.imported.only;
    navigate(only ? `/review/${only}` : "/coach");
  }

  return (
    <Dialog title={describeBoard(hall, board)} onClose={onClose}>
      {view.isOrganiser && !isDraft && (
        <>
          <fieldset class="field">
            <legend class="label">{t("event-result")}</legend>
            <div class="score-buttons">
              {PLAYED.map((given) => button(scoreText(given), setScore(given), given === score))}
            </div>
          </fieldset>
          <fieldset class="field">
            <legend class="label">{t("event-forfeit")}</legend>
            <div class="score-buttons">
              {FORFEITS.map((given) => button(scoreText(given), setScore(given), given === score))}
            </div>
          </fieldset>
          {game && !score && <p class="muted small">{t("event-calls-off")}</p>}
        </>
      )}
      <div class="row">
        {game && <Button href={`/game/${game}`} label={t("event-open-game")} />}
        {board.hasMoves && button(t("event-review"), review)}
        {view.isOrganiser && (
          <>
            {mayClear && button(t("event-clear-result"), setScore(null))}
            {mayPlace &&
              button(t(onScreens ? "event-to-wood" : "event-to-screens"), () =>
                change(api.tournaments.place(view.id, id, { onScreens: !onScreens })),
              )}
            {isDraft &&
              button(t("event-swap-colors"), () =>
                decide({ type: "swap", one: players[0], other: players[1] }),
              )}
            {isDraft &&
              isSwiss &&
              button(t("event-dissolve"), () => decide({ type: "unmatch", player: players[0] }))}
          </>
        )}
      </div>
      <Problem message={task.error} />
      {view.isOrganiser && isDraft && isSwiss && <Exchange hall={hall} board={board} onClose={onClose} />}
      {(view.isOrganiser || isOwn) && !isDraft && !onScreens && <Moves hall={hall} board={board} />}
      <Reasons hall={hall} board={board} />
    </Dialog>
  );
}

function Exchange({ hall, board, onClose }: BoardProps) {
  const { boards = [], byes = [], unseated = [] } = hall.view.round ?? {};
  const all = [...boards.flatMap(({ players }) => players), ...byes, ...unseated];
  const others = all.filter((player) => !board.players.includes(player));
  const [one, setOne] = useState(board.players[1]);
  const [other, setOther] = useState(others[0]);
  if (other === undefined) return null;
  return (
    <details class="event-details">
      <summary>{t("event-exchange-title")}</summary>
      <Form
        action={t("event-exchange")}
        onSubmit={() => hall.decide({ type: "swap", one, other }).then(onClose)}
      >
        <div class="field-pair">
          <Select
            label={t("event-player")}
            options={playerOptions(hall, board.players)}
            value={`+${one}`}
            onChange={(id) => setOne(Number(id))}
          />
          <Select
            label={t("event-exchange-with")}
            options={playerOptions(hall, others)}
            value={`+${other}`}
            onChange={(id) => setOther(Number(id))}
          />
        </div>
      </Form>
    </details>
  );
}

function Moves({ hall, board }: Omit<BoardProps, "onClose">) {
  const [text, setText] = useState("");
  const [saved, setSaved] = useState(0);
  async function save() {
    await hall.change(api.tournaments.addMoves(hall.view.id, board.id, { text }));
    setSaved(saved + 1);
  }
  return (
    <details key={saved} class="event-details">
      <summary>{t(board.hasMoves ? "event-replace-moves" : "event-add-moves")}</summary>
      <Form action={t("save")} onSubmit={save}>
        <Lines
          label={t("event-moves")}
          hint={t("event-moves-hint")}
          required
          value={text}
          onInput={setText}
        />
      </Form>
    </details>
  );
}
