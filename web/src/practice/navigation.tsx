import { ArrowUpToLine, MessageSquareText, Pause, Play, Undo2 } from "lucide-preact";
import { Stepper } from "../board/move-list";
import { opposite } from "../board/placement";
import { speakMove } from "../board/speech";
import { t } from "../i18n";
import { useKeys } from "../lib/hooks";
import { announce } from "../ui/announcer";
import { IconButton } from "../ui/button";
import { editOrSay, sending } from "./edits";
import { Opening } from "./openings/opening";
import { childrenOf, isOnMainLine, lineFrom, nodeAt, numberOf, pathTo } from "./tree/study";
import { look, type Work, work } from "./work";

/** Puts a node on the board and tells screen readers which it is. */
export function show(at: number): void {
  look({ at });
  announceShown();
}

function announceShown(): void {
  const { study, at } = work.get();
  const { san, notes, parent } = nodeAt(study, at);
  const others = childrenOf(study, parent).length - 1;
  const move = san ? `${numberOf(study, at)} ${speakMove(san)}.` : t("practice-at-start");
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
  const { study, at } = now;
  const path = pathTo(now);
  const line = [...path, ...lineFrom(study, at).slice(1)];
  const siblings = childrenOf(study, nodeAt(study, at).parent);
  const nextVariation = () => show(siblings[(siblings.indexOf(at) + 1) % siblings.length] ?? at);
  useKeys({ v: nextVariation, Backspace: takeBack });
  return (
    <Stepper
      shown={path.length - 1}
      total={line.length - 1}
      onShow={(shown) => show(line[shown] ?? 0)}
      onFlip={() => look({ orientation: opposite(now.orientation) })}
    >
      <IconButton icon={Undo2} label={t("practice-take-back")} disabled={at === 0} onClick={takeBack} />
    </Stepper>
  );
}

/** The opening's name, and what can be done with the current move. */
export function MoveBar({ now, over, onComment }: { now: Work; over: boolean; onComment(): void }) {
  const { study, at, clocks, ended } = now;
  const promote = () => editOrSay({ type: "promote" });
  const toggle = () => editOrSay({ type: "runClocks", running: !clocks?.running });
  useKeys({ c: onComment });
  return (
    <div class="move-bar">
      <Opening study={study} at={at} />
      {!isOnMainLine(now) && (
        <IconButton icon={ArrowUpToLine} label={t("practice-promote")} onClick={promote} />
      )}
      {clocks && !ended && !over && (
        <IconButton
          icon={clocks.running ? Pause : Play}
          label={clocks.running ? t("clocks-pause") : t("clocks-resume")}
          onClick={toggle}
        />
      )}
      <IconButton icon={MessageSquareText} label={t("comment-open")} onClick={onComment} />
    </div>
  );
}
