//! The one task that holds a game on this server. It writes each event before anyone hears of it.
//!
//! The task lives while somebody holds a handle. It holds one itself while a clock runs, the computer thinks,
//! another server has visitors or the last event is recent.

mod chat;
mod clock;
mod computer;
mod handle;
mod peers;
mod presence;
mod requests;
mod sync;
mod task;

use std::sync::Arc;
use std::time::Duration;

use tabiya_store::{
    self as store, ByColor, Color, Event, Finish, GameEnd, GameId, GameRecord, Summary, UserId,
};
use tokio::task::AbortHandle;
use tokio::time::Instant;

pub use self::handle::{ActionRequest, GameHandle, MoveRequest, Watch, WeakHandle};
use self::peers::starts_turn;
pub use self::peers::{GameNews, Notice};
use self::presence::{Presence, ViewerCounts};
use self::requests::OfferCooldown;
use super::Games;
use crate::Result;
use crate::games::fair_play::PositionWatch;
use crate::games::start::enter;
use crate::games::turn_clock::{ClockInput, TurnClock};
use crate::games::{Play, glicko, load};
use crate::platform::pauses::Downtime;
use crate::protocol::SiteMessage;

const RETRY: Duration = Duration::from_secs(1);

pub struct GameActor {
    pub games: Games,
    pub record: Arc<GameRecord>,
    pub play: Play,
    pub chat: Vec<(UserId, String)>,
    pub presence: Presence,
    pub clock: TurnClock,
    /// The pauses of the server that `clock` has been told of.
    downtime: Downtime,
    last_event_at: Option<Instant>,
    pub cooldown: ByColor<OfferCooldown>,
    /// Who the other servers believe to be here.
    reported: ViewerCounts,
    /// The last write failed because the database had events that this actor has since read.
    pub lost_write_race: bool,
    /// The computer's search, and the number of events that it started from.
    pub thinking: Option<(usize, AbortHandle)>,
    position_watch: PositionWatch,
}

impl GameActor {
    pub fn new(games: Games, record: Arc<GameRecord>, play: Play) -> Self {
        let (downtime, now) = (games.pauses.total(), Instant::now());
        Self {
            clock: TurnClock::new(&play, now),
            downtime,
            last_event_at: None,
            position_watch: PositionWatch::new(games.clone(), record.id),
            games,
            record,
            play,
            chat: Vec::new(),
            presence: Presence::absent_since(now),
            cooldown: ByColor::default(),
            reported: ViewerCounts::default(),
            lost_write_race: false,
            thinking: None,
        }
    }

    /// Gives the players time to find the server again.
    pub fn recovering(mut self) -> Self {
        self.time(ClockInput::Restarted);
        self.time(ClockInput::Guessed);
        self.presence.chat_unread = true;
        self
    }

    pub async fn load(games: &Games, id: GameId) -> Result<Box<Self>> {
        let (record, play) = load(games, id).await?;
        let mut actor = Box::new(Self::new(games.clone(), note(games, record, &play), play));
        actor.presence.chat_unread = true;
        actor.time(ClockInput::Guessed);
        Ok(actor)
    }

    /// Writes `event`, which came about at `at`, and then tells everyone. If the write fails, nothing has happened.
    pub async fn commit(&mut self, event: Event, at: Instant) -> Result<()> {
        let (known, plies, was_over) =
            (self.play.events().len(), self.play.game.plies(), self.play.end.is_some());
        self.play.advance(event)?;
        let finish = if was_over { None } else { self.finish() };
        let is_awaited = finish.as_ref().is_some_and(|finish| !finish.consumers.is_empty());
        let (events, news) = (&self.play.events()[known..], self.news_of(known));
        let append =
            self.games.store.append(self.record.id, known as u32 + 1, events, finish, news);
        match self.games.metrics.commit(append, self.play.game.plies() > plies).await {
            Ok(Some(end)) => self.conclude(Some(end)),
            Ok(None) => {}
            Err(error) => return self.undo(known, error, at).await,
        }
        if is_awaited {
            self.games.registry.new_results.notify_waiters();
        }
        self.last_event_at = Some(at);
        if self.play.events()[known..].iter().any(starts_turn) {
            self.begin_turn(Instant::now());
        }
        self.position_watch.follow(&self.record, &self.play);
        self.tell_all(plies.min(self.play.game.plies()));
        Ok(())
    }

