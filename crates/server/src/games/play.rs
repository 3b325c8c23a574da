//! A game's state as a pure fold of its events. It never looks at the time.

use std::time::Duration;

use tabiya_rules::{Cause, Clock, Game, Move, Outcome};
use tabiya_store::{ByColor, Color, Event, EventKind, GameEnd, GameId, GameRecord, Offer, Terms};

use super::{berserk, blocking, setup};
use crate::Result;
use crate::protocol::Problem;

pub struct Play {
    pub game: Game,
    pub end: Option<GameEnd>,
    pub rematch: Option<GameId>,
    pub berserk: ByColor<bool>,
    pub pause: Pause,
    events: Vec<Event>,
    /// Who has each kind of [`Offer`] standing.
    offers: [Option<Color>; 3],
    /// Each side's offer that was turned down, until that side moves or anything new is offered.
    pub(super) declined: ByColor<Option<Offer>>,
    /// The ply at which each side last offered a draw.
    pub(super) draw_offered_at: ByColor<Option<usize>>,
    pub(super) had_takeback: bool,
}

/// What pauses have made of the present turn.
#[derive(Clone, Copy, Default)]
pub struct Pause {
    pub is_on: bool,
    /// How long the turn had lasted when it was last paused.
    pub spent: Duration,
}

