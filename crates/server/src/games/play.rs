//! A game's state as a pure fold of its events. It never looks at the time.

use std::time::Duration;

use tabiya_rules::{Clock, Game, GameError};
use tabiya_store::{ByColor, Color, Event, EventKind, GameEnd, GameId, GameRecord, Offer};

use super::setup;
use crate::Result;
use crate::protocol::Problem;

pub struct Play {
    pub game: Game,
    pub end: Option<GameEnd>,
    pub rematch: Option<GameId>,
    events: Vec<Event>,
    /// Who has each kind of [`Offer`] standing.
    offers: [Option<Color>; 3],
    /// The ply at which each side last offered a draw.
    pub(super) draw_offered_at: ByColor<Option<usize>>,
    pub(super) had_takeback: bool,
}

pub fn has_computer(record: &GameRecord) -> bool {
    Color::ALL.iter().any(|&color| record.terms.seats[color].computer.is_some())
}

impl Play {
    pub fn fold(record: &GameRecord, events: Vec<Event>) -> Result<Self> {
        let terms = &record.terms;
        let mut game = Game::new(setup::start_position(terms.variant, terms.fen.as_deref())?);
        if let Some(control) = setup::time_control(terms.clock.as_deref())? {
            game = game.with_clock(Clock::new(control).with_free_first_moves());
        }
        Color::ALL
            .into_iter()
            .for_each(|color| game.set_auto_claim(color.into(), terms.seats[color].auto_claim));
        let mut play = Self {
            game,
            end: None,
            rematch: None,
            events: Vec::with_capacity(events.len()),
            offers: [None; 3],
            draw_offered_at: ByColor::default(),
            had_takeback: false,
        };
        events.into_iter().try_for_each(|event| play.apply(event))?;
        // Ratings are worked out as the result is written, so their change is in no event.
        play.end = record.summary.as_ref().map(|summary| summary.end).or(play.end);
        Ok(play)
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn turn(&self) -> Color {
        self.game.position().turn().into()
    }

    pub fn offer(&self, offer: Offer) -> Option<Color> {
        self.offers[offer as usize]
    }

    /// Whether the request with this id has already been applied.
    pub(super) fn has_answered(&self, by: Color, id: u32) -> bool {
        self.events.iter().rev().any(|event| event.request == Some((by, id)))
    }

    /// Applies a new event, and the end of the game if the rules say that it brings one.
    pub(super) fn advance(&mut self, event: Event) -> Result<()> {
        self.apply(event)?;
        match self.game.outcome().filter(|_| self.end.is_none()) {
            Some(outcome) => self.apply(ending(outcome, Duration::ZERO).into()),
            None => Ok(()),
        }
    }

    pub(super) fn apply(&mut self, event: Event) -> Result<()> {
        match event.what {
            EventKind::Move { ref uci, ms } => self.apply_move(uci, Duration::from_millis(ms))?,
            EventKind::Offered { offer, by } => {
                self.offers[offer as usize] = Some(by);
                if offer == Offer::Draw {
                    self.draw_offered_at[by] = Some(self.game.plies());
                }
            }
            EventKind::Declined { offer, .. } => self.offers[offer as usize] = None,
            EventKind::TakenBack { plies } => {
                self.game.take_back(plies as usize).map_err(damaged)?;
                (self.offers, self.had_takeback) = ([None; 3], true);
            }
            EventKind::Ended { winner, cause, ms } => {
                let turn = self.game.position().turn();
                if let Some(clock) = self.game.clock_mut() {
                    clock.stop(turn, Duration::from_millis(ms));
                }
                (self.offers, self.end) =
                    ([None; 3], Some(GameEnd { winner, cause, rating_change: None }));
            }
            EventKind::Rematch { game } => (self.offers, self.rematch) = ([None; 3], Some(game)),
        }
        self.events.push(event);
        Ok(())
    }

    fn apply_move(&mut self, uci: &str, spent: Duration) -> Result<()> {
        let (mover, mv) = (self.turn(), self.game.position().parse_uci(uci).map_err(damaged)?);
        match self.game.play(mv, spent) {
            // Later rules may prove a position dead that the players of a stored game played on from.
            Err(GameError::Over(_)) => {
                let mut record = self.game.record().clone();
                record.play(mv).map_err(damaged)?;
                let mut game = Game::from_record(record);
                if let Some(mut clock) = self.game.clock().cloned() {
                    clock.press(mover.into(), spent);
                    game = game.with_clock(clock);
                }
                for color in tabiya_rules::Color::ALL {
                    game.set_auto_claim(color, self.game.auto_claim(color));
                }
                self.game = game;
            }
            played => played.map_err(damaged)?,
        }
        self.offers[Offer::Takeback as usize] = None;
        // To move is to decline the opponent's offer of a draw; one's own stands.
        self.offers[Offer::Draw as usize].take_if(|by| *by != mover);
        Ok(())
    }
}

/// The event for `outcome`, reached `spent` into a turn.
pub(super) fn ending(outcome: tabiya_rules::Outcome, spent: Duration) -> EventKind {
    EventKind::Ended {
        winner: outcome.winner.map(Color::from),
        cause: outcome.cause.into(),
        ms: spent.as_millis() as u64,
    }
}

fn damaged(cause: impl std::fmt::Display) -> Problem {
    Problem::unavailable(format!("This game's record is damaged: {cause}"))
}
