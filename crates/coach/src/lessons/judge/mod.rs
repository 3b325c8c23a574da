//! Decides whether a move reaches a goal, keeps it within reach or spoils it, and says why.

mod castling;
mod ending;
mod mate;
mod material;
mod opening;
mod quest;
mod trial;

pub(super) use quest::Quest;
use tabiya_i18n::Message;
use tabiya_rules::Bitboard;
pub(super) use trial::Trial;

use super::Step;

/// Where an exercise stands after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The goal is still ahead.
    Continue,
    Solved,
    /// The move spoils the goal, and has to be taken back.
    Failed,
}

pub(super) struct Judgement {
    pub verdict: Verdict,
    pub reply: Option<Step>,
    pub message: Option<Message>,
    pub squares: Bitboard,
}

impl Judgement {
    const CONTINUE: Judgement = Judgement {
        verdict: Verdict::Continue,
        reply: None,
        message: None,
        squares: Bitboard::EMPTY,
    };

    fn solved(message: Message) -> Judgement {
        Judgement { verdict: Verdict::Solved, message: Some(message), ..Self::CONTINUE }
    }

    fn failed(message: Message) -> Judgement {
        Judgement { verdict: Verdict::Failed, message: Some(message), ..Self::CONTINUE }
    }

    fn with_reply(self, reply: Option<Step>) -> Judgement {
        Judgement { reply, ..self }
    }

    fn marking(self, squares: impl Into<Bitboard>) -> Judgement {
        Judgement { squares: squares.into(), ..self }
    }
}
