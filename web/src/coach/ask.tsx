import "./ask.css";
import { MessageCircleQuestion, ShieldAlert, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { MoveInput } from "../board/move-input";
import { useMoveAttempt } from "../board/use-move-attempt";
import { api, type CoachAnswer, type Color, type PositionView, type PracticeLine } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { arrow } from "../review/arrows";
import { Glyph } from "../review/glyph";
import { Line } from "../review/line";
import { Button, IconButton } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/states";

interface AskProps {
  /** The moves that lead to `position`. */
  line: PracticeLine;
  position: PositionView;
  orientation: Color;
}

/** A button for any board on which help is allowed. The questions are tried on a board of their own. */
export function AskCoach(props: AskProps) {
  // The position stays while the game goes on behind the dialog.
  const [asked, setAsked] = useState<AskProps>();
  return (
    <>
      <IconButton icon={MessageCircleQuestion} label={t("ask-title")} onClick={() => setAsked(props)} />
      {asked && (
        <Dialog title={t("ask-title")} onClose={() => setAsked(undefined)}>
          <Questions {...asked} />
        </Dialog>
      )}
    </>
  );
}

function Questions({ line, position, orientation }: AskProps) {
  const situation = useLoad(() => api.practice.position(line));
  const [answer, setAnswer] = useState<CoachAnswer>();
  const [step, setStep] = useState(0);
  function show(next?: CoachAnswer) {
    setAnswer(next);
    setStep(0);
  }
  const attempt = useMoveAttempt({
    position,
    legal: situation.value?.legal,
    send: (text) => api.coach.ask({ line, text }),
    onPlayed: show,
  });
  function ask(about: PracticeLine, text: string | null) {
    show();
    attempt.run(
      () => api.coach.ask({ line: about, text }),
      (reply) => ("played" in reply ? show(reply.played) : reply),
    );
  }
  function type(text: string) {
    show();
    attempt.type(text);
  }

  const last = line.moves.at(-1);
  const earlier = { ...line, moves: line.moves.slice(0, -1) };
  const board = answer
    ? {
        position: answer.line[step - 1]?.position ?? answer.start,
        shapes: step ? [] : answer.arrows.map(arrow),
      }
    : attempt.board;
  return (
    <div class="ask stack tight" aria-busy={attempt.busy || !situation.value}>
      <Board {...board} orientation={orientation} />
      <p role="status">
        <Glyph judgement={answer?.judgement ?? undefined} />{" "}
        {answer?.text ?? (attempt.busy ? t("ask-thinking") : t("ask-intro", { color: position.turn }))}
      </p>
      <Problem message={attempt.refusal?.message ?? situation.error} />
      {answer && (
        <Line label={t("ask-line")} start={answer.start} moves={answer.line} step={step} onStep={setStep} />
      )}
      <div class="row">
        <Button kind="small" icon={ShieldAlert} label={t("ask-threat")} onClick={() => ask(line, null)} />
        {last && last !== "0000" && (
          <Button kind="small" label={t("ask-last")} onClick={() => ask(earlier, last)} />
        )}
        {answer && <Button kind="small" icon={Undo2} label={t("ask-again")} onClick={() => show()} />}
      </div>
      {/* A field that is there from the start gets the focus, and a phone's keyboard would hide the board. */}
      {situation.value && <MoveInput label={t("ask-why-not")} example={t("ask-why-not")} onMove={type} />}
    </div>
  );
}
