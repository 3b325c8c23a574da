//! An explanation, and what it asserts. These are part of a stored review.

use serde::{Deserialize, Serialize};
use tabiya_rules::{Position, Square, Uci};

use super::Statement;
use crate::motifs::{Motif, Play};
use crate::text::{word, words};

/// Why a move is bad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    #[serde(alias = "text")]
    pub statement: Statement,
    /// To draw on the position after the move, or before it if [`Explanation::is_of_missed`].
    pub arrows: Vec<Arrow>,
    /// Empty if no cause was proved. The statement tells the first; any others are in the same line.
    pub claims: Vec<Claim>,
}

/// Something that playing `line` out shows to be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub motif: Motif,
    pub kind: Kind,
    /// From the position after the move if it is allowed, and before the move if it is missed.
    #[serde(with = "words")]
    pub line: Vec<Uci>,
    /// The pieces that make the motif, in the order that `docs/coach.md` gives for each.
    #[serde(with = "words")]
    pub squares: Vec<Square>,
    /// How many half-moves of `line` are played before the pieces stand on `squares`.
    pub at: usize,
    /// The points that the side that starts `line` has won, less those lost, by its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gain: Option<i32>,
    /// In how many of its own moves the side that starts `line` forces checkmate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mate: Option<usize>,
    /// The defence that fails at the end of `line`, or all the moves that keep a table's result.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "words")]
    pub moves: Vec<Uci>,
    /// What follows `line` and that defence, or else a pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub then: Option<Box<Claim>>,
}

impl Claim {
    /// About the position after the first `plies` half-moves of `play`.
    pub(super) fn new(
        motif: Motif,
        kind: Kind,
        play: &Play,
        plies: usize,
        squares: Vec<Square>,
    ) -> Claim {
        let line = play.moves()[..plies].iter().map(|&mv| play.position(0).uci(mv)).collect();
        let (gain, moves) = (Some(play.balance(plies)), Vec::new());
        Claim { motif, kind, line, squares, at: plies, gain, mate: None, moves, then: None }
    }
}

/// Whose chance a motif was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The opponent's, because of the move.
    Allowed,
    /// The player's, in place of the move.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    #[serde(with = "word")]
    pub from: Square,
    #[serde(with = "word")]
    pub to: Square,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    /// The move that should have been played.
    Better,
    /// The opponent's answer.
    Reply,
    /// What a piece then attacks.
    Attack,
}

impl Kind {
    pub(super) const ALL: [Kind; 2] = [Kind::Allowed, Kind::Missed];

    pub(super) fn name(self) -> &'static str {
        match self {
            Kind::Allowed => "allowed",
            Kind::Missed => "missed",
        }
    }
}

impl Explanation {
    /// Whether it is about a chance that the player had, and so about the position before the move.
    pub fn is_of_missed(&self) -> bool {
        self.claims.first().is_some_and(|claim| claim.kind == Kind::Missed)
    }

    /// Whether it says more than that some material is won.
    pub fn is_named(&self) -> bool {
        self.cause().is_some_and(|motif| motif != Motif::Material)
    }

    /// The kind of mistake, if one was proved. Of a branch, it is the tactic at its end.
    pub fn cause(&self) -> Option<Motif> {
        self.claims.first().map(|claim| claim.then.as_deref().unwrap_or(claim).motif)
    }

    /// The id of the stage of the course that would help most. The move was made in `before`.
    pub fn lesson(&self, before: &Position) -> Option<&'static str> {
        let claim = self.claims.first()?;
        let is_king_alone = !before.board().by_color(!before.turn()).several();
        let claim = claim.then.as_deref().unwrap_or(claim);
        match (claim.motif, claim.kind, claim.mate) {
            (Motif::HangingPiece, Kind::Missed, _) => Some("capture"),
            (Motif::Mate, Kind::Missed, Some(2..)) if is_king_alone => Some("basic-mates"),
            (Motif::Mate, _, Some(2..)) => Some("mate-in-two"),
            (motif, ..) => motif.lesson(),
        }
    }
}
