//! How well moves have done elsewhere in the search.

use std::mem;

use tabiya_nnue::prefetch;
use tabiya_rules::{Bitboard, Color, Move, Position, Role, Square};

use super::{Checks, Threats};
use crate::search::margins::*;
use crate::search::tally::{Row, Tally, zeroed};

const LANDINGS: usize = 12 * 64;

type Score = Tally<16_384>;

/// A piece and the square that it goes to.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Landing(u16);

impl Landing {
    /// Stands for a pass, or for no move at all: a white pawn never lands on a1.
    pub const NONE: Landing = Landing(0);

    #[inline]
    pub fn of(position: &Position, mv: Move) -> Landing {
        let role = position.board().role_at(mv.from()).unwrap_or(Role::Pawn);
        Landing(((position.turn().index() * 6 + role.index()) * 64 + mv.to().index()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn is_on(self, square: Square) -> bool {
        self.index() % 64 == square.index()
    }
}

/// What the merit of a quiet move depends on, besides the move.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub threats: Threats,
    pub checks: Checks,
    /// The moves one, two and four half-moves ago.
    pub earlier: [Landing; 3],
    /// The move six half-moves ago.
    pub oldest: Landing,
}

/// The reward for a move that was best at `depth`.
pub fn bonus(depth: i32) -> i32 {
    (bonus_per_depth() * depth - bonus_offset()).clamp(0, bonus_max())
}

/// The punishment of a move that failed at `depth`.
pub fn malus(depth: i32) -> i32 {
    (malus_per_depth() * depth - malus_offset()).clamp(0, malus_max())
}

pub struct History {
    /// By origin and target, then by side and whether each of the two squares is attacked.
    quiets: Box<[Row<Score, 8>; 64 * 64]>,
    /// By an earlier move, then by this one.
    continuations: Box<[Row<Score, LANDINGS>; LANDINGS]>,
    /// By move, then by victim.
    captures: Box<[Row<Score, 6>; LANDINGS]>,
    /// No search has used it yet.
    is_new: bool,
}

impl History {
    pub fn new() -> History {
        History { quiets: zeroed(), continuations: zeroed(), captures: zeroed(), is_new: true }
    }

    /// The game has moved on since the last search, so what held for quiet moves is less sure now.
    pub fn fade(&mut self) {
        if mem::take(&mut self.is_new) {
            return;
        }
        self.quiets.iter_mut().flat_map(|row| row.iter_mut()).for_each(Score::fade);
        self.continuations.iter_mut().flat_map(|row| row.iter_mut()).for_each(Score::fade);
    }

    /// Begins to fetch what the quiet moves of `mover` will be judged by.
    #[inline]
    pub fn prefetch(&self, mover: Color, context: &Context) {
        for row in context.earlier.map(|at| &self.continuations[at.index()]) {
            prefetch(&row.as_chunks::<{ LANDINGS / 2 }>().0[mover.index()]);
        }
    }

    #[inline]
    pub fn of_quiet(&self, position: &Position, context: &Context, mv: Move) -> i32 {
        let (squares, threatened) = quiet_index(position.turn(), context.threats.all, mv);
        let [last, own, older] = self.after_earlier(context, Landing::of(position, mv));
        let weighted = self.quiets[squares][threatened].get() * history_by_squares()
            + last * history_by_last()
            + own * history_by_own()
            + older * history_by_older();
        weighted / 64
    }

    #[inline]
    fn after_earlier(&self, context: &Context, landing: Landing) -> [i32; 3] {
        context.earlier.map(|at| self.continuations[at.index()][landing.index()].get())
    }

    /// Good for ordering moves, but too weak a sign to prune or reduce them by.
    #[inline]
    pub fn after_oldest(&self, position: &Position, context: &Context, mv: Move) -> i32 {
        self.continuations[context.oldest.index()][Landing::of(position, mv).index()].get() / 2
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[Landing::of(position, mv).index()][victim_index(position, mv)].get()
    }

    pub fn reward_quiet(&mut self, position: &Position, context: &Context, mv: Move, bonus: i32) {
        let landing = Landing::of(position, mv);
        self.reward_squares(position.turn(), context.threats.all, mv, bonus);
        self.reward_continuation(context, landing, bonus);
        if let Some(score) = self.continuation(context.oldest, landing) {
            score.add(bonus / 2);
        }
    }

    #[inline]
    pub fn reward_squares(&mut self, mover: Color, threats: Bitboard, mv: Move, bonus: i32) {
        let (squares, threatened) = quiet_index(mover, threats, mv);
        self.quiets[squares][threatened].add(bonus);
    }

    /// The three scores are read as a sum, so each learns only what they do not yet say together.
    pub fn reward_continuation(&mut self, context: &Context, landing: Landing, bonus: i32) {
        let level = self.after_earlier(context, landing).iter().sum::<i32>() / 2;
        for earlier in context.earlier {
            if let Some(score) = self.continuation(earlier, landing) {
                score.add_at(level, bonus);
            }
        }
    }

    fn continuation(&mut self, earlier: Landing, landing: Landing) -> Option<&mut Score> {
        let row = &mut self.continuations[earlier.index()];
        (earlier != Landing::NONE).then(|| &mut row[landing.index()])
    }

    pub fn reward_capture(&mut self, position: &Position, mv: Move, bonus: i32) {
        self.captures[Landing::of(position, mv).index()][victim_index(position, mv)].add(bonus);
    }
}

#[inline]
fn quiet_index(mover: Color, threats: Bitboard, mv: Move) -> (usize, usize) {
    let squares = mv.from().index() * 64 + mv.to().index();
    let [from, to] = [mv.from(), mv.to()].map(|at| usize::from(threats.contains(at)));
    (squares, 4 * mover.index() + 2 * from + to)
}

/// No king is ever taken, so its place serves promotions that take nothing.
#[inline]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.captured(mv).unwrap_or(Role::King).index()
}
