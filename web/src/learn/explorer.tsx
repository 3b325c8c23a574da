import { useState } from "preact/hooks";
import { Piece } from "../board/piece";
import { api, type FrameView } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { Choice } from "../ui/controls";
import { Failure } from "../ui/states";
import { Captions, DemoBoard, PauseButton, useDemo } from "./demo";
import { stageLink } from "./stages";

const PIECES = ["rook", "bishop", "queen", "king", "knight", "pawn"] as const;
const SPECIAL_MOVES = ["castling", "en-passant", "promotion"] as const;
const NO_FRAMES: FrameView[] = [];

const options = [
  ...PIECES.map((role) => ({
    value: role,
    label: (
      <>
        <Piece color="white" kind={role} />
        {t(`topic-${role}`)}
      </>
    ),
  })),
  ...SPECIAL_MOVES.map((move) => ({ value: move, label: t(`topic-${move}`) })),
];

/** Choose a piece or a special move, and watch it. */
export function Explorer() {
  const [topic, setTopic] = useState<string>("rook");
  const stage = useLoad(() => api.lessons.stage(topic), topic);
  const demo = useDemo(stage.value?.frames ?? NO_FRAMES);
  return (
    <section class="card explorer">
      <h2>{t("learn-explorer")}</h2>
      <Choice
        class="topics"
        label={t("learn-explorer")}
        hideLabel
        options={options}
        value={topic}
        onChange={setTopic}
      />
      <DemoBoard demo={demo} />
      <div class="explorer-text">{stage.error ? <Failure {...stage} /> : <Captions demo={demo} />}</div>
      <div class="row spread">
        <PauseButton demo={demo} />
        <Button label={t("learn-try-it")} href={stageLink(topic, 1)} onward />
      </div>
    </section>
  );
}
