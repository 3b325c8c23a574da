import { useState } from "preact/hooks";
import { address } from "../app/router";
import { signInLink, useMe } from "../app/session";
import { readyToPlay } from "../app/site";
import { api, type EntrantView, type PairingView } from "../generated";
import { rich, t } from "../i18n";
import { Act } from "../ui/act";
import { Button } from "../ui/button";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { scoreText } from "./describe";
import type { HallProps } from "./hall";

/** What a player needs first: the way in, their board, and its result. */
export function OwnCard({ hall }: HallProps) {
  const { you, players, stage, isEntryOpen, isOrganiser, settings } = hall.view;
  const own = you === null ? undefined : players[you - 1];
  if (stage === "finished" || (!own && (isOrganiser || !isEntryOpen || settings.admission === "invited")))
    return null;
  return (
    <section class="card stack own-card" aria-label={t("event-you")}>
      {own ? <Entered hall={hall} own={own} /> : <JoinForm hall={hall} />}
    </section>
  );
}

function JoinForm({ hall: { view, change } }: HallProps) {
  const me = useMe();
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const isGuest = !me || me.guest;
  async function join() {
    await readyToPlay();
    await change(api.tournaments.join(view.id, { name, code }));
  }
  if (isGuest && view.settings.rated)
    return <Button kind="primary" href={signInLink(address.get())} label={t("event-sign-in-to-join")} />;
  return (
    <Form action={t("event-join")} tone="primary large" onSubmit={join}>
      {isGuest && (
        <Field
          label={t("event-your-name")}
          hint={t("event-your-name-hint")}
          required
          value={name}
          onInput={setName}
        />
      )}
      {view.needsCode && (
        <Field label={t("event-code")} required autocomplete="off" value={code} onInput={setCode} />
      )}
    </Form>
  );
}

function Entered({ hall, own }: HallProps & { own: EntrantView }) {
  const { view, isArena, change, decide } = hall;
  const { round, settings, roundsPlanned } = view;
  const board = round?.boards.find(
    ({ players, score }) => players.includes(own.id) && !(score && (isArena || own.isWithdrawn)),
  );
  const next = (round?.number ?? 0) + (round && round.startedAt === null ? 0 : 1);
  const isAway = own.absences.some(([number]) => number === next);
  const mayHalve =
    settings.halfPointByes && next < roundsPlanned && own.absences.every(([, absence]) => absence === "zero");
  const absence = isAway ? null : mayHalve ? "half" : "zero";
  const isIn = own.hasJoined && !own.isWithdrawn;
  function status() {
    if (own.isWithdrawn) return t(isArena ? "event-you-paused" : "event-you-withdrawn");
    if (round?.byes.includes(own.id)) return t("event-you-bye", { round: round.number });
    if (!own.hasJoined) return t("event-you-invited");
    return t(isArena && round ? "event-you-waiting" : "event-you-entered");
  }
  return (
    <>
      {board ? (
        <OwnBoard hall={hall} board={board} side={board.players.indexOf(own.id)} />
      ) : (
        <p role="status">{status()}</p>
      )}
      <div class="row">
        {!isIn && (
          <Act
            kind="primary"
            run={() => change(api.tournaments.join(view.id, { name: null, code: null }))}
            label={t(own.isWithdrawn ? "event-come-back" : "event-join")}
          />
        )}
        {!own.isWithdrawn && !isArena && next <= roundsPlanned && (
          <Act
            kind="quiet small"
            run={() => decide({ type: "excuse", player: own.id, round: next, absence })}
            label={t(`event-skip-${absence ?? "none"}`, { round: next })}
          />
        )}
        {!own.isWithdrawn && (
          <Act
            kind="quiet small"
            run={() => decide({ type: "withdraw", player: own.id })}
            label={t(isArena && round ? "event-pause-self" : "event-withdraw")}
          />
        )}
      </div>
    </>
  );
}

function OwnBoard({ hall, board, side }: HallProps & { board: PairingView; side: number }) {
  const { round, game, score, onScreens } = board;
  const [color, opponent] = [side === 0 ? "white" : "black", hall.name(board.players[1 - side] ?? 0)];
  return (
    <>
      <div role="status">
        {!hall.isArena && <h2>{t("event-round-board", { round, board: board.board })}</h2>}
        <p class="own-board">{rich("event-you-play", { color, opponent: <strong>{opponent}</strong> })}</p>
      </div>
      {score ? (
        <p>{t("event-result-is", { score: scoreText(score) })}</p>
      ) : game ? (
        <Button kind="primary large" href={`/game/${game}`} label={t("shell-go-to-game")} />
      ) : hall.view.round?.startedAt ? (
        <Report hall={hall} board={board} side={side} />
      ) : (
        <p class="muted">{t(onScreens ? "event-wait-on-screen" : "event-wait-on-wood")}</p>
      )}
    </>
  );
}

function Report({ hall, board, side }: HallProps & { board: PairingView; side: number }) {
  const [own, theirs] = [board.reports[side], board.reports[1 - side]];
  const [won, lost] =
    side === 0 ? (["whiteWins", "blackWins"] as const) : (["blackWins", "whiteWins"] as const);
  const choices = [
    ["won", won],
    ["drew", "draw"],
    ["lost", lost],
  ] as const;
  const name = hall.name(board.players[1 - side] ?? 0);
  const note = theirs
    ? t(own ? "event-report-differs" : "event-report-theirs", { name, score: scoreText(theirs) })
    : own
      ? t("event-report-sent", { name })
      : t("event-report-ask");
  return (
    <>
      <p class={own && theirs ? "notice warning" : "muted"} role="status">
        {note}
      </p>
      <div class="score-buttons">
        {choices.map(([word, score]) => (
          <Act
            key={score}
            kind={score === own ? "primary" : ""}
            run={() => hall.decide({ type: "report", pairing: board.id, score })}
            label={t(`event-report-${word}`)}
          />
        ))}
      </div>
    </>
  );
}
