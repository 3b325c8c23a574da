import "./game.css";
import { Download, Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { realNames } from "../app/real-names";
import { Board } from "../board/board";
import { hintArrows, hintMarks } from "../board/hint";
import { BoardLayout } from "../board/layout";
import { MoveInput } from "../board/move-input";
import { MoveList, Stepper } from "../board/move-list";
import { marksOn, opposite, positionAfter } from "../board/placement";
import { PlayerBar } from "../board/player-bar";
import { AskCoach } from "../coach/ask";
import { api, type Color, type GameView, type PositionView } from "../generated";
import { t } from "../i18n";
import { useTimeout } from "../lib/hooks";
import { useStore } from "../lib/store";
import { PlayerName, RatingChange } from "../play/player-name";
import { describeTerms } from "../play/summary";
import { faultArrows } from "../review/arrows";
import { IconButton } from "../ui/button";
import { Actions } from "./actions";
import { useLowTimeWarning } from "./announcements";
import { Chat } from "./chat";
import { AdviceCard, CoachToggle } from "./coach-card";
import { mayBeCoached } from "./coach-mode";
import type { GameConnection } from "./connection";
import { EndBanner, EndCard } from "./end-card";
import { clockOf, type LocalGame, shownMoves } from "./local-game";
import { Status } from "./status";
import { useCoach } from "./use-coach";
import { useHint } from "./use-hint";

/** How long a refusal stays. The reason against a move is a lesson, and takes longer to read. */
const REFUSAL_MS = { illegalMove: 15_000, other: 5000 };

interface GameScreenProps {
  local: LocalGame;
  connection: GameConnection;
  /** The side that a spectator sits on. */
  side: Color;
}

/** A game for its players and spectators, while it lasts and afterwards. */
export function GameScreen({ local, connection, side }: GameScreenProps) {
  const { game, pending, problem } = local;
  const { info, you, state } = game;
  const moves = shownMoves(local);
  const lost = useStore(connection.lost);
  const [flipped, setFlipped] = useState(false);
  const [earlier, setEarlier] = useState<number>();
  const shown = Math.min(earlier ?? moves.length, moves.length);
  const atLatest = shown === moves.length;
  const position = positionAfter({ ...game, moves }, shown);
  const { hint, askHint } = useHint(info.id, position.fen);
  const coach = useCoach(local, connection);
  const advice = atLatest ? coach.objection?.advice : undefined;
  useLowTimeWarning(local);
  // A takeback can make the earlier position the present one.
  useEffect(() => {
    if (atLatest) setEarlier(undefined);
  }, [atLatest]);
  const refusalMs = problem && REFUSAL_MS[problem.kind === "illegalMove" ? "illegalMove" : "other"];
  useTimeout(refusalMs, () => connection.dismissProblem(), [problem]);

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

  const line = {
    fen: game.start.fen,
    variant: info.variant,
    moves: moves.slice(0, shown).map(({ uci }) => uci),
  };
  const advised = advice && (advice.fault.missed ? positionAfter(game) : advice.played.position);
  const board = (
    <Board
      position={advised ?? position}
      orientation={near}
      player={atLatest && !coach.objection ? player : undefined}
      legal={atLatest && !pending ? state.legal : []}
      premovesAfter={moves.map(({ san }) => `${san} `).join("")}
      onMove={(move) => play(move.uci)}
      onIllegal={play}
      marks={{ ...hintMarks(hint), ...(atLatest && marksOn(problem?.squares ?? [], "bad")) }}
      shapes={advice ? faultArrows(advice.fault) : hintArrows(hint)}
    >
      <EndBanner game={game} />
    </Board>
  );
  const title = t(
    "game-title",
    realNames({ white: info.players.white.name, black: info.players.black.name }),
  );
  return (
    <BoardLayout
      title={player && state.legal.length > 0 ? `${t("game-your-turn")} · ${title}` : title}
      board={board}
      top={<Seat local={local} color={opposite(near)} position={position} />}
      bottom={<Seat local={local} color={near} position={position} />}
    >
      <Heading game={game}>
        {mayBeCoached(game) && <AskCoach line={line} position={position} orientation={near} />}
      </Heading>
      <MoveList start={game.start} moves={moves} {...cursor} />
      <Stepper total={moves.length} onFlip={() => setFlipped(!flipped)} {...cursor} />
      <div class="game-controls">
        {state.end && <EndCard game={game} end={state.end} act={act} />}
        {coach.objection ? (
          <AdviceCard objection={coach.objection} onRetry={coach.retry} onInsist={coach.insist} />
        ) : (
          <Status
            local={local}
            lost={lost}
            hint={
              hint &&
              t(hint.whole ? "game-hint-move" : "game-hint-piece", {
                san: hint.move.san,
                square: hint.move.from,
              })
            }
            act={act}
            onReturn={atLatest ? undefined : () => setEarlier(undefined)}
          />
        )}
        {player && !coach.objection && (
          <Actions game={game} act={act} onHint={atLatest ? showHint : undefined} />
        )}
      </div>
      {player && <MoveInput onMove={play} />}
      {game.chat && <Chat local={local} onSay={(text) => connection.say(text)} />}
    </BoardLayout>
  );
}

function Seat({ local, color, position }: { local: LocalGame; color: Color; position: PositionView }) {
  const { info, state, you } = local.game;
  const player = info.players[color];
  const change = state.end?.ratingChange?.[color];
  const away = !state.present[color] && !state.end && !player.computer && color !== you;
  return (
    <PlayerBar color={color} position={position} clock={clockOf(local)}>
      <PlayerName player={player} />
      {change !== undefined && <RatingChange change={change} />}
      {state.berserk[color] && <span class="badge warning">{t("event-berserk")}</span>}
      {away && <span class="badge warning away">{t("game-away")}</span>}
    </PlayerBar>
  );
}

function Heading({ game, children }: { game: GameView; children: ComponentChildren }) {
  const { info, state } = game;
  return (
    <div class="bar game-heading">
      <span class="grow">{describeTerms(info)}</span>
      {state.spectators > 0 && (
        <span class="row">
          <Eye />
          {t("game-spectators", { watching: state.spectators })}
        </span>
      )}
      {children}
      <CoachToggle game={game} />
      <IconButton icon={Download} label={t("game-download")} href={api.games.pgn(info.id)} download />
    </div>
  );
}
