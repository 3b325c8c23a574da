import "./move-note.css";
import { BookOpen, MoveRight, Repeat2, Undo2 } from "lucide-preact";
import { clockText } from "../board/clock-text";
import { moveNumber, positionAfter } from "../board/placement";
import { speakMove } from "../board/speech";
import type { NotesView, ReportView, ReviewView } from "../generated";
import { rich, t } from "../i18n";
import { writeMoves } from "../i18n/notation";
import { stageLink } from "../learn/stages";
import { Button } from "../ui/button";
import { type Cursor, faultAt, faultPlies, following, lineStart, sceneAt } from "./cursor";
import { Glyph } from "./glyph";
import { type Level, Moments, markAt, noteAt } from "./level";
import { Line } from "./line";

interface NoteProps {
  review: ReviewView;
  report: ReportView;
  level: Level;
  cursor: Cursor;
  onCursor(cursor: Cursor): void;
}

/** What the coach says of the move on the board, the lines that show it, and where to go next. */
export function MoveNote({ review, report, level, cursor, onCursor }: NoteProps) {
  const { ply, line } = cursor;
  const fault = faultAt(review, ply);
  const faults = faultPlies(review, review.about.you);
  const next = following(faults, ply);
  const inLine = line && sceneAt(review, cursor).move;
  return (
    <div class="panel-section review-note">
      <div class="review-verdict" role="status">
        {ply > 0 ? (
          <Verdict review={review} report={report} level={level} ply={ply} />
        ) : (
          <p>{next ? t("review-intro") : t("review-flawless")}</p>
        )}
        <OwnNotes notes={review.notes[ply]} />
      </div>
      {ply === 0 && <Moments review={review} level={level} onShow={(to) => onCursor({ ply: to })} />}
      {ply === 0 && next !== undefined && <Legend />}
      <p class="visually-hidden" role="status">
        {line && `${t(`line-${line.name}`)}: ${inLine ? speakMove(inLine.san) : ""}`}
      </p>
      {fault &&
        (["refutation", "better"] as const).map((name) => (
          <Line
            key={name}
            label={t(`line-${name}`)}
            shortcut={name.charAt(0)}
            start={lineStart(review, ply, name)}
            moves={fault[name]}
            step={line?.name === name ? line.step : undefined}
            onStep={(step) => onCursor({ ply, line: { name, step, playing: step === 0 } })}
          />
        ))}
      {fault?.lesson && (
        <a class="icon-link small" href={stageLink(fault.lesson.id)}>
          <BookOpen />
          {t("review-lesson", { title: fault.lesson.title })}
        </a>
      )}
      <div class="review-onward">
        {line ? (
          <Button
            icon={Undo2}
            label={t("review-leave-line")}
            onClick={() => onCursor({ ply })}
            shortcut="Escape"
          />
        ) : (
          next !== undefined &&
          next !== ply && (
            <Button
              kind="primary"
              label={next === faults[0] ? t("review-first-fault") : t("review-next-fault")}
              onClick={() => onCursor({ ply: next })}
              shortcut="n"
              onward
            />
          )
        )}
        {report.cards.length > 0 && !line && (
          <Button
            icon={Repeat2}
            label={t("review-drill", { cards: report.cards.length })}
            href={`/coach/drills?first=${review.about.id}`}
          />
        )}
      </div>
    </div>
  );
}

/** What the imported file says of the move. */
function OwnNotes({ notes }: { notes?: NotesView }) {
  if (!notes) return null;
  return (
    <>
      {notes.comment && <blockquote class="review-comment">{notes.comment}</blockquote>}
      {notes.clockMs !== null && (
        <p class="muted small">{t("review-clock", { time: clockText(notes.clockMs) })}</p>
      )}
    </>
  );
}

function Legend() {
  return (
    <ul class="arrow-legend muted small">
      {(["better", "reply", "attack"] as const).map((meaning) => (
        <li key={meaning} class="bar" data-meaning={meaning}>
          <MoveRight /> {t(`arrow-${meaning}`)}
        </li>
      ))}
    </ul>
  );
}

function Verdict({
  review,
  report,
  level,
  ply,
}: Pick<NoteProps, "review" | "report" | "level"> & { ply: number }) {
  const [move, judged, before] = [
    review.moves[ply - 1],
    report.moves[ply - 1],
    positionAfter(review, ply - 1),
  ];
  const [was, now] = [report.chances[ply - 1], report.chances[ply]];
  if (!move || !judged || !was || !now) return null;
  const { fault, best } = judged;
  const [mark, note] = [markAt(review, level, ply), noteAt(level, ply)];
  const sound = best.uci === move.uci ? "best" : "sound";
  const own = (white: number) => Math.round(before.turn === "white" ? white : 100 - white);
  const fell = fault && own(was.white) > own(now.white);
  const named = (
    <>
      <span aria-hidden="true">
        <Glyph judgement={mark} /> {moveNumber(before)} {writeMoves(move.san)}
      </span>
      <span class="visually-hidden">
        {t("spoken-turn", { color: before.turn, move: speakMove(move.san) })}
      </span>
    </>
  );
  return (
    <>
      <h3>{rich(`verdict-${mark ?? sound}`, { move: named })}</h3>
      {fault ? (
        <p>{fault.text}</p>
      ) : (
        best.uci !== move.uci && <p>{t("review-preferred", { san: best.san })}</p>
      )}
      {note && <p class="small">{note.text}</p>}
      <p class="muted small">
        {fell
          ? t("review-swing", { color: before.turn, before: own(was.white), after: own(now.white) })
          : t("review-chances", { percent: Math.round(now.white), score: now.score })}
      </p>
    </>
  );
}
