//! Reading a game's players, clocks and end back from its tags.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tabiya_pgn::{GameResult, Ply};
use tabiya_rules::{Cause, Clock, Color, Game, Outcome, Record, TimeControl};

use super::{Saved, tag};
use crate::terminal::local::Seat;

impl Saved {
    /// Whether `tabiya play` saved it.
    pub fn is_ours(&self) -> bool {
        self.tag(tag::FORMAT).is_some()
    }

    /// Who played `color`. A file never names a program to run, so an outside engine is an error.
    pub fn seat(&self, color: Color) -> Option<Result<Seat, ()>> {
        let seat = self.tag(tag::SEAT[color])?.parse().ok();
        Some(seat.filter(|seat| !matches!(seat, Seat::Outside(_))).ok_or(()))
    }

    pub fn control(&self) -> Option<TimeControl> {
        self.tag(tag::CONTROL)?.parse().ok()
    }

    pub fn auto_claim(&self) -> bool {
        self.tag(tag::AUTO_CLAIM) != Some("off")
    }

    /// The half-moves that were not played under `control`.
    pub fn untimed_plies(&self, control: Option<&TimeControl>) -> usize {
        let all = self.played().len();
        if control.is_none() || control != self.control().as_ref() {
            return all;
        }
        self.tag(tag::UNTIMED).and_then(|plies| plies.parse().ok()).unwrap_or(0).min(all)
    }

    /// The game, to go on under `control`: with the saved times if that is the saved control.
    /// Another program's game can be played on whatever its result, unless the board forbids it.
    pub fn game(&self, control: Option<&TimeControl>) -> Result<Game> {
        let is_known = self.tag(tag::FORMAT).is_none_or(|version| version == tag::VERSION);
        ensure!(is_known, tr!("terminal-newer-version"));
        let mut record = self.pgn.record().with_context(|| tr!("terminal-cannot-play-on"))?;
        record.truncate(self.played().len());
        let mut game = match control {
            None => Game::from_record(record),
            Some(control) => self.timed(record, control),
        };
        if let Some(outcome) = self.outcome() {
            // An end that the board shows is there already.
            game.end(outcome).ok();
        }
        Ok(game)
    }

    fn timed(&self, record: Record, control: &TimeControl) -> Game {
        let clock = Clock::new(control.clone());
        let replayed = self.replay(&record, clock.clone(), self.untimed_plies(Some(control)));
        let mut game = replayed.unwrap_or_else(|| Game::from_record(record).with_clock(clock));
        let is_same_control = self.control().as_ref() == Some(control);
        for color in Color::ALL.into_iter().filter(|_| is_same_control) {
            let millis = self.tag(tag::TIME_LEFT[color]).and_then(|text| text.parse().ok());
            if let (Some(clock), Some(millis)) = (game.clock_mut(), millis) {
                clock.set_time_left(color, Duration::from_millis(millis));
            }
        }
        game
    }

    /// Plays the timed moves again, so that periods are counted and `undo` finds the earlier times.
    fn replay(&self, record: &Record, clock: Clock, untimed: usize) -> Option<Game> {
        let mut opening = record.clone();
        opening.truncate(untimed);
        let mut game = Game::from_record(opening).with_clock(clock);
        Color::ALL.into_iter().for_each(|color| game.set_auto_claim(color, false));
        for ply in &self.played()[untimed..] {
            let mover = game.position().turn();
            game.play(ply.mv()?, Duration::ZERO).ok()?;
            if let Some(left) = ply.notes().clock() {
                // A move was made, so the flag stood, even if the time was rounded to nothing.
                game.clock_mut()?.set_time_left(mover, left.max(Duration::from_millis(1)));
            }
        }
        Some(game)
    }

    fn played(&self) -> &[Ply] {
        if self.tag(tag::REWOUND).is_some() { &[] } else { self.pgn.main_line().plies() }
    }

    fn outcome(&self) -> Option<Outcome> {
        let cause = Cause::from_code(self.tag(tag::END)?)?;
        let result = self.pgn.result();
        (result != GameResult::Unknown).then(|| Outcome { winner: result.winner(), cause })
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.pgn.tags().get(name)
    }
}
