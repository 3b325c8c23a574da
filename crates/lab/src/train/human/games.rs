//! The games to learn from, held as moves and replayed when their turn comes.

use std::path::PathBuf;
use std::time::Duration;

use tabiya_engine::human::{Mover, Pace, Situation};
use tabiya_pgn::{Reader, Tags};
use tabiya_rules::{ByColor, Move, Position, Record};

use super::TrainError;

/// With less on the clock, people play whatever comes to hand.
const TIME_TROUBLE: Duration = Duration::from_secs(30);
/// One position in so many is shown without the moves before it, as one that was set up would be.
const WITHOUT_PAST: usize = 29;

pub(super) struct Game {
    start: Position,
    moves: Vec<Move>,
    /// `None` for a side that is not learned from.
    movers: ByColor<Option<Mover>>,
    /// For each side, the first half-move that is not learned from.
    ends: ByColor<usize>,
}

/// A move that a person chose.
#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    pub situation: Situation<'a>,
    pub mover: Mover,
    pub played: Move,
    /// The half-moves before it.
    pub ply: usize,
}

impl Game {
    fn of(game: &tabiya_pgn::Game, pace: Option<Pace>, skipped: &[String]) -> Option<Game> {
        let (tags, plies) = (game.tags(), game.main_line().plies());
        let pace = pace.unwrap_or_else(|| pace_of(tags));
        let movers =
            ByColor::new(("White", "WhiteElo"), ("Black", "BlackElo")).map(|(name, elo)| {
                let is_skipped = skipped.iter().any(|skipped| tags.get(name) == Some(skipped));
                let rating =
                    tags.get(elo)?.trim().parse().ok().filter(|it| (100..4000).contains(it))?;
                (!is_skipped).then_some(Mover { rating, pace })
            });
        let moves: Vec<_> = plies.iter().map_while(|ply| ply.mv()).collect();
        let ends = ByColor::from_fn(|side| {
            let mut own = (usize::from(side != game.start().turn())..moves.len()).step_by(2);
            let is_hurried =
                |&ply: &usize| plies[ply].notes().clock().is_some_and(|it| it < TIME_TROUBLE);
            if movers[side].is_some() { own.find(is_hurried).unwrap_or(moves.len()) } else { 0 }
        });
        let game = Game { start: *game.start(), moves, movers, ends };
        (game.length() > 0).then_some(game)
    }

    /// About how many examples it gives.
    pub(super) fn length(&self) -> usize {
        tabiya_rules::Color::ALL.iter().map(|&side| self.ends[side]).sum::<usize>() / 2
    }

    pub(super) fn replay(&self) -> Record {
        let mut record = Record::new(self.start);
        // The reader has checked the moves.
        let _ = self.moves.iter().try_for_each(|&mv| record.play(mv));
        record
    }

    /// `record` must come from [`Game::replay`].
    pub(super) fn examples<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = Example<'a>> {
        let turns = Situation::along(record).zip(&self.moves).enumerate();
        turns.filter_map(|(ply, (situation, &played))| {
            let side = situation.position.turn();
            let mover = self.movers[side].filter(|_| ply < self.ends[side])?;
            let has_past = !(ply + self.moves.len()).is_multiple_of(WITHOUT_PAST);
            let situation = if has_past { situation } else { situation.without_past() };
            Some(Example { situation, mover, played, ply })
        })
    }
}

/// By the length of a game of forty moves, as Lichess has it. Games without a clock count as slow.
fn pace_of(tags: &Tags) -> Pace {
    let seconds = tags.get("TimeControl").and_then(|control| {
        let (time, increment) = control.split_once('+').unwrap_or((control, "0"));
        Some(time.parse::<f32>().ok()? + 40.0 * increment.parse::<f32>().ok()?)
    });
    match seconds {
        Some(..180.0) => Pace::Bullet,
        Some(..480.0) => Pace::Blitz,
        _ => Pace::Rapid,
    }
}

/// The games of `files` that have a rated player, and how many others they hold.
pub(super) fn read(
    files: &[PathBuf],
    pace: Option<Pace>,
    skipped: &[String],
) -> Result<(Vec<Game>, usize), TrainError> {
    let (mut games, mut unused) = (Vec::new(), 0);
    for path in files {
        let reader =
            Reader::open(path).map_err(|cause| TrainError::Io { path: path.clone(), cause })?;
        for game in reader {
            match game.ok().and_then(|game| Game::of(&game, pace, skipped)) {
                Some(game) => games.push(game),
                None => unused += 1,
            }
        }
    }
    Ok((games, unused))
}
