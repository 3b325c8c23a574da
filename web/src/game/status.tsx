import type { ComponentChildren } from "preact";
import { realName } from "../app/real-names";
import { unseenGames } from "../app/site";
import { positionAfter } from "../board/placement";
import type { Action, GameView } from "../generated";
import { t } from "../i18n";
import { useRedraw } from "../lib/hooks";
import { useStore } from "../lib/store";
import { opponentIn } from "../play/summary";
import { Button } from "../ui/button";
import { type LocalGame, shownMoves } from "./local-game";

interface StatusProps {
  local: LocalGame;
  lost: boolean;
  hint?: string;
  act(action: Action): void;
  /** Given while the user looks at an earlier position. */
  onReturn?(): void;
}

/** Something that the player may answer, with its buttons. */
interface Prompt {
  text: string;
  answers: [label: string, action: Action][];
}

const OFFERS = [
  { kind: "draw", by: "drawOffer", accept: "acceptDraw", decline: "declineDraw" },
  { kind: "takeback", by: "takebackOffer", accept: "acceptTakeback", decline: "declineTakeback" },
  { kind: "rematch", by: "rematchOffer", accept: "acceptRematch", decline: "declineRematch" },
] as const;

function promptsFor({ you, state }: GameView): Prompt[] {
  const prompts: Prompt[] = [
    {
      text: t("game-left"),
      answers: [
        [t("game-claim-win"), "claimWin"],
        [t("game-call-draw"), "callDraw"],
      ],
    },
    { text: t("game-draw-claimable"), answers: [[t("game-claim-draw"), "claimDraw"]] },
    ...OFFERS.filter(({ by }) => state[by]).map(
      ({ kind, by, accept, decline }): Prompt =>
        state[by] === you
          ? { text: t(`offer-${kind}-sent`), answers: [[t("game-withdraw"), decline]] }
          : {
              text: t(`offer-${kind}-received`),
              answers: [
                [t("accept"), accept],
                [t("decline"), decline],
              ],
            },
    ),
  ];
  return prompts
    .map(({ text, answers }) => ({
      text,
      answers: answers.filter(([, action]) => state.can.includes(action)),
    }))
    .filter(({ answers }) => answers.length > 0);
}

/** What the player most needs to know now, and every question that waits for an answer. */
export function Status({ local, lost, hint, act, onReturn }: StatusProps) {
  const { info, state } = local.game;
  const waiting = useStore(unseenGames).find((game) => game.info.id !== info.id);
  const trouble = lost ? t("reconnecting") : state.interruption;
  const declined = state.declined && t(`offer-${state.declined}-declined`);
  const urgent = trouble ?? local.problem?.message ?? hint;
  const tone = trouble ? "warning" : local.problem ? "bad" : "accent";

  const lines: LineProps[] = promptsFor(local.game).map(({ text, answers }) => ({
    text,
    tone: "accent",
    children: answers.map(([label, action], index) => (
      <button
        key={action}
        type="button"
        class={`button small ${index === 0 && answers.length > 1 ? "primary" : ""}`}
        onClick={() => act(action)}
      >
        {label}
      </button>
    )),
  }));
  if (urgent) lines.unshift({ text: urgent, tone });
  if (declined && lines.length === 0 && !onReturn)
    lines.push({
      text: declined,
      tone: "warning",
      below: !state.end && <span class="small">{whoseTurn(local).text}</span>,
    });
  if (waiting && !state.end) {
    const link = <Button kind="small" label={t("shell-go-to-game")} href={`/game/${waiting.info.id}`} />;
    lines.push({
      text: t("shell-game-begun", { name: realName(opponentIn(waiting).name) }),
      tone: "accent",
      children: link,
    });
  }

  const idle = lines.length === 0 && !state.end;
  const countdown = <Deadline local={local} />;
  return (
    <div class="game-status">
      <div role="status">
        {lines.map((line, index) => (
          <Line
            key={line.text}
            {...line}
            below={
              <>
                {line.below}
                {index === 0 && countdown}
              </>
            }
          />
        ))}
      </div>
      {idle && onReturn && (
        <Line text={t("game-looking-back")} below={countdown}>
          <Button kind="small" label={t("game-back-to-game")} onClick={onReturn} />
        </Line>
      )}
      {idle && !onReturn && <Turn local={local} />}
    </div>
  );
}

interface LineProps {
  text: string;
  tone?: string;
  below?: ComponentChildren;
  children?: ComponentChildren;
}

function Line({ tone = "", text, below, children }: LineProps) {
  return (
    <div class={`bar status-line ${tone && `notice ${tone}`}`}>
      <p>
        <span>{text}</span>
        {below}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function whoseTurn(local: LocalGame): { text: string; yours: boolean } {
  const { info, you, start } = local.game;
  const { turn, check } = positionAfter({ start, moves: shownMoves(local) });
  const mover = info.players[turn];
  const yours = check ? t("game-your-turn-in-check") : t("game-your-turn");
  const theirs = mover.computer
    ? t("game-thinking")
    : you
      ? t("game-waiting", { name: realName(mover.name) })
      : t("game-to-move", { color: turn });
  return { text: turn === you ? yours : theirs, yours: turn === you };
}

function Turn({ local }: { local: LocalGame }) {
  const { text, yours } = whoseTurn(local);
  return (
    <div class={`bar status-line turn ${yours ? "yours" : ""}`}>
      <p>
        <strong>{text}</strong>
        <Deadline local={local} />
      </p>
    </div>
  );
}

/** The time until the game can be claimed or aborts itself. No other message may hide it. */
function Deadline({ local: { game, at } }: { local: LocalGame }) {
  const { claimInMs, firstMoveMs } = game.state;
  if (claimInMs) return <Countdown until={at + claimInMs} id="game-claim-in" />;
  return firstMoveMs === null ? null : <Countdown until={at + firstMoveMs} id="game-first-move" />;
}

function Countdown({ until, id }: { until: number; id: "game-claim-in" | "game-first-move" }) {
  useRedraw(250);
  return (
    <span class="small numeric countdown" aria-live="off">
      {t(id, { seconds: Math.max(0, Math.ceil((until - performance.now()) / 1000)) })}
    </span>
  );
}
