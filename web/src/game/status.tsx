import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { unseenGames } from "../app/site";
import type { Action, GameView } from "../generated";
import { useStore } from "../lib/store";
import { opponentIn } from "../play/summary";
import { common } from "../words/common";
import { words } from "../words/game";
import { words as shell } from "../words/shell";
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
  const { info, state } = table.game;
  const waiting = useStore(unseenGames).find((game) => game.info.id !== info.id);
  const trouble = lost ? common.reconnecting : state.interruption;
  const declined = state.declined && words.offers[state.declined].declined;
  const urgent = trouble ?? table.problem?.message ?? hint;
  const tone = trouble ? "warning" : table.problem ? "bad" : "accent";

  const lines: LineProps[] = promptsFor(table.game).map(({ text, answers }) => ({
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
      below: !state.end && <span class="small">{whoseTurn(table).text}</span>,
    });
  if (waiting && !state.end) {
    const link = (
      <a class="button small" href={`/game/${waiting.info.id}`}>
        {shell.goToGame}
      </a>
    );
    lines.push({ text: shell.gameBegun(opponentIn(waiting).name), tone: "accent", children: link });
  }

  const idle = lines.length === 0 && !state.end;
  const countdown = <Deadline table={table} />;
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
        <Line text={words.lookingBack} below={countdown}>
          <button type="button" class="button small" onClick={onReturn}>
            {words.backToGame}
          </button>
        </Line>
      )}
      {idle && !onReturn && <Turn table={table} />}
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
    <div class={`status-line ${tone && `notice ${tone}`}`}>
      <p>
        <span>{text}</span>
        {below}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function whoseTurn(table: Table): { text: string; yours: boolean } {
  const { info, you, start } = table.game;
  const { turn, check } = positionAfter(start, shownMoves(table));
  const mover = info.players[turn];
  const yours = check ? words.yourTurnInCheck : words.yourTurn;
  const theirs = mover.computer
    ? words.thinking
    : you
      ? words.waiting(mover.name)
      : words.toMove(common.colors[turn]);
  return { text: turn === you ? yours : theirs, yours: turn === you };
}

function Turn({ table }: { table: Table }) {
  const { text, yours } = whoseTurn(table);
  return (
    <div class={`status-line turn ${yours ? "yours" : ""}`}>
      <p>
        <strong>{text}</strong>
        <Deadline table={table} />
      </p>
    </div>
  );
}

/** The time until the game can be claimed or aborts itself. No other message may hide it. */
function Deadline({ table: { game, at } }: { table: Table }) {
  const { claimInMs, firstMoveMs } = game.state;
  if (claimInMs) return <Countdown until={at + claimInMs} text={words.claimIn} />;
  return firstMoveMs === null ? null : <Countdown until={at + firstMoveMs} text={words.firstMove} />;
}

function Countdown({ until, text }: { until: number; text(seconds: number): string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="small numeric countdown" aria-live="off">
      {text(Math.max(0, Math.ceil((until - performance.now()) / 1000)))}
    </span>
  );
}
