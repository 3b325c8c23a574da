// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  Color,
  LegalMove,
  Square,
} from ".";

export type ChapterView = { title: string, stages: Array<StageSummary>, };

export type ExerciseView = { task: string,
/**
 * The moves that a good solution takes.
 */
par: number,
/**
 * The opponent's move that leads to the start, with the board before it.
 */
leadIn: [SceneView, LessonStep] | null, start: LessonState, };

/**
 * One move of a demonstration.
 */
export type FrameView = { caption: string, before: SceneView,
/**
 * Where the moving piece could go.
 */
reach: Array<Square>, step: LessonStep, };

export type LessonAward = { stars: number,
/**
 * A hint or a wrong move has cost one.
 */
helped: boolean, };

export type LessonHint = { text: string, };

export type LessonLine = {
/**
 * The learner's moves so far and the replies to them, in UCI.
 */
moves: Array<string>, };

export type LessonMove = { moves: Array<string>,
/**
 * The new move, in any spelling.
 */
text: string, };

export type LessonProgress = {
/**
 * For each stage, the best stars of each exercise; 0 or nothing where it is unsolved.
 */
scores: { [key in string]?: Array<number> }, };

/**
 * What the learner has to work with.
 */
export type LessonState = { scene: SceneView, legal: Array<LegalMove>, stars: Array<Square>, };

export type LessonStep = { uci: string, san: string, mover: Color, from: Square, to: Square, after: SceneView, };

export type LessonTurn = { step: LessonStep,
/**
 * The opponent's answer. After a wrong move it shows what was wrong.
 */
reply: LessonStep | null, verdict: LessonVerdict, message: string | null,
/**
 * The squares that the message speaks of.
 */
squares: Array<Square>, state: LessonState,
/**
 * For a solution by a guest or an account.
 */
award: LessonAward | null, };

export type LessonVerdict = "continue" | "solved" | "failed";

/**
 * A lesson's board, which may lack kings.
 */
export type SceneView = { fen: string, turn: Color, lastMove: [Square, Square] | null, check: Square | null, };

export type StageSummary = { id: string, title: string, summary: string, exercises: number, };

export type StageView = { about: StageSummary, remember: string, frames: Array<FrameView>, exercises: Array<ExerciseView>, next: StageSummary | null, };
