import "./game.css";
import { Download, Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/board";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { MoveList, Stepper } from "../board/move-list";
import { marksOn, opposite } from "../board/placement";
import { PlayerBar } from "../board/player-bar";
import { api, type Color, type GameView, type PositionView } from "../generated";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { PlayerName, RatingChange } from "../play/player-name";
import { describeTerms } from "../play/summary";
import { faultArrows } from "../review/arrows";
import { Actions } from "./actions";
import { Chat } from "./chat";
import { AdviceCard, CoachToggle } from "./coach-card";
import { useLowTimeWarning } from "./commentary";
import type { GameConnection } from "./connection";
import { EndBanner, EndCard } from "./end-card";
import { Status } from "./status";
import { clockOf, positionAfter, shownMoves, type Table } from "./table";
import { useCoach } from "./use-coach";
import { useHint } from "./use-hint";

/** How long a refusal stays. The reason against a move is a lesson, and takes longer to read. */
const REFUSAL_MS = { illegalMove: 15_000, other: 5000 };

interface GameScreenProps {
  table: Table;
  connection: GameConnection;
  /** The side that a spectator sits on. */
  side: Color;
}

/** A game for its players and spectators, while it lasts and afterwards. */
export function GameScreen({ table, connection, side }: GameScreenProps) {
  const { game, pending, problem } = table;
  const { info, you, state } = game;
  const moves = shownMoves(table);
  const lost = useStore(connection.lost);
  const [flipped, setFlipped] = useState(false);
  const [earlier, setEarlier] = useState<number>();
  const shown = Math.min(earlier ?? moves.length, moves.length);
  const atLatest = shown === moves.length;
  const position = positionAfter(game.start, moves, shown);
  const { hint, askHint } = useHint(info.id, position.fen);
  const coach = useCoach(table, connection);
  const advice = atLatest ? coach.objection?.advice : undefined;
  useLowTimeWarning(table);
  // A takeback can make the earlier position the present one.
  useEffect(() => {
    if (atLatest) setEarlier(undefined);
  }, [atLatest]);
  useEffect(() => {
    if (!problem) return;
    const ms = REFUSAL_MS[problem.kind === "illegalMove" ? "illegalMove" : "other"];
    const timer = setTimeout(() => connection.dismissProblem(), ms);
    return () => clearTimeout(timer);
  }, [problem]);

  const player = you && !state.end ? you : undefined;
  const near = flipped ? opposite(you ?? side) : (you ?? side);
  const cursor = { shown, onShow: (ply: number) => setEarlier(ply < moves.length ? ply : undefined) };
  const act = connection.act.bind(connection);
  function play(text: string) {
    setEarlier(undefined);
    coach.play(text);
  }

  function showHint() {
    connection.dismissProblem();
    askHint();
  }

  const advised =
    advice && (advice.fault.missed ? positionAfter(game.start, game.moves) : advice.blunder.position);
  const board = (
    <Board
      position={advised ?? position}
      orientation={near}
      player={atLatest && !coach.objection ? player : undefined}
      legal={atLatest && !pending ? state.legal : []}
      premovesAfter={moves.map(({ san }) => `${san} `).join("")}
      onMove={(move) => play(move.uci)}
      onIllegal={play}
      marks={{ ...hint?.marks, ...(atLatest && marksOn(problem?.squares ?? [], "bad")) }}
      shapes={advice ? faultArrows(advice.fault) : hint?.shapes}
    >
      <EndBanner game={game} />
    </Board>
  );
  const title = t("game-title", { white: info.players.white.name, black: info.players.black.name });
  return (
    <BoardLayout
      title={player && state.legal.length > 0 ? `${t("game-your-turn")} · ${title}` : title}
      board={board}
      top={<Seat table={table} color={opposite(near)} position={position} />}
      bottom={<Seat table={table} color={near} position={position} />}
    >
      <Heading game={game} />
      <MoveList start={game.start} moves={moves} {...cursor} />
      <Stepper total={moves.length} onFlip={() => setFlipped(!flipped)} {...cursor} />
      <div class="game-controls">
        {state.end && <EndCard game={game} end={state.end} act={act} />}
        {coach.objection ? (
          <AdviceCard objection={coach.objection} onRetry={coach.retry} onInsist={coach.insist} />
        ) : (
          <Status
            table={table}
            lost={lost}
            hint={hint?.text}
            act={act}
            onReturn={atLatest ? undefined : () => setEarlier(undefined)}
          />
        )}
        {player && !coach.objection && (
          <Actions game={game} act={act} onHint={atLatest ? showHint : undefined} />
        )}
      </div>
      {player && <MoveInput onMove={play} />}
      {game.chat && <Chat table={table} onSay={(text) => connection.say(text)} />}
    </BoardLayout>
  );
}

function Seat({ table, color, position }: { table: Table; color: Color; position: PositionView }) {
  const { info, state, you } = table.game;
  const player = info.players[color];
  const change = state.end?.ratingChange?.[color];
  const away = !state.present[color] && !state.end && !player.computer && color !== you;
  return (
    <PlayerBar color={color} position={position} clock={clockOf(table)}>
      <PlayerName player={player} />
      {change !== undefined && <RatingChange change={change} />}
      {away && <span class="badge warning away">{t("game-away")}</span>}
    </PlayerBar>
  );
}

function Heading({ game }: { game: GameView }) {
  const { info, state } = game;
  return (
    <div class="game-heading">
      <span class="grow">{describeTerms(info)}</span>
      {state.spectators > 0 && (
        <span class="row">
          <Eye />
          {t("game-spectators", { watching: state.spectators })}
        </span>
      )}
      <CoachToggle game={game} />
      <a
        class="button quiet icon"
        href={api.games.pgn(info.id)}
        download
        aria-label={t("game-download")}
        title={t("game-download")}
      >
        <Download />
      </a>
    </div>
  );
}
