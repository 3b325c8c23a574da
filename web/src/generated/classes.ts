// Written by crates/server/tests/server/typescript.rs. Do not edit.
import type {
  ClockView,
  GameEnd,
  GameId,
  GameInfo,
  GameResult,
  GameSetup,
  Homework,
  HomeworkTask,
  LegalMove,
  LessonLink,
  MistakeKind,
  PlayedMove,
  PositionView,
  ReviewTally,
  Square,
  Variant,
} from ".";

export type SignInCard = {
/**
 * The username.
 */
name: string, realName: string, code: string, };

export type CardRequest = {
/**
 * Usernames.
 */
pupils: Array<string>, };

export type CardSheet = {
/**
 * The page that takes a code.
 */
url: string, localOnly: boolean,
/**
 * One for each card.
 */
qrSvgs: Array<string>, };

export type ClassListQuery = { encoding?: string, };

export type NewPupils = {
/**
 * Real names.
 */
names: Array<string>, };

/**
 * Stored as JSON for good: add fields with defaults, and rename none. Moves are in UCI.
 */
export type FindTheMove = {
/**
 * The pupil has the side to move.
 */
fen: string, variant: Variant, lastMove: [Square, Square] | null, prompt: string,
/**
 * Both sides' moves.
 */
line: Array<MoveToFind>,
/**
 * What was played in the game that it comes from.
 */
mistake: string | null, };

export type MoveToFind = { uci: string,
/**
 * Moves that are right too. The line goes on as if `uci` had been played.
 */
also: Array<string>, comment: string, };

export type ClassMistakes = { reviews: ReviewTally,
/**
 * The costliest first.
 */
kinds: Array<RankedMistake>, };

export type CsvQuery = {
/**
 * Without it, all of the class's homework.
 */
homework?: GameId, };

export type HomeworkDraft = { heading: HomeworkHeading, tasks: Array<TaskDraft>, };

export type HomeworkHeading = { title: string, dueAt: number, };

export type HomeworkMove = { item: number, step: number,
/**
 * UCI or typed text. None gives up.
 */
text: string | null, };

/**
 * A position as far as the pupil has come in it.
 */
export type HomeworkPosition = { title: string, marks: Array<ItemMark>, item: number,
/**
 * How many moves have been found.
 */
step: number, start: PositionView,
/**
 * So far; all of them once it is finished.
 */
moves: Array<PlayedMove>, legal: Array<LegalMove>,
/**
 * The teacher's words on the start, and on each of those moves. They may be empty.
 */
comments: Array<string>, };

export type HomeworkRow = { name: string, realName: string, progress: Array<TaskProgress>, };

export type HomeworkSheet = { homework: Homework,
/**
 * Of each task.
 */
positions: Array<Array<SolvedPosition>>, };

export type HomeworkTable = { homework: Homework, rows: Array<HomeworkRow>, };

export type HomeworkTurn = {
/**
 * With whether it was right. None after giving up, and if another tab had gone further.
 */
tried: [PlayedMove, boolean] | null, now: HomeworkPosition, };

export type ItemMark = "open" | "clean" | "slipped" | "shown";

export type ItemQuery = {
/**
 * Without it, the first that is not finished.
 */
item?: number, };

/**
 * What one pupil did with a position, an exercise or a game.
 */
export type ItemReport = { mark: ItemMark,
/**
 * Each in SAN, with whether it was right.
 */
tries: Array<[string, boolean]>,
/**
 * With its result, if it has one.
 */
game: [GameId, GameResult | null] | null, };

export type ListedHomework = { homework: Homework,
/**
 * How many pupils have finished every task.
 */
finished: number, };

export type MistakeQuery = {
/**
 * How far to look back.
 */
days: number,
/**
 * These two choose the kind whose positions are wanted.
 */
motif?: string, missed?: boolean, };

export type OwnHomework = { homework: Homework, progress: Array<TaskProgress>, };

export type PuzzleOrder = { theme?: string, rating: number, count: number, };

