//! A game between two players: its record, its clock and its end.

mod record;

use std::time::Duration;

use thiserror::Error;

pub use record::Record;

use crate::clock::Reading;
use crate::{ByColor, Cause, Clock, Color, IllegalMove, Move, Outcome, Position};

/// A game under the Laws of Chess. To look at an earlier position, ask its [`Record`]; moves are
/// always played in the current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    clock: Option<Clock>,
    /// In a timed game, the clock before each move.
    earlier_readings: Vec<Reading>,
    auto_claim: ByColor<bool>,
    outcome: Option<Outcome>,
}

/// Why a game refuses an action.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", crate::words::english(&self.message()))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GameError {
    Over(Outcome),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    OutOfTime,
    NothingToClaim,
    TooFewMoves {
        asked: usize,
        played: usize,
    },
}

impl Game {
    /// A game without a clock, in which draws are claimed automatically.
    pub fn new(start: Position) -> Game {
        Game::from_record(Record::new(start))
    }

    /// Goes on from the end of `record`.
    pub fn from_record(record: Record) -> Game {
        let (outcome, auto_claim) = (record.outcome(), ByColor::new(true, true));
        Game { record, clock: None, earlier_readings: Vec::new(), auto_claim, outcome }
    }

    /// Times the game from here on.
    #[must_use]
    pub fn with_clock(mut self, clock: Clock) -> Game {
        self.earlier_readings = vec![clock.reading(); self.plies()];
        self.clock = Some(clock);
        self
    }

    /// Whether `color` claims a draw as soon as a move allows it.
    pub fn auto_claim(&self, color: Color) -> bool {
        self.auto_claim[color]
    }

    /// Turns `color`'s automatic claims on or off, from the next move.
    pub fn set_auto_claim(&mut self, color: Color, on: bool) {
        self.auto_claim[color] = on;
    }

    /// The moves so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// How many half-moves have been played.
    pub fn plies(&self) -> usize {
        self.record.moves().len()
    }

    /// The clock as it stood when the current turn began.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// The clock, for an arbiter to adjust.
    pub fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.clock.as_mut()
    }

    /// What `color`'s clock showed after `plies` half-moves.
    pub fn time_left_at(&self, plies: usize, color: Color) -> Option<Duration> {
        let now = self.clock.as_ref().filter(|_| plies == self.plies()).map(Clock::reading);
        Some(now.or(self.earlier_readings.get(plies).copied())?.time_left[color])
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays `mv` after `spent` of thinking. A move that comes too late ends the game on time.
    pub fn play(&mut self, mv: Move, spent: Duration) -> Result<(), GameError> {
        self.ensure_running()?;
        if self.check_flag(spent).is_some() {
            return Err(GameError::OutOfTime);
        }
        let mover = self.position().turn();
        self.record.play(mv)?;
        self.outcome = self.record.outcome().or_else(|| self.automatic_claim());
        self.charge(mover, spent);
        Ok(())
    }

    /// Adds a move after which a stored game is known to have gone on. Unlike [`Game::play`], it
    /// does not ask whether the game is over, which in a locked position takes a long proof.
    pub fn replay(&mut self, mv: Move, spent: Duration) -> Result<(), IllegalMove> {
        let mover = self.position().turn();
        self.record.play(mv)?;
        self.outcome = None;
        self.charge(mover, spent);
        Ok(())
    }

    /// Ends the game if the side to move, having thought for `spent`, is out of time, and returns
    /// that outcome. The flag loses unless the opponent could not mate.
    pub fn check_flag(&mut self, spent: Duration) -> Option<Outcome> {
        let thinker = self.position().turn();
        let clock = self.clock.as_mut().filter(|_| self.outcome.is_none())?;
        if spent < clock.allowance(thinker)? {
            return None;
        }
        clock.stop(thinker, spent);
        self.outcome = Some(self.forfeit(thinker, Cause::Timeout));
        self.outcome
    }

    /// Whether each side has made a move. Before that, no draw can be agreed (FIDE 5.2.3).
    pub fn both_have_moved(&self) -> bool {
        self.plies() >= 2
    }

    /// How many half-moves `color` has made.
    pub fn moves_by(&self, color: Color) -> usize {
        (self.plies() + usize::from(self.position().turn() != color)) / 2
    }

    /// The half-moves to take back so that `color`'s last `moves` are undone, with the replies to them.
    /// `None` if `color` has made fewer, or `moves` is 0.
    pub fn plies_to_undo(&self, color: Color, moves: usize) -> Option<usize> {
        let is_unanswered = self.position().turn() != color;
        (1..=self.moves_by(color)).contains(&moves).then(|| 2 * moves - usize::from(is_unanswered))
    }

    /// Takes back `plies` half-moves, sets both clocks back, and reopens a finished game.
    pub fn take_back(&mut self, plies: usize) -> Result<(), GameError> {
        let played = self.plies();
        let kept =
            played.checked_sub(plies).ok_or(GameError::TooFewMoves { asked: plies, played })?;
        if kept == played {
            return Ok(());
        }
        if let (Some(clock), Some(&reading)) = (&mut self.clock, self.earlier_readings.get(kept)) {
            clock.restore(reading);
        }
        self.earlier_readings.truncate(kept);
        self.record.truncate(kept);
        self.outcome = self.record.outcome();
        Ok(())
    }

    /// `loser` gives up, which loses unless the opponent could not mate (FIDE 5.1.2).
    pub fn resign(&mut self, loser: Color) -> Result<Outcome, GameError> {
        self.end(self.forfeit(loser, Cause::Resignation))
    }

    /// Both players agree to a draw.
    pub fn agree_draw(&mut self) -> Result<Outcome, GameError> {
        self.end(Outcome::draw(Cause::Agreement))
    }

    /// A player claims a draw by threefold repetition or the fifty-move rule.
    pub fn claim_draw(&mut self) -> Result<Outcome, GameError> {
        self.ensure_running()?;
        self.end(Outcome::draw(self.record.claim().ok_or(GameError::NothingToClaim)?))
    }

    /// `leaver` has left, which loses unless the opponent could not mate.
    pub fn abandon(&mut self, leaver: Color) -> Result<Outcome, GameError> {
        self.end(self.forfeit(leaver, Cause::Abandonment))
    }

    /// Ends the game as an arbiter, or a stored result, says.
    pub fn end(&mut self, outcome: Outcome) -> Result<Outcome, GameError> {
        self.ensure_running()?;
        Ok(*self.outcome.insert(outcome))
    }

    /// What it comes to if `loser` loses by `cause` now: a draw if the opponent could not mate.
    pub fn forfeit(&self, loser: Color, cause: Cause) -> Outcome {
        Outcome { winner: self.position().can_mate(!loser).then_some(!loser), cause }
    }

    fn charge(&mut self, mover: Color, spent: Duration) {
        if let Some(clock) = &mut self.clock {
            self.earlier_readings.push(clock.reading());
            match self.outcome {
                None => clock.press(mover, spent),
                Some(_) => clock.stop(mover, spent),
            }
        }
    }

    fn ensure_running(&self) -> Result<(), GameError> {
        self.outcome.map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }

    fn automatic_claim(&self) -> Option<Outcome> {
        let wanted = Color::ALL.iter().any(|&color| self.auto_claim[color]);
        self.record.claim().filter(|_| wanted).map(Outcome::draw)
    }
}
