//! What the search takes from the endgame tables and the textbooks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use tabiya_endgame::{
    MOST_MEN, Syzygy, Verdict, holds_against, line_to_mate, probe_without_waiting,
};
use tabiya_rules::{MoveList, Position, Record};

use super::value::{DRAW, KNOWN_WIN, mated_at};
use crate::{Limits, Line, Score};

/// Tables of so few men are made in an instant, so every search can use them.
const FEW_MEN: usize = 3;
/// A drawn position keeps this fraction of its evaluation, so that the better side still tries.
const DRAWN_FRACTION: i32 = 16;

pub struct Endings<'a> {
    /// Our own tables are asked about positions of up to this many men.
    own_men: usize,
    syzygy: Option<&'a Syzygy>,
    is_root_drawn: bool,
    hits: AtomicU64,
}

impl<'a> Endings<'a> {
    /// Also narrows `moves` to those that keep the result, where Syzygy files know it. A root that
    /// belongs in our own tables gives them until `is_due` to arrive: nothing else is as useful.
    pub fn new(
        record: &Record,
        limits: &Limits,
        syzygy: Option<&'a Syzygy>,
        moves: &mut MoveList,
        is_due: impl Fn() -> bool,
    ) -> Endings<'a> {
        let root = record.position();
        let own_men = match men(root) {
            _ if limits.small_tables_only => FEW_MEN,
            ..=MOST_MEN => MOST_MEN,
            // What a background thread has finished would differ from one run to the next.
            count if count == MOST_MEN + 1 && !limits.is_repeatable() => MOST_MEN,
            _ => FEW_MEN,
        };
        let mut endings = Endings { own_men, syzygy, is_root_drawn: false, hits: 0.into() };
        if men(root) <= own_men {
            while !are_tables_ready(root) && !is_due() {
                thread::sleep(Duration::from_millis(1));
            }
            endings.is_root_drawn = probe_without_waiting(root) == Some(Verdict::Draw);
        }
        // Without the distance to mate, the search cannot tell a slow win from one that runs out.
        let is_in_time = |verdict| mates_in_time(root, verdict) || verdict == Verdict::Draw;
        if !endings.own_verdict(root).is_some_and(is_in_time)
            && limits.lines == 1
            && let Some(syzygy) = syzygy.filter(|syzygy| men(root) <= syzygy.most_men())
            && let Some((result, best)) = syzygy.best_moves(record, moves)
        {
            endings.hits = (moves.len() as u64).into();
            // Among moves that all win, the files would only favour those that trade soonest.
            (*moves, endings.is_root_drawn, endings.syzygy) = (best, result.is_eq(), None);
        }
        endings
    }

    pub fn is_root_drawn(&self) -> bool {
        self.is_root_drawn
    }

    pub fn hits(&self) -> u64 {
        self.hits.load(Relaxed)
    }

    /// The value of a position `ply` half-moves from the root, if it needs no search.
    #[inline]
    pub fn value(&self, position: &Position, ply: usize) -> Option<i32> {
        if men(position) > self.own_men && self.syzygy.is_none() {
            return None;
        }
        let value = self.look_up(position, ply)?;
        self.hits.fetch_add(1, Relaxed);
        Some(value)
    }

    fn look_up(&self, position: &Position, ply: usize) -> Option<i32> {
        match self.own_verdict(position) {
            // When all is drawn, the search goes on to find the move that leaves most chances.
            Some(Verdict::Draw) => (!self.is_root_drawn).then_some(DRAW),
            Some(verdict) if !mates_in_time(position, verdict) => None,
            Some(Verdict::Win(plies)) => Some(-mated_at(ply + usize::from(plies))),
            Some(Verdict::Loss(plies)) => Some(mated_at(ply + usize::from(plies))),
            None => {
                let is_covered = |syzygy: &&Syzygy| {
                    position.halfmove_clock() == 0 && men(position) <= syzygy.most_men()
                };
                let result = self.syzygy.filter(is_covered)?.result_after_zeroing(position)?;
                Some(result as i32 * (KNOWN_WIN - ply as i32))
            }
        }
    }

    /// The network's `eval` of a position that is still searched, put right by what is known.
    #[inline]
    pub fn temper(&self, position: &Position, eval: i32) -> i32 {
        let leader = if eval > 0 { position.turn() } else { !position.turn() };
        // A mate that the fifty-move rule may forestall is still best approached by the shortest way.
        let lead = |plies: u8| 1500 - 10 * i32::from(plies);
        match self.own_verdict(position) {
            Some(Verdict::Win(plies)) => lead(plies),
            Some(Verdict::Loss(plies)) => -lead(plies),
            None if !holds_against(position, leader) => eval,
            _ => eval / DRAWN_FRACTION,
        }
    }

    /// Plays a mate out to its end, and gives a known draw the score that it has.
    pub fn complete(&self, root: &Position, line: &mut Line) {
        match line.score {
            Score::Mate(_) => {
                let end =
                    line.moves.iter().fold(*root, |position, &mv| position.after_unchecked(mv));
                if self.own_verdict(&end).is_some() {
                    line.moves.extend(line_to_mate(end));
                }
            }
            _ if self.is_root_drawn => line.score = Score::Centipawns(DRAW),
            _ => {}
        }
    }

    #[inline]
    fn own_verdict(&self, position: &Position) -> Option<Verdict> {
        (men(position) <= self.own_men).then(|| probe_without_waiting(position))?
    }
}

#[inline]
fn men(position: &Position) -> usize {
    position.board().occupied().count()
}

fn mates_in_time(position: &Position, verdict: Verdict) -> bool {
    verdict
        .plies()
        .is_some_and(|plies| position.halfmove_clock().saturating_add(plies.into()) <= 100)
}

/// A table comes with all that it can turn into. Castling is only one move away from being in one.
fn are_tables_ready(root: &Position) -> bool {
    let next = root.legal_moves().into_iter().map(|mv| root.after_unchecked(mv));
    let mut covered = [*root].into_iter().chain(next).filter(|it| it.castling_rooks().is_empty());
    covered.all(|position| probe_without_waiting(&position).is_some())
}

/// A lone king has few moves, and often just one that holds the draw, so the search tries them all.
#[inline]
pub fn is_king_alone(position: &Position) -> bool {
    !position.board().by_color(position.turn()).several()
}
