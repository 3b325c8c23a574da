import { ArrowUpToLine, MessageSquareText, Pause, Play, Undo2 } from "lucide-preact";
import { Stepper } from "../board/move-list";
import { opposite } from "../board/placement";
import { speakMove } from "../board/speech";
import { useKeys } from "../lib/hooks";
import { announce } from "../ui/announcer";
import { IconButton } from "../ui/controls";
import { words } from "../words/practice";
import { handTo } from "./clocks/clocks";
import { Opening } from "./openings/opening";
import {
  asMainLine,
  childrenOf,
  isOnMainLine,
  lineFrom,
  nodeAt,
  numberOf,
  pathTo,
  withoutMove,
} from "./tree/study";
import { change, sweep, type Work, work } from "./work";

/** Puts a node on the board and tells screen readers which it is. */
export function show(at: number): void {
  const { study } = work.get();
  const { san, comment, parent } = nodeAt(study, at);
  const others = childrenOf(study, parent).length - 1;
  const move = san ? `${numberOf(study, at)} ${speakMove(san)}.` : words.atStart;
  announce([move, comment, others > 0 && words.alternatives(others)].filter(Boolean).join(" "));
  change({ at });
}

function takeBack(now: Work): void {
  if (now.at === 0) return;
  const place = withoutMove(now);
  const { turn } = nodeAt(place.study, place.at).position;
  const clocks = now.clocks?.running ? handTo(now.clocks, turn, Date.now()) : now.clocks;
  const next = { ...place, clocks, ended: null, orientation: clocks?.turnsBoard ? turn : now.orientation };
  const { comment } = nodeAt(now.study, now.at);
  if (comment || childrenOf(now.study, now.at).length > 0) sweep(next, words.replaced.cut);
  else change(next);
  show(place.at);
}

export function Navigation({ now }: { now: Work }) {
  const { study, at } = now;
  const path = pathTo(now);
  const line = [...path, ...lineFrom(study, at).slice(1)];
  const siblings = childrenOf(study, nodeAt(study, at).parent);
  const nextVariation = () => show(siblings[(siblings.indexOf(at) + 1) % siblings.length] ?? at);
  useKeys({ v: nextVariation, Backspace: () => takeBack(now) });
  return (
    <Stepper
      shown={path.length - 1}
      total={line.length - 1}
      onShow={(shown) => show(line[shown] ?? 0)}
      onFlip={() => change({ orientation: opposite(now.orientation) })}
    >
      <IconButton icon={Undo2} label={words.takeBack} disabled={at === 0} onClick={() => takeBack(now)} />
    </Stepper>
  );
}

/** The opening's name, and what can be done with the current move. */
export function MoveBar({ now, over, onComment }: { now: Work; over: boolean; onComment(): void }) {
  const { study, at, clocks, ended } = now;
  const promote = () => change({ ...asMainLine(now), ended: null });
  const toggle = () =>
    clocks &&
    change({ clocks: handTo(clocks, clocks.running ? null : nodeAt(study, at).position.turn, Date.now()) });
  useKeys({ c: onComment });
  return (
    <div class="move-bar">
      <Opening study={study} at={at} />
      {!isOnMainLine(now) && <IconButton icon={ArrowUpToLine} label={words.promote} onClick={promote} />}
      {clocks && !ended && !over && (
        <IconButton
          icon={clocks.running ? Pause : Play}
          label={clocks.running ? words.clocks.pause : words.clocks.resume}
          onClick={toggle}
        />
      )}
      <IconButton icon={MessageSquareText} label={words.comment.open} onClick={onComment} />
    </div>
  );
}
