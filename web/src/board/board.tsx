import "./board.css";
import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Config } from "@lichess-org/chessground/config";
import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key, MoveMetadata } from "@lichess-org/chessground/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { preferences, wantsMotion } from "../app/preferences";
import type { Color, LegalMove, Square } from "../generated";
import { useLatest } from "../lib/hooks";
import { useStore } from "../lib/store";
import { watchIllegalAttempts } from "./attempts";
import { type BoardPosition, destinations, type Marks, movesBetween } from "./placement";
import { Promotion } from "./promotion";
import { describeBoard } from "./speech";

export interface BoardProps {
  position: BoardPosition;
  orientation?: Color;
  /** The side that the user moves. Without it the board only shows. */
  player?: Color;
  legal?: readonly LegalMove[];
  /** The game's moves as text. It lets the player queue a premove, which lapses if any of them is undone. */
  premovesAfter?: string;
  /** The piece goes back unless `position` changes at once: show `preview(position, move)`. */
  onMove?(move: LegalMove): void;
  /** A try that is no legal move, as UCI. Ask the server why. */
  onIllegal?(uci: string): void;
  onSelect?(square: Square): void;
  marks?: Marks;
  /** Arrows and circles, in the brushes `green`, `red`, `blue`, `yellow`, `paleBlue` and `paleGrey`. */
  shapes?: DrawShape[];
  /** For what the props cannot say, such as an editor's free moves. It is applied last. */
  config?: Config;
  onReady?(ground: Api): void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** The board of every page. It knows no rules: it shows `position` and offers `legal`. */
export function Board(props: BoardProps) {
  const { position, orientation = "white", legal = [] } = props;
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(undefined);
  const latest = useLatest(props);
  const { coordinates } = useStore(preferences);
  const [promoting, setPromoting] = useState<LegalMove[]>();
  // Counts the user's moves: after each, chessground's pieces have strayed from `position`.
  const [strayed, setStrayed] = useState(0);

  function finish(move?: LegalMove) {
    setPromoting(undefined);
    setStrayed((count) => count + 1);
    if (move) latest.current.onMove?.(move);
  }

  function onDrop(from: Key, to: Key, { premove }: MoveMetadata) {
    if (ground.current?.state.movable.free) return;
    const moves = movesBetween(latest.current.legal ?? [], from, to);
    if (moves.length > 1 && !premove && !preferences.get().autoQueen) setPromoting(moves);
    else finish(moves.find((move) => move.promotion === "queen") ?? moves[0]);
  }

  useLayoutEffect(() => {
    if (!element.current) return;
    const api = Chessground(element.current, {
      fen: position.fen,
      orientation,
      ranksPosition: "left",
      autoCastle: false,
      movable: { free: false, events: { after: onDrop } },
      events: { select: (key) => latest.current.onSelect?.(key as Square) },
    });
    watchIllegalAttempts(element.current, api, (from, to) => latest.current.onIllegal?.(from + to));
    ground.current = api;
    props.onReady?.(api);
    return api.destroy;
  }, []);

  const shownMoves = useRef("");
  useLayoutEffect(() => {
    const moves = props.premovesAfter ?? "";
    if (!moves.startsWith(shownMoves.current)) ground.current?.cancelMove();
    shownMoves.current = moves;
  }, [props.premovesAfter]);

  const shownPieces = useRef("");
  useLayoutEffect(() => {
    const api = ground.current;
    // Setting the pieces wipes the user's arrows, so that is done only when they differ.
    const pieces = `${position.fen.split(" ")[0]} ${position.turn} ${strayed}`;
    const changed = pieces !== shownPieces.current;
    if (!api || (promoting && !changed && legal.length > 0)) return;
    shownPieces.current = pieces;
    setPromoting(undefined);
    api.set({ ...configFor(props), ...((changed || promoting) && { fen: position.fen }) });
    if (props.config) api.set(props.config);
    if (!props.player) api.cancelPremove();
    else if (legal.length > 0) api.playPremove();
  });

  const description = useMemo(() => describeBoard(position.fen), [position.fen]);
  return (
    <div class={coordinates ? "board" : "board no-coordinates"} data-orientation={orientation}>
      <div ref={element} class="cg-wrap" role="img" aria-label={description} />
      {promoting && (
        <Promotion moves={promoting} color={position.turn} orientation={orientation} onChoose={finish} />
      )}
      {props.children}
    </div>
  );
}

function configFor({ position, orientation = "white", player, legal = [], ...props }: BoardProps): Config {
  const chosen = preferences.get();
  const marks: Marks = { ...(position.check && { [position.check]: "check" }), ...props.marks };
  const classes = Object.entries(marks).map(([square, mark]) => [square as Key, `mark-${mark}`] as const);
  return {
    orientation,
    turnColor: position.turn,
    lastMove: position.lastMove ?? undefined,
    highlight: { custom: new Map(classes) },
    animation: { enabled: wantsMotion(), duration: 180 },
    movable: { free: false, color: player, dests: destinations(legal), showDests: chosen.moveDots },
    premovable: { enabled: props.premovesAfter !== undefined && chosen.premoves, showDests: chosen.moveDots },
    drawable: { autoShapes: props.shapes ?? [] },
  };
}
