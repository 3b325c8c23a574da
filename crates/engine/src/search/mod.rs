//! Alpha-beta search.
//!
//! Read it from the outside in: `deepening` searches the root to ever greater depths, `node` is the
//! recursion, and `quiescence` plays out the captures at its leaves. This file holds their state.

mod correction;
mod deepening;
mod endings;
pub mod exchange;
mod margins;
mod mate;
mod node;
mod ordering;
mod quiescence;
mod table;
mod tally;
mod time;
mod tuning;
pub mod value;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use tabiya_endgame::Syzygy;
use tabiya_nnue::{Evaluator, Network};
use tabiya_rules::{Bitboard, Move, MoveList, Position, Record};

pub use ordering::is_quiet;
pub use table::Table;
#[cfg(feature = "tuning")]
pub use tuning::Margin;

use crate::{Limits, Stop};
use correction::{Corrections, Likeness};
use endings::Endings;
use ordering::{Context, History, Landing};
use time::Timer;
use value::{DECISIVE, DRAW, MAX_PLY};

/// How many nodes pass between looks at the clock: about a quarter of a millisecond.
const POLL_INTERVAL: u64 = 512;

type Variation = ArrayVec<Move, MAX_PLY>;

/// What all the threads of one search have in common.
pub struct Shared<'a> {
    table: &'a Table,
    record: &'a Record,
    limits: &'a Limits,
    stop: &'a Stop,
    timer: Timer,
    root_moves: MoveList,
    endings: Endings<'a>,
    /// Every thread adds to it as it polls.
    nodes: AtomicU64,
    is_over: AtomicBool,
}

impl<'a> Shared<'a> {
    pub fn new(
        table: &'a Table,
        syzygy: Option<&'a Syzygy>,
        record: &'a Record,
        limits: &'a Limits,
        stop: &'a Stop,
    ) -> Self {
        let (timer, nodes, is_over) = (Timer::start(limits), 0.into(), false.into());
        let mut root_moves = limits.root_moves(record.position());
        let is_due = || stop.is_stopped() || timer.is_half_out();
        let endings = Endings::new(record, limits, syzygy, &mut root_moves, is_due);
        Shared { table, record, limits, stop, timer, root_moves, endings, nodes, is_over }
    }
}

/// What one thread keeps from search to search.
pub struct Memory {
    evaluator: Evaluator,
    history: History,
    corrections: Corrections,
}

impl Memory {
    pub fn new(network: &Arc<Network>) -> Memory {
        let evaluator = Evaluator::new(Arc::clone(network));
        Memory { evaluator, history: History::new(), corrections: Corrections::new() }
    }
}

/// What the search remembers about one position of the line that it is in.
#[derive(Clone, Default)]
struct Frame {
    /// The move being searched from here.
    played: Landing,
    /// That move, if it is a quiet one.
    quiet: Option<Move>,
    /// Its place among the moves, from 1. The search of captures leaves this alone.
    number: i32,
    /// By how many half-moves its search is reduced.
    reduction: i32,
    passed: bool,
    /// Whether the position is part of the best line, or once was.
    was_principal: bool,
    /// The squares that the opponent attacks, once moves are tried.
    threats: Bitboard,
    /// How many half-moves back a repetition could lie.
    reversible: usize,
    /// `None` in check.
    eval: Option<i32>,
    /// A quiet move that refuted a sibling position.
    killer: Option<Move>,
    /// The move left out to see whether it is the only good one.
    excluded: Option<Move>,
    variation: Variation,
}

