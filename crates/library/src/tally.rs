//! What was played in a position, and how it went.

use std::cmp::Reverse;
use std::ops::AddAssign;

use tabiya_pgn::GameResult;
use tabiya_rules::{Move, Position, Role, Square, Uci};

use crate::Facts;
use crate::bytes::{Cursor, put};

/// The example games of a position.
pub const EXAMPLES: usize = 5;

/// Finished games, by result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub white: u32,
    pub draws: u32,
    pub black: u32,
    rated: u32,
    rating_sum: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Each game once, also one that ended here.
    pub total: Counts,
    /// The commonest first. A game that repeats the position counts for its first move from it.
    pub moves: Vec<MoveTally>,
    pub examples: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTally {
    pub mv: Move,
    pub counts: Counts,
}

/// A game that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Its shelf's place among those that were asked.
    pub shelf: usize,
    pub game: u32,
    /// The half-moves before the position or the material that was asked for.
    pub ply: u32,
    pub(crate) rank: u32,
    pub(crate) next: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Newest,
    Strongest,
}

/// A move as it is stored apart from its game: origin, target and promotion, in 6, 6 and 3 bits. 0 is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step(pub u16);

/// The hits that rank highest so far.
pub(crate) struct Best {
    pub hits: Vec<Hit>,
    room: usize,
}

/// A [`Tally`] in the making.
pub(crate) struct Counter {
    steps: Vec<(Step, Counts)>,
    pub examples: Best,
}

impl Counts {
    pub(crate) fn of(facts: &Facts) -> Counts {
        let (is, rating) = (|result| u32::from(facts.result == result), facts.rating());
        let [white, draws, black] =
            [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins].map(is);
        Counts { white, draws, black, rated: (rating > 0).into(), rating_sum: rating.into() }
    }

    pub fn games(&self) -> u32 {
        self.white + self.draws + self.black
    }

    /// The mean rating of the players.
    pub fn rating(&self) -> Option<u32> {
        self.rating_sum.checked_div(self.rated.into()).map(|mean| mean as u32)
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        self.white += other.white;
        self.draws += other.draws;
        self.black += other.black;
        self.rated += other.rated;
        self.rating_sum += other.rating_sum;
    }
}

impl Tally {
    /// Adds the counts of other games. The examples stay this one's.
    pub fn absorb(&mut self, other: &Tally) {
        self.total += other.total;
        for new in &other.moves {
            match self.moves.iter_mut().find(|own| own.mv == new.mv) {
                Some(own) => own.counts += new.counts,
                None => self.moves.push(*new),
            }
        }
        self.sort();
    }

    fn sort(&mut self) {
        self.moves.sort_by_key(|it| (Reverse(it.counts.games()), Step::of(Some(it.mv))));
    }
}

impl Hit {
    /// What was played next in `position`, which is the one that was asked for.
    pub fn next(&self, position: &Position) -> Option<Move> {
        self.next.resolve(position)
    }
}

impl Order {
    pub(crate) fn rank(self, facts: &Facts) -> u32 {
        if self == Order::Newest { facts.date.0 } else { facts.rating().into() }
    }
}

impl Step {
    #[inline]
    pub fn of(mv: Option<Move>) -> Step {
        let pack = |mv: Move| {
            mv.from().index() | mv.to().index() << 6 | mv.promotion().map_or(0, Role::index) << 12
        };
        Step(mv.map_or(0, pack) as u16)
    }

    fn resolve(self, position: &Position) -> Option<Move> {
        let bits = usize::from(self.0);
        let (from, to) = (Square::from_index(bits & 63)?, Square::from_index(bits >> 6 & 63)?);
        let promotion = Role::ALL.get(bits >> 12).copied().filter(|&role| role != Role::Pawn);
        position.resolve_uci(Uci { from, to, promotion })
    }
}

impl Best {
    pub fn new(room: usize) -> Best {
        Best { hits: Vec::new(), room }
    }

    /// Of two that rank alike, the one that was added later comes first.
    pub fn offer(&mut self, hit: Hit) {
        let order = |hit: &Hit| (hit.rank, hit.shelf, hit.game);
        if self.hits.len() < self.room
            || self.hits.last().is_some_and(|last| order(last) < order(&hit))
        {
            self.hits.insert(self.hits.partition_point(|other| order(other) > order(&hit)), hit);
            self.hits.truncate(self.room);
        }
    }
}

impl Counter {
    pub fn new(examples: usize) -> Counter {
        Counter { steps: Vec::new(), examples: Best::new(examples) }
    }

    pub fn count(&mut self, step: Step, counts: Counts) {
        match self.steps.iter_mut().find(|(known, _)| *known == step) {
            Some((_, sum)) => *sum += counts,
            None => self.steps.push((step, counts)),
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        put(out, self.steps.len() as u64);
        for (step, counts) in &self.steps {
            out.extend(step.0.to_le_bytes());
            [counts.white, counts.draws, counts.black, counts.rated]
                .into_iter()
                .for_each(|it| put(out, it));
            put(out, counts.rating_sum);
        }
        for hit in &self.examples.hits {
            let step = self.steps.iter().position(|(step, _)| *step == hit.next).unwrap_or(0);
            [hit.game, hit.ply, hit.rank, step as u32].into_iter().for_each(|it| put(out, it));
        }
    }

    /// Adds what [`Counter::write`] wrote, for games that are numbered from `first`.
    pub fn read(&mut self, mut record: Cursor, shelf: usize, first: u32) -> Option<()> {
        let mut steps = Vec::new();
        for _ in 0..record.number::<u8>()? {
            let step = Step(u16::from_le_bytes(record.array()?));
            let [white, draws, black, rated] = [(); 4].map(|()| record.number());
            let rating_sum = record.number()?;
            self.count(
                step,
                Counts { white: white?, draws: draws?, black: black?, rated: rated?, rating_sum },
            );
            steps.push(step);
        }
        while !record.0.is_empty() {
            let [game, ply, rank, step] = [(); 4].map(|()| record.number::<u32>());
            let next = *steps.get(step? as usize)?;
            self.examples.offer(Hit {
                shelf,
                game: first.checked_add(game?)?,
                ply: ply?,
                rank: rank?,
                next,
            });
        }
        Some(())
    }

    pub fn finish(self, position: &Position) -> Tally {
        let mut tally = Tally { examples: self.examples.hits, ..Tally::default() };
        for (step, counts) in self.steps {
            tally.total += counts;
            tally.moves.extend(step.resolve(position).map(|mv| MoveTally { mv, counts }));
        }
        tally.sort();
        tally
    }
}