impl Play {
    pub fn fold(record: &GameRecord, events: Vec<Event>) -> Result<Self> {
        blocking::whole_game(events.len(), || {
            let mut play = Self {
                game: replay(&record.terms, &events)?,
                end: None,
                rematch: None,
                berserk: ByColor::default(),
                pause: Pause::default(),
                events: Vec::with_capacity(events.len()),
                offers: [None; 3],
                declined: ByColor::default(),
                draw_offered_at: ByColor::default(),
                had_takeback: false,
            };
            events.into_iter().fold(0, |plies, event| play.note(event, plies));
            // Ratings are worked out as the result is written, so they are in no event.
            play.end = record.summary.as_ref().map(|summary| summary.end).or(play.end);
            Ok(play)
        })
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

    /// How long the player to move may think before their flag falls.
    pub(super) fn allowance(&self) -> Option<Duration> {
        self.game.clock().filter(|_| self.end.is_none())?.allowance(self.turn().into())
    }

    /// The event by which `loser` loses, `spent` into a turn, or draws if the opponent could not mate.
    pub(super) fn loss(&self, loser: Color, cause: Cause, spent: Duration) -> EventKind {
        ending(
            blocking::proof(self.game.position(), || self.game.forfeit(loser.into(), cause)),
            spent,
        )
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
        let plies = self.game.plies();
        match event.what {
            EventKind::Move { ref uci, ms } => play_move(&mut self.game, uci, ms)?,
            EventKind::TakenBack { plies: undone } => {
                let kept = plies.saturating_sub(undone as usize);
                let earlier = self.game.record().position_at(kept).unwrap_or(*self.game.position());
                blocking::proof(&earlier, || self.game.take_back(undone as usize))
                    .map_err(damaged)?;
            }
            EventKind::Berserk { by } => _ = berserk::apply(&mut self.game, by.into()),
            _ => {}
        }
        self.note(event, plies);
        Ok(())
    }

    /// Takes in all but the board's part of an event that came after `plies`. Returns how many stand after it.
    fn note(&mut self, event: Event, mut plies: usize) -> usize {
        if !matches!(event.what, EventKind::Move { .. }) {
            self.declined = ByColor::default();
        }
        match event.what {
            EventKind::Move { .. } => {
                let first = Color::from(self.game.record().start().turn());
                let mover = if plies.is_multiple_of(2) { first } else { !first };
                // To move is to decline the opponent's offers. Of one's own, a draw stands.
                self.close_offer(Offer::Takeback, mover);
                if self.offer(Offer::Draw) == Some(!mover) {
                    self.close_offer(Offer::Draw, mover);
                }
                (self.declined[mover], self.pause) = (None, Pause::default());
                plies += 1;
            }
            EventKind::Offered { offer, by } => {
                self.offers[offer as usize] = Some(by);
                if offer == Offer::Draw {
                    self.draw_offered_at[by] = Some(plies);
                }
            }
            EventKind::Declined { offer, by } => self.close_offer(offer, by),
            EventKind::TakenBack { plies: undone } => {
                (self.offers, self.had_takeback, self.pause) = ([None; 3], true, Pause::default());
                plies -= undone as usize;
            }
            EventKind::Ended { winner, cause, ms } => {
                let turn = self.game.position().turn();
                if let Some(clock) = self.game.clock_mut() {
                    clock.stop(turn, Duration::from_millis(ms));
                }
                (self.offers, self.end) = ([None; 3], Some(GameEnd::unrated(winner, cause)));
                self.pause.is_on = false;
            }
            EventKind::Rematch { game } => (self.offers, self.rematch) = ([None; 3], Some(game)),
            EventKind::Berserk { by } => self.berserk[by] = true,
            EventKind::Paused { ms } => {
                self.pause = Pause { is_on: true, spent: Duration::from_millis(ms) };
            }
            EventKind::Resumed => self.pause.is_on = false,
        }
        self.events.push(event);
        plies
    }

    fn close_offer(&mut self, offer: Offer, by: Color) {
        if self.offers[offer as usize].take() == Some(!by) {
            self.declined[!by] = Some(offer);
        }
    }
}

/// Plays the moves that were not taken back. Only the last can have ended the game, so only that one is judged.
fn replay(terms: &Terms, events: &[Event]) -> Result<Game> {
    let mut line = Vec::new();
    for event in events {
        match event.what {
            EventKind::Move { ref uci, ms } => line.push((uci, ms)),
            EventKind::TakenBack { plies } => {
                let kept = line.len().checked_sub(plies as usize);
                line.truncate(kept.ok_or_else(|| damaged("too many moves were taken back"))?);
            }
            _ => {}
        }
    }
    let start = setup::start_position(terms.variant, terms.fen.as_deref())?;
    let mut game = blocking::proof(&start, || Game::new(start));
    if let Some(control) = setup::time_control(terms.clock.as_deref())? {
        game = game.with_clock(Clock::new(control).with_free_first_moves());
    }
    for color in Color::ALL {
        game.set_auto_claim(color.into(), terms.seats[color].auto_claim);
    }
    for event in events {
        if let EventKind::Berserk { by } = event.what {
            berserk::apply(&mut game, by.into());
        }
    }
    let last = line.pop();
    for (uci, ms) in line {
        game.replay(read_move(&game, uci)?, Duration::from_millis(ms)).map_err(damaged)?;
    }
    last.map_or(Ok(()), |(uci, ms)| play_move(&mut game, uci, ms))?;
    Ok(game)
}

fn play_move(game: &mut Game, uci: &str, ms: u64) -> Result<()> {
    let (mv, spent) = (read_move(game, uci)?, Duration::from_millis(ms));
    let position = game.position().after_unchecked(mv);
    match game.outcome() {
        // Later rules may prove a position dead that the players of a stored game played on from.
        Some(_) => game.replay(mv, spent).map_err(damaged),
        None => blocking::proof(&position, || game.play(mv, spent)).map_err(damaged),
    }
}

fn read_move(game: &Game, uci: &str) -> Result<Move> {
    game.position().parse_uci(uci).map_err(damaged)
}

/// The event for `outcome`, reached `spent` into a turn.
pub(super) fn ending(outcome: Outcome, spent: Duration) -> EventKind {
    EventKind::Ended {
        winner: outcome.winner.map(Color::from),
        cause: outcome.cause.into(),
        ms: spent.as_millis() as u64,
    }
}

fn damaged(cause: impl std::fmt::Display) -> Problem {
    problem!(Unavailable, "game-damaged", detail = cause.to_string())
}

#[test]
fn reading_a_long_locked_game_judges_only_its_start_and_its_end() {
    let fen = "4k3/p1p1p1p1/p7/2p1p1p1/P1P1P1P1/8/P3P1P1/4K3 w - - 0 1";
    let terms = Terms {
        variant: tabiya_store::Variant::Standard,
        fen: Some(fen.to_owned()),
        clock: None,
        speed: tabiya_store::Speed::Correspondence,
        rated: false,
        source: tabiya_store::Source::Challenge,
        policy: Default::default(),
        seats: ByColor::default(),
        computer_options: Default::default(),
    };
    let moves = ["e1d1", "e8d8", "d1e1", "d8e8"].iter().cycle().take(560);
    let events: Vec<_> =
        moves.map(|&uci| EventKind::Move { uci: uci.to_owned(), ms: 0 }.into()).collect();
    assert_eq!(replay(&terms, &events).unwrap().plies(), 560);
    assert_eq!(blocking::PROOFS.get(), 2);
}
