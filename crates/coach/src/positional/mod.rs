//! Flaws of a position that can be counted on the board.

pub mod pawn_endings;
mod pawns;

use serde::{Deserialize, Serialize};
use tabiya_rules::{Bitboard, Board, Color, Move, Position, Rank, Role, Square, attacks};

/// Without queens and with so few other pieces, it is an ending.
const ENDING_PIECES: usize = 4;
const LAST_DEVELOPING_MOVE: u32 = 15;

/// Each is a flaw of one side. It is stored as its [`Feature::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Feature {
    LostEnding,
    /// The other side's passed pawn reaches its sixth rank, or goes further.
    RunningPawn,
    /// The other side gets one.
    PassedPawn,
    ExposedKing,
    LostCastling,
    DoubledPawns,
    IsolatedPawn,
    BishopPair,
    ShutInPiece,
    Development,
}

/// Some moves, with the position before each and after the last.
#[derive(Clone)]
pub struct Course {
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Course {
    /// The moves must be legal.
    pub fn new(start: &Position, moves: Vec<Move>) -> Course {
        let mut positions = vec![*start];
        for &mv in &moves {
            positions.push(positions[positions.len() - 1].after_unchecked(mv));
        }
        Course { positions, moves }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self, ply: usize) -> &Position {
        &self.positions[ply]
    }

    fn moves_of(&self, side: Color, plies: usize) -> impl Iterator<Item = Move> {
        (0..plies).filter(move |&ply| self.positions[ply].turn() == side).map(|ply| self.moves[ply])
    }
}

impl Feature {
    /// The weightiest first.
    pub const ALL: [Feature; 10] = [
        Feature::LostEnding,
        Feature::RunningPawn,
        Feature::PassedPawn,
        Feature::ExposedKing,
        Feature::LostCastling,
        Feature::DoubledPawns,
        Feature::IsolatedPawn,
        Feature::BishopPair,
        Feature::ShutInPiece,
        Feature::Development,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Feature::LostEnding => "lostEnding",
            Feature::RunningPawn => "runningPawn",
            Feature::PassedPawn => "passedPawn",
            Feature::ExposedKing => "exposedKing",
            Feature::LostCastling => "lostCastling",
            Feature::DoubledPawns => "doubledPawns",
            Feature::IsolatedPawn => "isolatedPawn",
            Feature::BishopPair => "bishopPair",
            Feature::ShutInPiece => "shutInPiece",
            Feature::Development => "development",
        }
    }

    /// Whether it can decide a game by itself.
    pub fn is_grave(self) -> bool {
        self <= Feature::ExposedKing
    }

    /// Whether it stays once it is there, and seldom comes by the way. Trades make and mend the others.
    pub fn is_lasting(self) -> bool {
        self <= Feature::PassedPawn || self == Feature::LostCastling
    }

    /// How much of this flaw `side` has after so many half-moves.
    pub fn size(self, course: &Course, ply: usize, side: Color) -> i32 {
        let (position, board) = (course.position(ply), course.position(ply).board());
        let promoted = || course.moves_of(!side, ply).filter(|mv| mv.promotion().is_some()).count();
        let size = match self {
            Feature::LostEnding => match officers(board).count() {
                0 => 2,
                count => {
                    usize::from(count <= ENDING_PIECES && board.by_role(Role::Queen).is_empty())
                }
            },
            Feature::RunningPawn if promoted() > 0 => 3,
            Feature::RunningPawn => leader(pawns::passed(board, !side), !side).map_or(0, |pawn| {
                pawn.rank().relative_to(!side).index().saturating_sub(Rank::Fifth.index())
            }),
            Feature::PassedPawn => pawns::passed(board, !side).count() + promoted(),
            Feature::ExposedKing => pawns::gaps_in_shelter(board, side, position.king(side)),
            Feature::LostCastling => {
                let has_castled = course.moves_of(side, ply).any(|mv| mv.castling_side().is_some());
                usize::from(!may_castle(position, side) && !has_castled)
            }
            Feature::DoubledPawns => pawns::doubled(board, side).count(),
            Feature::IsolatedPawn => pawns::isolated(board, side).count(),
            Feature::BishopPair => {
                let bishops = board.pieces(side, Role::Bishop);
                usize::from(
                    (bishops & Bitboard::DARK).is_empty() || (bishops & Bitboard::LIGHT).is_empty(),
                )
            }
            Feature::ShutInPiece => shut_in(board, side).count(),
            Feature::Development => {
                let at_home = |side| (minors(board, side) & home(side)).count();
                at_home(side).saturating_sub(at_home(!side))
            }
        };
        size as i32
    }

