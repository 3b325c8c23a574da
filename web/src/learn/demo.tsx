import { Pause, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { wantsMotion } from "../app/preferences";
import { Board } from "../board/board";
import { marksOn } from "../board/placement";
import type { FrameView } from "../generated";
import { t } from "../i18n";
import { useTimeout } from "../lib/hooks";
import { IconButton } from "../ui/button";
import { useSlidingPromotion } from "./use-sliding-promotion";

const SLIDE_MS = 650;
const BEFORE_MOVE_MS = 1500;
/** The pause after a move is long enough for a child to finish reading its caption. */
const AFTER_MOVE_MS = 600;
const READING_MS_PER_LETTER = 35;

export interface Demo {
  frames: readonly FrameView[];
  index: number;
  moved: boolean;
  playing: boolean;
  show(index: number): void;
  toggle(): void;
}

/** Plays a demonstration in a loop. It waits to be asked if the user has turned motion off. */
export function useDemo(frames: readonly FrameView[]): Demo {
  const [place, setPlace] = useState({ frames, index: 0, moved: false });
  const [playing, setPlaying] = useState(wantsMotion);
  const { index, moved } = place.frames === frames ? place : { index: 0, moved: false };
  const show = (wanted: number) => setPlace({ frames, index: wanted, moved: false });

  const reading = AFTER_MOVE_MS + READING_MS_PER_LETTER * (frames[index]?.caption.length ?? 0);
  const advance = () =>
    moved ? show((index + 1) % frames.length) : setPlace({ frames, index, moved: true });
  useTimeout(playing && frames.length > 0 && (moved ? reading : BEFORE_MOVE_MS), advance, [
    frames,
    place,
    playing,
  ]);

  return { frames, index, moved, playing, show, toggle: () => setPlaying(!playing) };
}

export function DemoBoard({ demo }: { demo: Demo }) {
  const frame = demo.frames[demo.index];
  return frame ? <FrameBoard frame={frame} demo={demo} /> : <div class="board" />;
}

function FrameBoard({ frame, demo: { frames, index, moved, playing } }: { frame: FrameView; demo: Demo }) {
  const { before, step, reach } = frame;
  const position = useSlidingPromotion(
    moved ? step.after : { ...before, lastMove: [step.from, step.from] },
    SLIDE_MS,
  );
  // A new position must appear, not slide in as if it were a move.
  const scene = frames.findLastIndex(
    (it, at) => at <= index && it.before.fen !== frames[at - 1]?.step.after.fen,
  );
  return (
    <Board
      key={frames[scene]?.caption}
      position={position}
      marks={moved ? {} : marksOn(reach, "dot")}
      shapes={playing || moved ? [] : [{ orig: step.from, dest: step.to, brush: "green" }]}
      config={{ animation: { duration: SLIDE_MS }, drawable: { enabled: false } }}
    />
  );
}

/** Every caption, with the current one lit, so that nobody has to read at the animation's pace. */
export function Captions({ demo }: { demo: Demo }) {
  return (
    <ol class="captions">
      {demo.frames.map(({ caption }, index) => (
        <li key={caption}>
          <button type="button" aria-current={index === demo.index} onClick={() => demo.show(index)}>
            <span class="caption-number">{index + 1}</span>
            {caption}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function PauseButton({ demo: { playing, toggle } }: { demo: Demo }) {
  return (
    <IconButton
      icon={playing ? Pause : Play}
      label={playing ? t("learn-pause") : t("learn-play")}
      onClick={toggle}
    />
  );
}
