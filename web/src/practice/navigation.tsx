import { ArrowUpToLine, MessageSquareText, Pause, PenLine, Play, Save, Undo2 } from "lucide-preact";
import { Stepper } from "../board/move-list";
import { opposite } from "../board/placement";
import { speakMove } from "../board/speech";
import { AskCoach } from "../coach/ask";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { announce } from "../ui/announcer";
import { IconButton } from "../ui/button";
import { editOrSay, sending } from "./edits";
import { Opening } from "./openings/opening";
import { useRoom } from "./study/room";
import type { DialogName } from "./tools";
import { childrenOf, isOnMainLine, lineFrom, lineTo, nodeAt, numberOf, pathTo } from "./tree/tree";
import type { Pen } from "./use-drawing";
import { look, type Work, work } from "./work";

/** Puts a node on the board and tells screen readers which it is. */
export function show(at: number): void {
  look({ at });
  announceShown();
}

function announceShown(): void {
  const { tree, at } = work.get();
  const { san, notes, parent } = nodeAt(tree, at);
  const others = childrenOf(tree, parent).length - 1;
  const move = san ? `${numberOf(tree, at)} ${speakMove(san)}.` : t("practice-at-start");
  announce(
    [move, notes.comment, others > 0 && t("practice-alternatives", { others })].filter(Boolean).join(" "),
  );
}

/** While an edit is on its way, the move on the board may not be the one that the user means. */
function takeBack(): void {
  if (work.get().at > 0 && sending.get().count === 0)
    void editOrSay({ type: "takeBack" }).then(announceShown);
}

export function Navigation({ now }: { now: Work }) {
  const { tree, at } = now;
  const path = pathTo(now);
  const line = [...path, ...lineFrom(tree, at).slice(1)];
  const siblings = childrenOf(tree, nodeAt(tree, at).parent);
  const nextVariation = () => show(siblings[(siblings.indexOf(at) + 1) % siblings.length] ?? at);
  const { mayEdit } = useRoom();
  useKeys({ v: nextVariation, Backspace: mayEdit ? takeBack : undefined });
  return (
    <Stepper
      shown={path.length - 1}
      total={line.length - 1}
      onShow={(shown) => show(line[shown] ?? 0)}
      onFlip={() => look({ orientation: opposite(now.orientation) })}
    >
      {mayEdit && (
        <IconButton icon={Undo2} label={t("practice-take-back")} disabled={at === 0} onClick={takeBack} />
      )}
    </Stepper>
  );
}

interface MoveBarProps {
  now: Work;
  over: boolean;
  pen: Pen;
  onOpen(dialog: DialogName): void;
}

/** The opening's name, and what can be done with the current move. */
export function MoveBar({ now, over, pen, onOpen }: MoveBarProps) {
  const { tree, at, clocks, ended } = now;
  const promote = () => editOrSay({ type: "promote" });
  const toggle = () => editOrSay({ type: "runClocks", running: !clocks?.running });
  const { mayEdit } = useRoom();
  const comment = () => onOpen("comment");
  useKeys({ c: mayEdit ? comment : undefined });
  return (
    <div class="move-bar">
      <Opening tree={tree} at={at} />
      {mayEdit && !isOnMainLine(now) && (
        <IconButton icon={ArrowUpToLine} label={t("practice-promote")} onClick={promote} />
      )}
      {mayEdit && clocks && !ended && !over && (
        <IconButton
          icon={clocks.running ? Pause : Play}
          label={clocks.running ? t("clocks-pause") : t("clocks-resume")}
          onClick={toggle}
        />
      )}
      <AskCoach line={lineTo(now)} position={nodeAt(tree, at).position} orientation={now.orientation} />
      {mayEdit && (
        <IconButton icon={PenLine} label={t("practice-draw")} pressed={pen.on} onClick={pen.toggle} />
      )}
      {mayEdit && <IconButton icon={MessageSquareText} label={t("comment-open")} onClick={comment} />}
      {!now.study && <IconButton icon={Save} label={t("study-keep")} onClick={() => onOpen("keep")} />}
    </div>
  );
}