    /// The men that show the flaw. None where it would not be one, as an open king is not without heavy pieces.
    pub fn men(self, course: &Course, ply: usize, side: Color) -> Bitboard {
        let (position, start) = (course.position(ply), course.position(0).board());
        let (board, king) = (position.board(), position.king(side));
        let only_if = |holds: bool, men: Bitboard| if holds { men } else { Bitboard::EMPTY };
        let count = |board: &Board, side, role| board.pieces(side, role).count() as i32;
        let bishops_up =
            |it: &Board| count(it, side, Role::Bishop) - count(it, !side, Role::Bishop);
        match self {
            Feature::LostEnding => king.bitboard(),
            Feature::RunningPawn => {
                leader(pawns::passed(board, !side), !side).into_iter().collect()
            }
            Feature::PassedPawn => {
                let old = pawns::files_of(pawns::passed(start, !side));
                leader(pawns::passed(board, !side) & !old, !side).into_iter().collect()
            }
            Feature::ExposedKing | Feature::LostCastling => {
                let is_armed =
                    count(board, !side, Role::Queen) > 0 || count(board, !side, Role::Rook) > 1;
                only_if(is_armed && !may_castle(position, side), king.bitboard())
            }
            Feature::DoubledPawns => {
                pawns::doubled(board, side) & !pawns::files_of(pawns::doubled(start, side))
            }
            Feature::IsolatedPawn => {
                pawns::isolated(board, side) & !pawns::files_of(pawns::isolated(start, side))
            }
            Feature::BishopPair => {
                only_if(bishops_up(board) < bishops_up(start), board.pieces(side, Role::Bishop))
            }
            Feature::ShutInPiece => shut_in(board, side) & !shut_in(start, side),
            Feature::Development => only_if(
                position.move_number() <= LAST_DEVELOPING_MOVE,
                minors(board, side) & home(side),
            ),
        }
    }
}

fn home(side: Color) -> Bitboard {
    Bitboard::rank(Rank::First.relative_to(side))
}

fn may_castle(position: &Position, side: Color) -> bool {
    (position.castling_rooks() & home(side)).any()
}

fn officers(board: &Board) -> Bitboard {
    board.occupied() & !(board.by_role(Role::Pawn) | board.by_role(Role::King))
}

fn minors(board: &Board, side: Color) -> Bitboard {
    board.pieces(side, Role::Knight) | board.pieces(side, Role::Bishop)
}

/// The pawn that is furthest on.
fn leader(pawns: Bitboard, owner: Color) -> Option<Square> {
    owner.pick(pawns.last(), pawns.first())
}

/// The knights and bishops with at most one square that is neither a friend's nor guarded by an enemy pawn.
fn shut_in(board: &Board, side: Color) -> Bitboard {
    let barred = board.by_color(side) | attacks::pawns(!side, board.pieces(!side, Role::Pawn));
    let has_room = |square| {
        let reach = board.piece_at(square).map(|it| attacks::of(it, square, board.occupied()));
        reach.is_some_and(|reach| (reach & !barred).several())
    };
    minors(board, side).into_iter().filter(|&square| !has_room(square)).collect()
}
