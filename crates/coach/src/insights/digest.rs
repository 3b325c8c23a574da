//! What insights need of one game.

use tabiya_rules::{Color, Position, Record, Role};

use crate::level::{MoveTime, Tempo};
use crate::motifs::Motif;
use crate::review::{Judgement, Review};

const OPENING_MOVES: u32 = 10;
/// With so few knights, bishops, rooks and queens, it is an ending.
const ENDING_PIECES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Ending,
}

/// A reviewed game, from one player's side.
#[derive(Clone, Debug)]
pub struct Digest {
    /// When it was played, in milliseconds since 1970.
    pub at: i64,
    pub side: Color,
    /// From 0 to 1. None if it was not finished.
    pub score: Option<f64>,
    /// The opening's family, such as `Sicilian Defense`.
    pub opening: Option<&'static str>,
    pub moves: Vec<OwnMove>,
}

#[derive(Clone, Copy, Debug)]
pub struct OwnMove {
    pub phase: Phase,
    pub tempo: Option<Tempo>,
    /// What a mistake or blunder cost. Inaccuracies do not count.
    pub cost: Option<u8>,
    pub motif: Option<Motif>,
}

impl OwnMove {
    /// `times` may be empty.
    pub fn all(
        game: &Record,
        review: &Review,
        times: &[Option<MoveTime>],
        side: Color,
    ) -> Vec<OwnMove> {
        let moves = game.positions().zip(&review.moves).enumerate();
        let own = moves.filter(|(_, (before, _))| before.turn() == side);
        own.map(|(ply, (before, reviewed))| {
            let fault = reviewed.fault.as_ref().filter(|it| it.judgement >= Judgement::Mistake);
            OwnMove {
                phase: Phase::of(&before),
                tempo: times.get(ply).copied().flatten().map(|time| time.tempo),
                cost: fault.map(|fault| fault.cost),
                motif: fault.and_then(|fault| fault.explanation.cause()),
            }
        })
        .collect()
    }
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Ending];

    pub fn of(position: &Position) -> Phase {
        let board = position.board();
        let pieces = board.occupied() & !(board.by_role(Role::Pawn) | board.by_role(Role::King));
        match position.move_number() {
            _ if pieces.count() <= ENDING_PIECES => Phase::Ending,
            ..=OPENING_MOVES => Phase::Opening,
            _ => Phase::Middlegame,
        }
    }

    pub fn name(self) -> &'static str {
        ["opening", "middlegame", "ending"][self as usize]
    }
}
