//! The lessons' types as the browser gets them.

use tabiya_coach::lessons::{Attempt, Chapter, Exercise, Frame, Scene, Stage, Step, Turn, Verdict};
use tabiya_rules::Bitboard;

use crate::protocol::{
    ChapterView, ExerciseView, FrameView, LegalMove, LessonState, LessonStep, LessonTurn,
    LessonVerdict, SceneView, Square, StageSummary, StageView, move_text,
};

pub(super) fn chapter(chapter: &Chapter) -> ChapterView {
    ChapterView {
        title: chapter.title.clone().into(),
        stages: chapter.stages.iter().map(summary).collect(),
    }
}

pub(super) fn stage(stage: &Stage) -> StageView {
    StageView {
        about: summary(stage),
        remember: stage.remember.clone().into(),
        frames: stage.frames.iter().map(frame).collect(),
        exercises: stage.exercises.iter().map(exercise).collect(),
        next: stage.next().map(summary),
    }
}

pub(super) fn turn(turn: Turn, mover: tabiya_rules::Color, attempt: &Attempt) -> LessonTurn {
    LessonTurn {
        step: step(&turn.step, mover),
        reply: turn.reply.map(|reply| step(&reply, !mover)),
        verdict: match turn.verdict {
            Verdict::Continue => LessonVerdict::Continue,
            Verdict::Solved => LessonVerdict::Solved,
            Verdict::Failed => LessonVerdict::Failed,
        },
        message: turn.message.map(Into::into),
        squares: squares(turn.squares),
        state: state(attempt),
        award: None,
    }
}

pub(super) fn step(step: &Step, mover: tabiya_rules::Color) -> LessonStep {
    let (from, to) = (Square(step.uci.from), Square(step.uci.to));
    LessonStep {
        uci: step.uci.to_string(),
        san: step.san.to_string(),
        mover: mover.into(),
        after: SceneView { last_move: Some((from, to)), ..scene(&step.after) },
        from,
        to,
    }
}

fn summary(stage: &Stage) -> StageSummary {
    StageSummary {
        id: stage.id.to_owned(),
        title: stage.title.clone().into(),
        summary: stage.summary.clone().into(),
        exercises: stage.exercises.len(),
    }
}

fn frame(frame: &Frame) -> FrameView {
    FrameView {
        caption: frame.caption.clone().into(),
        before: scene(&frame.before),
        reach: squares(frame.reach()),
        step: step(&frame.step, frame.before.turn()),
    }
}

fn exercise(exercise: &Exercise) -> ExerciseView {
    let lead_in = exercise.lead_in.map(|(before, it)| (scene(&before), step(&it, before.turn())));
    let mut start = state(&Attempt::new(exercise));
    start.scene.last_move = lead_in.as_ref().and_then(|(_, step)| step.after.last_move);
    ExerciseView { task: exercise.task.clone().into(), par: exercise.par, lead_in, start }
}

fn state(attempt: &Attempt) -> LessonState {
    let now = attempt.scene();
    let legal = match &now {
        Scene::Game(position) => LegalMove::all(position),
        Scene::Open(_) => now.steps().iter().map(open_move).collect(),
    };
    LessonState { scene: scene(&now), legal, stars: squares(attempt.stars()) }
}

fn open_move(Step { uci, san, after }: &Step) -> LegalMove {
    let change =
        |at: tabiya_rules::Square| (Square(at), after.board().piece_at(at).map(|it| it.letter()));
    LegalMove {
        uci: move_text(uci),
        san: move_text(san),
        from: Square(uci.from),
        to: Square(uci.to),
        also_to: None,
        promotion: uci.promotion.map(Into::into),
        changes: [uci.from, uci.to].into_iter().map(change).collect(),
    }
}

fn scene(scene: &Scene) -> SceneView {
    let check = match scene {
        Scene::Game(position) if position.is_check() => {
            Some(Square(position.king(position.turn())))
        }
        _ => None,
    };
    SceneView { fen: scene.board().to_string(), turn: scene.turn().into(), last_move: None, check }
}

fn squares(set: Bitboard) -> Vec<Square> {
    set.into_iter().map(Square).collect()
}
