import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Action, GameView } from "../generated";
import { common } from "../words/common";
import { words } from "../words/game";
import { positionAfter, shownMoves, type Table } from "./table";

interface StatusProps {
  table: Table;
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
      text: words.left,
      answers: [
        [words.claimWin, "claimWin"],
        [words.callDraw, "callDraw"],
      ],
    },
    { text: words.drawClaimable, answers: [[words.claimDraw, "claimDraw"]] },
    ...OFFERS.filter(({ by }) => state[by]).map(
      ({ kind, by, accept, decline }): Prompt =>
        state[by] === you
          ? { text: words.offers[kind].sent, answers: [[words.withdraw, decline]] }
          : {
              text: words.offers[kind].received,
              answers: [
                [common.accept, accept],
                [common.decline, decline],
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
export function Status({ table, lost, hint, act, onReturn }: StatusProps) {
  const prompts = promptsFor(table.game);
  const trouble = lost ? common.reconnecting : table.game.state.interruption;
  const urgent = trouble ?? table.problem?.message ?? hint;
  const tone = trouble ? "warning" : table.problem ? "bad" : "accent";
  const idle = !urgent && prompts.length === 0 && !table.game.state.end;
  return (
    <div class="game-status">
      <div role="status">
        {urgent && <Line tone={tone} text={urgent} />}
        {prompts.map(({ text, answers }) => (
          <Line key={text} tone="accent" text={text}>
            {answers.map(([label, action], index) => (
              <button
                key={action}
                type="button"
                class={`button small ${index === 0 && answers.length > 1 ? "primary" : ""}`}
                onClick={() => act(action)}
              >
                {label}
              </button>
            ))}
          </Line>
        ))}
      </div>
      {idle && onReturn && (
        <Line text={words.lookingBack}>
          <button type="button" class="button small" onClick={onReturn}>
            {words.backToGame}
          </button>
        </Line>
      )}
      {idle && !onReturn && <Turn table={table} />}
    </div>
  );
}

function Line({ tone = "", text, children }: { tone?: string; text: string; children?: ComponentChildren }) {
  return (
    <div class={`status-line ${tone && `notice ${tone}`}`}>
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function Turn({ table }: { table: Table }) {
  const { info, you, start, state } = table.game;
  const { turn, check } = positionAfter(start, shownMoves(table));
  const mover = info.players[turn];
  const yours = check ? words.yourTurnInCheck : words.yourTurn;
  const theirs = mover.computer
    ? words.thinking
    : you
      ? words.waiting(mover.name)
      : words.toMove(common.colors[turn]);
  return (
    <div class={`status-line turn ${turn === you ? "yours" : ""}`}>
      <p>
        <strong>{turn === you ? yours : theirs}</strong>
        {state.claimInMs ? (
          <Countdown until={table.at + state.claimInMs} text={words.claimIn} />
        ) : (
          state.firstMoveMs !== null && (
            <Countdown until={table.at + state.firstMoveMs} text={words.firstMove} />
          )
        )}
      </p>
    </div>
  );
}

function Countdown({ until, text }: { until: number; text(seconds: number): string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="muted small numeric">
      {text(Math.max(0, Math.ceil((until - performance.now()) / 1000)))}
    </span>
  );
}