export type RankedMistake = { kind: MistakeKind, title: string | null, lesson: LessonLink | null, count: number, pupils: number,
/**
 * In points of winning chances.
 */
cost: number, };

export type ReadPositions = { positions: Array<SolvedPosition>,
/**
 * Why some games were left out.
 */
faults: Array<string>, };

/**
 * A position with its answer, for the teacher.
 */
export type SolvedPosition = { find: FindTheMove, position: PositionView,
/**
 * The line with its move numbers.
 */
answer: string,
/**
 * Other right first moves, in SAN.
 */
others: Array<string>,
/**
 * What a pupil played there, in SAN.
 */
mistake: string | null, };

export type TaskDraft = { task: HomeworkTask,
/**
 * For a task of positions, whose count they decide.
 */
positions: Array<FindTheMove>, };

export type TaskProgress = { finished: number,
/**
 * Done right without a wrong move or any help; of a game, won.
 */
clean: number, of: number,
/**
 * Whether it was finished after the date.
 */
late: boolean,
/**
 * The best of a task's games.
 */
result: GameResult | null, };

export type ClassLesson = {
/**
 * How many rounds the class has had.
 */
round: number,
/**
 * That of the last round.
 */
setup: GameSetup | null, present: Array<string>,
/**
 * Those who cannot be paired now.
 */
playing: Array<string>, boards: Array<WallBoard>, question: QuestionTally | null, };

/**
 * The question as a pupil sees it.
 */
export type OwnQuestion = { id: GameId, position: PositionView, legal: Array<LegalMove>, answer: LegalMove | null, };

export type QuestionAnswer = {
/**
 * UCI or typed text.
 */
text: string, };

export type QuestionRequest = { fen: string, variant: Variant, };

export type QuestionTally = { position: PositionView, answered: number,
/**
 * Each move with the number who chose it, the commonest first. None until the teacher shows them.
 */
answers: Array<[LegalMove, number]> | null, };

export type RoundRequest = {
/**
 * The last round that the teacher knows of, so that a second click pairs nobody.
 */
after: number, pupils: Array<string>, setup: GameSetup, };

/**
 * Where a pupil should be.
 */
export type Summons = { "game": GameId } | { "question": GameId };

/**
 * The moves that a teacher has made while choosing a position.
 */
export type TeacherLine = { fen: string,
/**
 * UCI or typed text.
 */
moves: Array<string>, };

export type TeacherLineView = { start: PositionView, moves: Array<PlayedMove>,
/**
 * After the last of them.
 */
legal: Array<LegalMove>, };

export type WallBoard = { info: GameInfo, fen: string, lastMove: [Square, Square] | null, clock: ClockView | null,
/**
 * None if the game is over, or not the teacher's to pause.
 */
paused: boolean | null, end: GameEnd | null,
/**
 * Whether a teacher has paired it.
 */
paired: boolean, };

export type ClassList = { pupils: Array<ListedPupil>, remarks: Array<ListRemark>,
/**
 * Some words by which a person can tell a wrong encoding, unless the file leaves no doubt.
 */
sample: string | null, };

export type ListRemark = { line: number, text: string,
/**
 * The row may be a pupil's, and could not be read.
 */
isFault: boolean, };

export type ListedPupil = { name: string,
/**
 * The class has them already.
 */
isKnown: boolean, };

export type ClassView = { id: GameId, name: string, chat: boolean, language: string | null, archived: boolean,
/**
 * The viewer does.
 */
teaches: boolean, teachers: Array<string>, pupils: Array<PupilView>, };

export type ListedClass = { id: GameId, name: string, archived: boolean, };

export type NewClass = { name: string, };

export type PupilView = { name: string,
/**
 * Only for teachers.
 */
realName: string | null,
/**
 * Has a page open.
 */
present: boolean,
/**
 * At the speed that they have played most.
 */
rating: number, };

export type PupilChange = { realName: string, };

export type PupilMove = {
/**
 * Usernames.
 */
pupils: Array<string>,
/**
 * Another class of the same teacher.
 */
to: GameId, };
