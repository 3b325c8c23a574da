//! The one task that holds a game on this server. It writes each event before anyone hears of it.
//!
//! The task lives while somebody holds a handle. It holds one itself while a clock runs, the computer thinks or
//! another server has visitors.

mod chat;
mod clock;
mod handle;
mod peers;
mod presence;
mod requests;
mod sync;
mod task;

use std::sync::Arc;
use std::time::Duration;

use tabiya_store::{
    self as store, ByColor, Color, Event, Finish, GameId, GameRecord, Summary, UserId,
};
use tokio::task::AbortHandle;
use tokio::time::Instant;

use self::handle::Command;
pub use self::handle::{ActionRequest, GameHandle, MoveRequest, WeakHandle};
use self::peers::starts_turn;
pub use self::peers::{GameNews, Notice};
use self::presence::Presence;
use self::requests::OfferCooldown;
use self::sync::PeerSync;
use crate::app::App;
use crate::games::registry::guard_key;
use crate::games::start::enter;
use crate::games::timing::{LagQuota, RECOVERY, Stopwatch};
use crate::games::{Play, computer, load};
use crate::protocol::SiteMessage;
use crate::{Result, profiles};

/// Up to here a position may be opening theory that anyone is studying.
const OPENING_PLIES: usize = 12;
const RETRY: Duration = Duration::from_secs(1);

pub struct GameActor {
    pub app: App,
    pub record: Arc<GameRecord>,
    pub play: Play,
    pub chat: Vec<(UserId, String)>,
    pub presence: Presence,
    pub turn: Stopwatch,
    pub lag: ByColor<LagQuota>,
    pub cooldown: ByColor<OfferCooldown>,
    pub sync: PeerSync,
    /// The last write failed because the database had events that this actor has since read.
    pub lost_write_race: bool,
    /// The computer's search, and the number of events that it started from.
    pub thinking: Option<(usize, AbortHandle)>,
    guarded: Option<u64>,
}

impl GameActor {
    pub fn new(app: App, record: Arc<GameRecord>, play: Play) -> Self {
        let now = Instant::now();
        let quota =
            play.game.clock().map(|clock| LagQuota::new(clock.control())).unwrap_or_default();
        Self {
            app,
            record,
            play,
            chat: Vec::new(),
            presence: Presence::absent_since(now),
            turn: Stopwatch::start(now),
            lag: ByColor::from_fn(|_| quota),
            cooldown: ByColor::default(),
            sync: PeerSync::default(),
            lost_write_race: false,
            thinking: None,
            guarded: None,
        }
    }

    /// Gives the players time to find the server again.
    pub fn recovering(mut self) -> Self {
        let now = Instant::now();
        self.turn.hold(now);
        self.sync.guess();
        self.presence = Presence::absent_since(now + RECOVERY);
        self.presence.chat_unread = true;
        self
    }

    pub async fn load(app: &App, id: GameId) -> Result<Box<Self>> {
        let (record, play) = load(app, id).await?;
        let mut actor = Box::new(Self::new(app.clone(), note(app, record, &play), play));
        actor.presence.chat_unread = true;
        actor.sync.guess();
        Ok(actor)
    }

    /// Writes `event`, which came about at `at`, and then tells everyone. If the write fails, nothing has happened.
    pub async fn commit(&mut self, event: Event, at: Instant) -> Result<()> {
        let (known, plies, was_over) =
            (self.play.events().len(), self.play.game.plies(), self.play.end.is_some());
        self.play.advance(event)?;
        let finish = if was_over { None } else { self.finish() };
        let ends = finish.is_some();
        let (events, news) = (&self.play.events()[known..], self.news_of(known));
        let append = self.app.store.append(self.record.id, known as u32 + 1, events, finish, news);
        match self.app.metrics.commit(append, self.play.game.plies() > plies).await {
            Ok(rating_change) if ends => self.conclude(rating_change),
            Ok(_) => {}
            Err(error) => return self.undo(known, error, at).await,
        }
        if self.play.game.plies() != plies {
            self.turn = Stopwatch::start(Instant::now());
            self.sync.know();
        }
        self.guard_position();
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
        self.turn.hold(at);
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
        let (record, play) = load(&self.app, self.record.id).await?;
        let unknown = play.events().get(self.play.events().len()..);
        if unknown.is_none_or(|events| events.iter().any(starts_turn)) {
            self.turn = Stopwatch::start(Instant::now());
            self.sync.guess();
        }
        (self.record, self.play) = (note(&self.app, record, &play), play);
        self.start_afresh();
        Ok(())
    }

    fn finish(&self) -> Option<Box<Finish>> {
        let (game, terms) = (&self.play.game, &self.record.terms);
        let summary = Summary {
            end: self.play.end?,
            plies: game.plies() as u32,
            fen: game.position().fen(),
            ended_at: store::now(),
        };
        Some(Box::new(Finish {
            game: self.record.id,
            users: ByColor::from_fn(|color| self.record.user(color)),
            speed: terms.speed,
            summary,
            rate: terms.rated.then_some(profiles::rate),
        }))
    }

    pub fn conclude(&mut self, rating_change: Option<ByColor<i32>>) {
        if let Some(end) = &mut self.play.end {
            end.rating_change = rating_change;
        }
        note_end(&self.app, &self.record);
    }

    fn guard_position(&mut self) {
        let secret = self.record.terms.rated
            && self.play.end.is_none()
            && self.play.game.plies() > OPENING_PLIES;
        let guarded = secret.then(|| guard_key(self.play.game.position()));
        if guarded != self.guarded {
            self.app.games.move_guard(std::mem::replace(&mut self.guarded, guarded), guarded);
        }
    }

    /// Starts and stops the computer's search as the game changes.
    pub fn follow_position(&mut self, handle: &GameHandle) {
        self.guard_position();
        let number = self.play.events().len();
        if let Some((_, search)) = self.thinking.take_if(|(from, _)| *from != number) {
            search.abort();
        }
        let opponent = self.record.terms.seats[self.play.turn()].computer;
        let Some(opponent) =
            opponent.filter(|_| self.thinking.is_none() && self.play.end.is_none())
        else {
            return;
        };
        // A held clock means that the last write failed or that the server has only just started.
        let pause = self.turn.held_for(Instant::now()).min(RETRY) + self.failover_delay();
        let (app, game, handle) = (self.app.clone(), self.play.game.clone(), handle.clone());
        let search = tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            while !app.games.is_halted() {
                match computer::choose_move(&app, opponent, game.clone()).await {
                    Ok((mv, spent)) => {
                        return handle.post(Command::ComputerMove { number, mv, spent }, None);
                    }
                    Err(_) => tokio::time::sleep(RETRY).await,
                }
            }
        });
        self.thinking = Some((number, search.abort_handle()));
    }
}

/// Brings this server's list of unfinished games into line with a game that has just been read.
fn note(app: &App, record: GameRecord, play: &Play) -> Arc<GameRecord> {
    if play.end.is_none() {
        return enter(app, record);
    }
    note_end(app, &record);
    Arc::new(record)
}

fn note_end(app: &App, record: &GameRecord) {
    if app.games.finish(record) {
        for user in Color::ALL.into_iter().filter_map(|color| record.user(color)) {
            app.feeds.tell(user, || SiteMessage::GameEnded { id: record.id });
        }
    }
}