/// One thread's search. It allocates only here and between iterations.
pub struct Search<'a> {
    shared: &'a Shared<'a>,
    memory: &'a mut Memory,
    /// Half-moves from the root.
    ply: usize,
    frames: Box<[Frame]>,
    /// The positions before the current one, in the game and then in the line.
    keys: Vec<u64>,
    root_depth: i32,
    /// The root moves that this pass may choose from.
    candidates: MoveList,
    /// The root move to try first.
    favourite: Option<Move>,
    /// The nodes spent under each root move.
    effort: Vec<(Move, u64)>,
    /// While a null move is being verified, none may be tried before this ply.
    passes_from: usize,
    nodes: u64,
    deepest_ply: usize,
    is_stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>, memory: &'a mut Memory) -> Search<'a> {
        let (root, earlier) = (shared.record.position(), shared.record.earlier_keys());
        memory.evaluator.reset(root);
        memory.history.fade();
        let mut keys = Vec::with_capacity(earlier.len() + MAX_PLY);
        keys.extend(earlier);
        let mut frames = vec![Frame::default(); MAX_PLY + 1].into_boxed_slice();
        frames[0].reversible = root.halfmove_clock() as usize;
        Search {
            shared,
            memory,
            ply: 0,
            frames,
            keys,
            root_depth: 0,
            candidates: MoveList::new(),
            favourite: None,
            effort: root.legal_moves().into_iter().map(|mv| (mv, 0)).collect(),
            passes_from: 0,
            nodes: 0,
            deepest_ply: 0,
            is_stopped: false,
        }
    }

    #[inline]
    fn frame(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    #[inline]
    fn frame_before(&self, plies: usize) -> Option<&Frame> {
        self.frames.get(self.ply.wrapping_sub(plies))
    }

    /// The moves that led to the position `plies` before the current one.
    #[inline]
    fn context(&self, plies: usize) -> Context {
        let played = |back| self.frame_before(plies + back).map_or(Landing::NONE, |at| at.played);
        Context {
            earlier: [played(1), played(2), played(4)],
            oldest: played(6),
            ..Context::default()
        }
    }

    #[inline]
    fn make(&mut self, position: &Position, mv: Move) -> Position {
        let next = position.after_unchecked(mv);
        self.memory.evaluator.push(position, mv);
        let frame = self.frame();
        frame.played = Landing::of(position, mv);
        frame.quiet = is_quiet(position, mv).then_some(mv);
        let reversible = (frame.reversible + 1).min(next.halfmove_clock() as usize);
        self.descend(position, reversible);
        next
    }

    #[inline]
    fn unmake(&mut self) {
        self.memory.evaluator.pop();
        self.ascend();
    }

    #[inline]
    fn descend(&mut self, from: &Position, reversible: usize) {
        self.keys.push(from.key());
        self.ply += 1;
        self.frame().reversible = reversible;
        self.frame().variation.clear();
        self.deepest_ply = self.deepest_ply.max(self.ply);
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.poll();
        }
    }

    #[inline]
    fn ascend(&mut self) {
        self.keys.pop();
        self.ply -= 1;
    }

    #[cold]
    fn poll(&mut self) {
        let Shared { limits, stop, timer, nodes, is_over, .. } = self.shared;
        let nodes = nodes.fetch_add(POLL_INTERVAL, Relaxed) + POLL_INTERVAL;
        self.is_stopped |= is_over.load(Relaxed)
            || stop.is_stopped()
            || limits.nodes.is_some_and(|limit| nodes >= limit)
            || timer.is_out() && !stop.is_pondering();
    }

    /// Makes `mv` and the best play after it the best line from here.
    fn extend_variation(&mut self, mv: Move) {
        if let [here, next, ..] = &mut self.frames[self.ply..] {
            here.variation.clear();
            here.variation.push(mv);
            here.variation.extend(next.variation.iter().copied());
        }
    }

    /// The value of a position that the rules or an endgame table have settled.
    #[inline]
    fn settled_value(&self, position: &Position) -> Option<i32> {
        if self.is_draw(position) {
            return Some(DRAW);
        }
        self.shared.endings.value(position, self.ply)
    }

    #[inline]
    fn is_draw(&self, position: &Position) -> bool {
        position.halfmove_clock() >= 100 && !position.is_checkmate()
            || position.is_insufficient_material()
            || self.is_repetition(position.key())
    }

    /// Inside the search one repetition is enough, since whoever chose it can choose it again.
    #[inline]
    fn is_repetition(&self, key: u64) -> bool {
        let (count, reversible) = (self.keys.len(), self.frames[self.ply].reversible);
        let own_turns = (2..reversible.min(count) / 2 + 1).map(|moves| 2 * moves);
        let mut matches = own_turns.filter(|ago| self.keys[count - ago] == key);
        matches.next().is_some_and(|ago| {
            ago < self.ply || self.shared.limits.forbids_return || matches.next().is_some()
        })
    }

    /// The opponent has moved a piece there and back, so taking back our own last move repeats.
    #[inline]
    fn can_repeat(&self, position: &Position) -> bool {
        let back =
            |plies| self.frame_before(plies)?.quiet.map(|mv| Move::plain(mv.to(), mv.from()));
        self.ply > 3
            && self.frames[self.ply].reversible >= 3
            && back(3) == self.frames[self.ply - 1].quiet
            && back(2).is_some_and(|mv| position.is_legal(mv))
    }

    /// Begins to fetch the position's corrections, which are needed once the network has spoken.
    #[inline]
    fn likeness(&self, position: &Position, context: &Context) -> Likeness {
        let likeness = Likeness::of(position, context);
        self.memory.corrections.prefetch(likeness);
        likeness
    }

    /// The network's opinion, fading as the fifty-move rule nears, with less credit for having the
    /// move, and corrected by experience and endgame theory.
    #[inline]
    fn adjust(&self, raw_eval: i32, position: &Position, correction: i32) -> i32 {
        let fade = position.halfmove_clock().min(100) as i32 * margins::fade_at_fifty_moves() / 100;
        let faded = raw_eval * (1024 - fade).max(0) / 1024;
        let corrected = faded - margins::tempo_less() + correction;
        self.shared.endings.temper(position, corrected).clamp(1 - DECISIVE, DECISIVE - 1)
    }
}