    async fn undo(&mut self, known: usize, error: store::Error, at: Instant) -> Result<()> {
        let end = self.play.end;
        self.play = Play::fold(&self.record, self.play.events()[..known].to_vec())?;
        self.play.end = self.play.end.and(end);
        if matches!(error, store::Error::Conflict)
            && self.catch_up().await.is_ok()
            && self.lost_write_race
        {
            return Err(error.into());
        }
        // The fault is the server's, so the player does not pay for it.
        self.time(ClockInput::WriteFailed { at });
        self.report(true);
        self.tell_all(self.play.game.plies());
        Err(error.into())
    }

    /// Reads what another server has written, or what an earlier write that seemed to fail has left after all.
    pub async fn catch_up(&mut self) -> Result<()> {
        let known = self.play.events().len();
        self.reload().await?;
        self.lost_write_race = self.play.events().len() != known;
        Ok(())
    }

    pub async fn reload(&mut self) -> Result<()> {
        let (record, play) = load(&self.games, self.record.id).await?;
        let unknown = play.events().get(self.play.events().len()..);
        let is_new_turn = unknown.is_none_or(|events| events.iter().any(starts_turn));
        // A guest's lines pass to an account with the seat.
        for (author, _) in &mut self.chat {
            let successor = self.record.color_of(*author).and_then(|color| record.user(color));
            *author = successor.unwrap_or(*author);
        }
        (self.record, self.play) = (note(&self.games, record, &play), play);
        if is_new_turn {
            self.begin_turn(Instant::now());
            self.time(ClockInput::Guessed);
        }
        self.start_afresh();
        Ok(())
    }

    fn finish(&self) -> Option<Box<Finish>> {
        let (game, terms) = (&self.play.game, &self.record.terms);
        let summary = Summary {
            end: self.play.end?,
            plies: game.plies() as u32,
            fen: game.position().fen(),
            // The system clock may have been put back.
            ended_at: store::now().max(self.record.created_at),
        };
        let consumers = self.games.registry.consumers.iter().filter(|it| (it.wants)(&self.record));
        Some(Box::new(Finish {
            consumers: consumers.map(|consumer| consumer.name).collect(),
            game: self.record.id,
            users: ByColor::from_fn(|color| self.record.user(color)),
            speed: terms.speed,
            summary,
            rate: terms.rated.then_some(glicko::rate),
        }))
    }

    /// `rated` is the end as it was stored, with the new ratings.
    pub fn conclude(&mut self, rated: Option<GameEnd>) {
        self.play.end = rated.or(self.play.end);
        note_end(&self.games, &self.record);
    }

    /// Tells the guard of fair play and the computer what has changed.
    pub fn follow_position(&mut self, handle: &GameHandle) {
        self.position_watch.follow(&self.record, &self.play);
        self.ask_computer(handle);
    }
}

/// Brings this server's list of unfinished games into line with a game that has just been read.
fn note(games: &Games, record: GameRecord, play: &Play) -> Arc<GameRecord> {
    if play.end.is_none() {
        return enter(games, record);
    }
    note_end(games, &record);
    Arc::new(record)
}

fn note_end(games: &Games, record: &GameRecord) {
    if games.finish(record) {
        for user in Color::ALL.into_iter().filter_map(|color| record.user(color)) {
            games.feeds.tell(user, || SiteMessage::GameEnded { id: record.id });
        }
    }
}
