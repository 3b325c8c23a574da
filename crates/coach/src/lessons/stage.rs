//! What a stage is made of.

use tabiya_i18n::Message;
use tabiya_rules::{Bitboard, Square};

use super::{Scene, Step};

/// One idea: a demonstration, then exercises.
pub struct Stage {
    /// Links and stored progress name the stage by this, so it never changes.
    pub id: &'static str,
    pub title: Message,
    pub summary: Message,
    /// The idea in a sentence or two, to keep in view.
    pub remember: Message,
    pub frames: Vec<Frame>,
    pub exercises: Vec<Exercise>,
}

/// One move of a demonstration.
pub struct Frame {
    pub caption: Message,
    pub before: Scene,
    pub step: Step,
}

impl Frame {
    /// Every square to which the moving piece could have gone.
    pub fn reach(&self) -> Bitboard {
        let steps = self.before.steps();
        steps.iter().filter(|it| it.uci.from == self.step.uci.from).map(|it| it.uci.to).collect()
    }
}

/// A position and what to achieve in it.
pub struct Exercise {
    pub task: Message,
    pub hint: Message,
    /// The moves that a good solution takes.
    pub par: usize,
    /// The opponent's move that leads to the start, with the scene before it.
    pub lead_in: Option<(Scene, Step)>,
    pub(super) start: Scene,
    pub(super) goal: Goal,
    /// The first move that the author had in mind. Hints show it; the judge never looks at it.
    pub(super) answer: Option<Step>,
}

/// What an exercise is worth.
pub const MOST_STARS: u8 = 3;

impl Exercise {
    /// One star is lost for a hint or a wrong move, and one for taking more moves than par.
    pub fn stars_for(&self, made: usize, helped: bool) -> u8 {
        MOST_STARS - u8::from(helped) - u8::from(made > self.par)
    }

    /// Whether replies and hints come from the engine.
    pub fn needs_computer(&self) -> bool {
        matches!(self.goal, Goal::Game(GameGoal::PlayOut | GameGoal::Convert | GameGoal::Hold(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Open(OpenGoal),
    Game(GameGoal),
}

/// A goal on an [`OpenBoard`](super::OpenBoard), where only the learner moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenGoal {
    /// Land on each of these squares.
    Stars(Bitboard),
    /// Take every enemy piece. `alert` ones capture whatever comes within their reach.
    CaptureAll { alert: bool },
    /// Go to a square that is named but not shown.
    Find(Square),
    /// Bring every piece to where it begins a game.
    SetUp,
}

/// A goal under the full rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameGoal {
    Check,
    /// Give check and lose nothing by it.
    SafeCheck,
    /// Any legal move; the rules' refusals do the teaching.
    Escape,
    Stalemate,
    EnPassant,
    /// Castle within this many moves, while the opponent waits.
    Castle(usize),
    /// Force mate within this many moves.
    Mate(usize),
    /// Lose nothing to the best reply.
    Safe,
    /// Win this many points against the best defence.
    Win(i32),
    /// Put another pawn in the centre, and lose nothing by it.
    Centre,
    /// Bring a knight or bishop from home to a good square, and lose nothing by it.
    Develop,
    /// Mate the computer, however long it takes.
    PlayOut,
    /// Win an ending against the computer, as far as a basic mate.
    Convert,
    /// Keep the draw against the computer for this many moves, or until it is plain.
    Hold(usize),
}
