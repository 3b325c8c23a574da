//! Matches between UCI engines. The first engine plays each of the others in pairs of games: one
//! opening, with the colours swapped.

mod adjudication;
mod book;
mod ending;
mod entrant;
mod limits;
mod played;
mod referee;
mod seat;
mod stats;
mod tuning;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use tabiya_rules::{ByColor, Color, Variant};

pub use adjudication::{Adjudication, DrawRule, WinRule};
pub use book::Book;
pub use ending::{Ending, Fault};
pub use entrant::Entrant;
use entrant::Options;
pub use limits::{Limits, SecondsControl, parse_seconds};
pub use played::PlayedGame;
use referee::Referee;
use seat::Seat;
pub use stats::{Estimate, Hypothesis, Pairs, Sprt, Standing};
pub use tuning::{Parameter, Switch, Tuning};

/// How often a waiting thread looks whether the match has been called off.
const POLL: Duration = Duration::from_millis(50);

/// Everything that decides which games are played, and how.
pub struct Match {
    /// At least two.
    pub entrants: Vec<Entrant>,
    pub variant: Variant,
    pub book: Book,
    pub limits: Limits,
    pub adjudication: Adjudication,
    /// Pairs of games against each opponent; without a number the match runs until it is stopped.
    pub pairs: Option<usize>,
    /// How many of the book's openings are passed over.
    pub first_opening: usize,
    /// Games at a time.
    pub jobs: usize,
}

/// A game's place in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// The number of the pair, from 0, which also chooses the opening.
    pub pair: usize,
    /// Which entrant the first one meets, from 1.
    pub opponent: usize,
    /// The first entrant's colour.
    pub color: Color,
}

impl Fixture {
    /// Which entrant plays each colour.
    pub fn entrants(self) -> ByColor<usize> {
        ByColor::from_fn(|color| if color == self.color { 0 } else { self.opponent })
    }
}

impl Match {
    /// How many games there are, if the match has a length.
    pub fn games(&self) -> Option<usize> {
        Some(self.pairs?.saturating_mul(2 * self.opponents()))
    }

    /// Plays until the games run out, `on_game` breaks or fails, or `interrupt` is set. Games in
    /// progress are then dropped, and every engine has ended when this returns.
    pub fn run(
        &self,
        interrupt: &AtomicBool,
        on_game: impl FnMut(&PlayedGame) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<()> {
        self.run_with_options(interrupt, |_| Default::default(), on_game)
    }

    /// Before each game, the first entrant and its opponent are given the options for that pair.
    fn run_with_options(
        &self,
        interrupt: &AtomicBool,
        options_for: impl Fn(usize) -> [Options; 2] + Sync,
        mut on_game: impl FnMut(&PlayedGame) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<()> {
        let (next, halt) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let options_for = &options_for;
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            let spawned =
                (0..self.jobs.min(self.games().unwrap_or(usize::MAX))).try_for_each(|_| {
                    let sender = sender.clone();
                    let work = move || self.play_games(next, halt, options_for, &sender);
                    thread::Builder::new().spawn_scoped(scope, work).map(drop)
                });
            drop(sender);
            let result = spawned.and_then(|()| collect(&finished, interrupt, &mut on_game));
            halt.store(true, Relaxed);
            result
        })
    }

    fn play_games(
        &self,
        next: &AtomicUsize,
        halt: &AtomicBool,
        options_for: impl Fn(usize) -> [Options; 2],
        out: &mpsc::Sender<PlayedGame>,
    ) {
        let seat = |entrant| Seat::new(entrant, self.variant, self.limits.patience, halt);
        let mut seats: Vec<Seat> = self.entrants.iter().map(seat).collect();
        let Some((first, others)) = seats.split_first_mut() else { return };
        while let Some(fixture) = self.fixture(next.fetch_add(1, Relaxed)) {
            let mut players = [&mut *first, &mut others[fixture.opponent - 1]];
            for (player, options) in players.iter_mut().zip(options_for(fixture.pair)) {
                player.options = options;
            }
            players.rotate_left(fixture.color.index());
            let [white, black] = players;
            let opening = self.book.opening(self.first_opening + fixture.pair);
            let game = Referee::new(self, opening, ByColor::new(white, black)).play(fixture);
            if game.is_none_or(|game| out.send(game).is_err()) {
                return;
            }
        }
    }

    /// Opponents take turns, so that a match that is cut short has met them all equally.
    fn fixture(&self, index: usize) -> Option<Fixture> {
        let pair = (index / 2).checked_div(self.opponents())?;
        let opponent = 1 + index / 2 % self.opponents();
        let fixture = Fixture { pair, opponent, color: Color::ALL[index % 2] };
        self.pairs.is_none_or(|pairs| pair < pairs).then_some(fixture)
    }

    fn opponents(&self) -> usize {
        self.entrants.len().saturating_sub(1)
    }
}

fn collect(
    finished: &mpsc::Receiver<PlayedGame>,
    interrupt: &AtomicBool,
    mut on_game: impl FnMut(&PlayedGame) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    loop {
        let received = finished.recv_timeout(POLL);
        // Ctrl-C reaches the engines too. The games that this ends must not count as crashes.
        if interrupt.load(Relaxed) {
            return Ok(());
        }
        match received {
            Ok(game) if on_game(&game)?.is_break() => return Ok(()),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
