//! Reads a stage's file.

use serde::Deserialize;
use tabiya_i18n::Message;
use tabiya_rules::{Bitboard, Board, Color, Piece, Position, Role, Setup, Square, Variant};

use super::stage::{GameGoal, Goal, OpenGoal};
use super::{Exercise, Frame, OpenBoard, Scene, Stage, Step};

type Result<T> = std::result::Result<T, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageEntry {
    show: Vec<ShowEntry>,
    exercise: Vec<ExerciseEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShowEntry {
    pieces: Option<String>,
    #[serde(default)]
    side: Side,
    #[serde(default)]
    before: String,
    r#move: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseEntry {
    pieces: String,
    #[serde(default)]
    side: Side,
    #[serde(default)]
    before: String,
    #[serde(default)]
    alert: bool,
    goal: GoalEntry,
    answer: Option<String>,
    par: Option<usize>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    #[default]
    White,
    Black,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GoalEntry {
    Stars(String),
    CaptureAll,
    Find(String),
    SetUp,
    Check,
    SafeCheck,
    Escape,
    Stalemate,
    EnPassant,
    Castle(usize),
    Mate(usize),
    Safe,
    Win(i32),
    Centre,
    Develop,
    PlayOut,
    Convert,
    Hold(usize),
}

pub(super) fn read(id: &'static str, text: &str) -> Result<Stage> {
    let entry: StageEntry = toml::from_str(text).map_err(|error| error.to_string())?;
    let exercises = entry.exercise.into_iter().zip(1..).map(|(exercise, number)| {
        exercise.build(id, number).map_err(|fault| format!("exercise {number}: {fault}"))
    });
    Ok(Stage {
        id,
        title: words(id, "title"),
        summary: words(id, "summary"),
        remember: words(id, "remember"),
        frames: frames(id, entry.show)?,
        exercises: exercises.collect::<Result<_>>()?,
    })
}

/// A stage's words are in the catalogue, named by their place in the stage.
fn words(stage: &str, place: &str) -> Message {
    Message::new(format!("stage-{stage}-{place}"))
}

fn frames(stage: &str, entries: Vec<ShowEntry>) -> Result<Vec<Frame>> {
    let mut frames = Vec::<Frame>::new();
    for (entry, number) in entries.into_iter().zip(1..) {
        let before = match entry.pieces {
            Some(pieces) => {
                let board = board(&pieces)?;
                let full_rules = board.by_role(Role::King).several();
                lead_up(board, entry.side.into(), &entry.before, full_rules)?.0
            }
            None => frames.last().ok_or("the first show needs pieces")?.step.after,
        };
        let step = before.read(&entry.r#move).map_err(|refusal| refusal.to_string())?;
        frames.push(Frame { caption: words(stage, &format!("show-{number}")), before, step });
    }
    Ok(frames)
}

impl ExerciseEntry {
    fn build(self, stage: &str, number: usize) -> Result<Exercise> {
        let goal = self.goal()?;
        let full_rules = matches!(goal, Goal::Game(_));
        let (start, lead_in) =
            lead_up(board(&self.pieces)?, self.side.into(), &self.before, full_rules)?;
        let answer = self.answer.map(|text| start.read(&text)).transpose();
        Ok(Exercise {
            task: words(stage, &format!("task-{number}")),
            hint: words(stage, &format!("hint-{number}")),
            par: self.par.unwrap_or(1),
            lead_in,
            start,
            goal,
            answer: answer.map_err(|refusal| refusal.to_string())?,
        })
    }

    fn goal(&self) -> Result<Goal> {
        Ok(match self.goal {
            GoalEntry::Stars(ref names) => {
                let stars = names.split_whitespace().map(square).collect::<Result<_>>()?;
                Goal::Open(OpenGoal::Stars(stars))
            }
            GoalEntry::CaptureAll => Goal::Open(OpenGoal::CaptureAll { alert: self.alert }),
            GoalEntry::Find(ref name) => Goal::Open(OpenGoal::Find(square(name)?)),
            GoalEntry::SetUp => Goal::Open(OpenGoal::SetUp),
            GoalEntry::Check => Goal::Game(GameGoal::Check),
            GoalEntry::SafeCheck => Goal::Game(GameGoal::SafeCheck),
            GoalEntry::Escape => Goal::Game(GameGoal::Escape),
            GoalEntry::Stalemate => Goal::Game(GameGoal::Stalemate),
            GoalEntry::EnPassant => Goal::Game(GameGoal::EnPassant),
            GoalEntry::Castle(moves) => Goal::Game(GameGoal::Castle(moves)),
            GoalEntry::Mate(moves) => Goal::Game(GameGoal::Mate(moves)),
            GoalEntry::Safe => Goal::Game(GameGoal::Safe),
            GoalEntry::Win(points) => Goal::Game(GameGoal::Win(points)),
            GoalEntry::Centre => Goal::Game(GameGoal::Centre),
            GoalEntry::Develop => Goal::Game(GameGoal::Develop),
            GoalEntry::PlayOut => Goal::Game(GameGoal::PlayOut),
            GoalEntry::Convert => Goal::Game(GameGoal::Convert),
            GoalEntry::Hold(moves) => Goal::Game(GameGoal::Hold(moves)),
        })
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
        }
    }
}

/// The scene after `moves`, in which `mover` is to move, and the last of them with the scene before it.
fn lead_up(
    board: Board,
    mover: Color,
    moves: &str,
    full_rules: bool,
) -> Result<(Scene, Option<(Scene, Step)>)> {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    let first = if moves.len().is_multiple_of(2) { mover } else { !mover };
    moves.into_iter().try_fold((scene(board, first, full_rules)?, None), |(before, _), text| {
        let step = before.read(text).map_err(|refusal| refusal.to_string())?;
        Ok((step.after, Some((before, step))))
    })
}

fn scene(board: Board, mover: Color, full_rules: bool) -> Result<Scene> {
    if !full_rules {
        return Ok(Scene::Open(OpenBoard { board, mover }));
    }
    // The rules keep the rights of those kings and rooks that stand at home.
    let setup = Setup { castling_rooks: Bitboard::BACK_RANKS, ..Setup::new(board, mover) };
    setup.into_position(Variant::Standard).map(Scene::Game).map_err(|error| error.to_string())
}

/// Reads `start`, or pieces such as `Ke1 Pe2 ke8`.
fn board(pieces: &str) -> Result<Board> {
    if pieces == "start" {
        return Ok(*Position::start().board());
    }
    let placed = |word: &str| {
        let mut chars = word.chars();
        let piece =
            chars.next().and_then(Piece::from_letter).ok_or(format!("{word} is no piece"))?;
        Ok((square(chars.as_str())?, piece))
    };
    pieces.split_whitespace().map(placed).collect()
}

fn square(name: &str) -> Result<Square> {
    Square::from_name(name).ok_or(format!("{name} is no square"))
}
