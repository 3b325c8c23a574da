//! What the policy network is told: facts about the board, each piece that can move, and each move.
//!
//! A fact is the number of a row of weights. Squares are as the mover sees them, playing upwards.

mod board;
mod control;
mod keys;
mod moves;
mod piece;

use std::ops::Range;

use tabiya_nnue::{Evaluator, Network};
use tabiya_rules::{Color, Move, Position, Role, Square};

use super::{Mover, Situation};
use control::Side;
use keys::{Below, Facts, Key};

/// How many facts there are about the whole board.
pub const BOARD_FACTS: usize = 2601;
/// How many facts there are about moves, their pieces and what they all share.
pub const MOVE_FACTS: usize = 8474;

/// The facts of one situation. It is filled again for each, to keep its memory.
pub struct Features {
    pub board: Vec<u16>,
    /// The ranges below point in here.
    pub rows: Vec<u16>,
    /// What holds for every move.
    pub shared: Range<usize>,
    pub pieces: Vec<PieceFeatures>,
    pub moves: Vec<MoveFeatures>,
    evaluator: Evaluator,
}

pub struct PieceFeatures {
    pub rows: Range<usize>,
    /// The number of the piece's kind and square.
    pub origin: usize,
}

pub struct MoveFeatures {
    pub mv: Move,
    /// An index into [`Features::pieces`].
    pub piece: usize,
    pub rows: Range<usize>,
    /// The number of the piece's kind and the square that it goes to.
    pub target: usize,
}

/// What is worked out once for all the moves.
struct Scene<'a> {
    situation: &'a Situation<'a>,
    position: &'a Position,
    us: Color,
    ours: Side,
    theirs: Side,
    /// The evaluation network's centipawns.
    value: i32,
}

impl Default for Features {
    fn default() -> Features {
        Features {
            board: Vec::new(),
            rows: Vec::new(),
            shared: 0..0,
            pieces: Vec::new(),
            moves: Vec::new(),
            evaluator: Evaluator::new(Network::small()),
        }
    }
}

impl Features {
    #[inline(always)]
    pub fn describe(&mut self, situation: &Situation<'_>, mover: Mover) {
        let (position, us) = (&situation.position, situation.position.turn());
        let [ours, theirs] = Side::both(position, us);
        self.evaluator.reset(position);
        let value = self.evaluator.evaluate(position);
        let scene = Scene { situation, position, us, ours, theirs, value };
        self.board.clear();
        self.rows.clear();
        self.pieces.clear();
        self.moves.clear();

        let board_facts = scene.describe_board(mover, Facts::new(&mut self.board, 0));
        debug_assert_eq!(board_facts, BOARD_FACTS);
        let first_piece_fact = scene.describe_shared(mover, Facts::new(&mut self.rows, 0));
        self.shared = 0..self.rows.len();

        let (mut described, mut first_move_fact) = ([None; 64], 0);
        for mv in position.legal_moves() {
            let role = position.board().role_at(mv.from()).unwrap_or(Role::Pawn);
            if described[mv.from().index()].is_none() {
                described[mv.from().index()] = Some(self.pieces.len());
                let start = self.rows.len();
                let facts = Facts::new(&mut self.rows, first_piece_fact);
                first_move_fact = scene.describe_piece(role, mv.from(), facts);
                let origin = (role, scene.seen(mv.from())).index();
                self.pieces.push(PieceFeatures { rows: start..self.rows.len(), origin });
            }
            let (start, after) = (self.rows.len(), position.after_unchecked(mv));
            self.evaluator.push(position, mv);
            let value = -self.evaluator.evaluate(&after);
            self.evaluator.pop();
            let facts = Facts::new(&mut self.rows, first_move_fact);
            let move_facts = scene.describe_move(role, mv, &after, value, facts);
            debug_assert_eq!(move_facts, MOVE_FACTS);
            self.moves.push(MoveFeatures {
                mv,
                piece: described[mv.from().index()].unwrap_or_default(),
                rows: start..self.rows.len(),
                target: (role, scene.seen(mv.landing())).index(),
            });
        }
    }
}

impl Scene<'_> {
    #[inline(always)]
    fn seen(&self, square: Square) -> Square {
        square.relative_to(self.us)
    }

    /// How many files lie between two squares, and how many ranks `to` is ahead, counted from 7.
    #[inline(always)]
    fn offset(&self, from: Square, to: Square) -> (Below<8>, Below<15>) {
        let files = from.file().index().abs_diff(to.file().index());
        (Below(files), Below(7 + self.seen(to).rank().index() - self.seen(from).rank().index()))
    }

    /// Whether the piece on `square` is the mover's, and its kind.
    #[inline(always)]
    fn piece(&self, position: &Position, square: Square) -> (bool, Role) {
        (position.board().by_color(self.us).contains(square), role_on(position, square))
    }
}

/// `square` must not be empty.
#[inline(always)]
fn role_on(position: &Position, square: Square) -> Role {
    position.board().role_at(square).unwrap_or(Role::Pawn)
}
