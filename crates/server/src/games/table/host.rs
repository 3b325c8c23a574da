//! A table's task. It takes one letter at a time, and writes each event before anyone hears of it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tabiya_store::{
    self as store, ByColor, Color, Event, Finish, GameId, GameRecord, Summary, UserId,
};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};

use super::audience::Audience;
use super::requests::Pestering;
use super::{Command, Letter, Table};
use crate::app::App;
use crate::games::registry::guard_key;
use crate::games::timing::{LagQuota, RECOVERY, Stopwatch};
use crate::games::{Play, computer, load};
use crate::protocol::SiteMessage;
use crate::{Result, profiles};

/// Up to here a position may be opening theory that anyone is studying.
const OPENING_PLIES: usize = 12;
const RETRY: Duration = Duration::from_secs(1);

pub struct Host {
    pub app: App,
    pub record: Arc<GameRecord>,
    pub play: Play,
    pub chat: Vec<(UserId, String)>,
    pub audience: Audience,
    pub turn: Stopwatch,
    pub lag: ByColor<LagQuota>,
    pub pestering: ByColor<Pestering>,
    /// The computer's search, and the number of events that it started from.
    thinking: Option<(usize, AbortHandle)>,
    guarded: Option<u64>,
}

pub(super) async fn run(
    app: App,
    id: GameId,
    host: Option<Box<Host>>,
    table: Table,
    mut mailbox: mpsc::UnboundedReceiver<Letter>,
) {
    let host = match host {
        Some(host) => Ok(host),
        None => Box::pin(Host::load(&app, id)).await,
    };
    match host {
        Ok(mut host) => host.serve(table, &mut mailbox).await,
        Err(problem) => {
            drop(table);
            while let Some(letter) = mailbox.recv().await {
                letter.reply.map(|reply| reply.send(Err(problem.clone())));
            }
        }
    }
    app.games.clear_table(id);
}

impl Host {
    pub fn new(app: App, record: Arc<GameRecord>, play: Play) -> Self {
        let now = Instant::now();
        let quota =
            play.game.clock().map(|clock| LagQuota::new(clock.control())).unwrap_or_default();
        Self {
            app,
            record,
            play,
            chat: Vec::new(),
            audience: Audience::absent_since(now),
            turn: Stopwatch::start(now),
            lag: ByColor::from_fn(|_| quota),
            pestering: ByColor::default(),
            thinking: None,
            guarded: None,
        }
    }

    /// Gives the players time to find the server again.
    pub fn recovering(mut self) -> Self {
        let now = Instant::now();
        self.turn.hold(now);
        self.audience = Audience::absent_since(now + RECOVERY);
        self.audience.chat_unread = true;
        self
    }

    async fn load(app: &App, id: GameId) -> Result<Box<Self>> {
        let (record, play) = load(app, id).await?;
        let mut host = Box::new(Self::new(app.clone(), Arc::new(record), play));
        host.audience.chat_unread = true;
        Ok(host)
    }

    async fn serve(&mut self, table: Table, mailbox: &mut mpsc::UnboundedReceiver<Letter>) {
        let mut held = Some(table);
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let wake_at = self.wake_at();
            if let Some(table) = &held {
                self.follow_position(table);
            }
            match wake_at {
                Some(at) => timer.as_mut().reset(at),
                None => held = None,
            }
            tokio::select! {
                biased;
                letter = mailbox.recv() => {
                    let Some(Letter { command, sent_at, table, reply }) = letter else { return };
                    held = Some(table);
                    // Boxed, so that a waiting game does not hold the room for its largest request.
                    let answer = Box::pin(self.obey(*command, sent_at)).await;
                    reply.map(|reply| reply.send(answer));
                }
                () = &mut timer, if wake_at.is_some() => Box::pin(self.wake()).await,
            }
        }
    }

    async fn obey(&mut self, command: Command, at: Instant) -> Result<()> {
        match command {
            Command::Move(user, request) => return self.make_move(user, request, at).await,
            Command::Act(user, request) => return self.act(user, request, at).await,
            Command::Chat(user, text) => return self.say(user, &text).await,
            Command::Join(user, reader) => return self.join(user, reader).await,
            Command::ComputerMove { number, mv, spent } if number == self.play.events().len() => {
                self.thinking = None;
                return self.commit_move(None, mv, spent, at).await;
            }
            Command::ComputerMove { .. } => {}
            Command::Left => self.count_heads(),
            Command::Refresh => self.reload().await?,
            Command::Look(look) => {
                self.read_chat().await?;
                look(self);
            }
        }
        Ok(())
    }

    /// Writes `event`, which came about at `at`, and then tells everyone. If the write fails, nothing has happened.
    pub async fn commit(&mut self, event: Event, at: Instant) -> Result<()> {
        let (known, plies, was_over) =
            (self.play.events().len(), self.play.game.plies(), self.play.end.is_some());
        self.play.advance(event)?;
        let finish = if was_over { None } else { self.finish() };
        let ends = finish.is_some();
        match self
            .app
            .store
            .append(self.record.id, known as u32 + 1, &self.play.events()[known..], finish)
            .await
        {
            Ok(rating_change) if ends => self.conclude(rating_change),
            Ok(_) => {}
            Err(error) => return self.undo(known, error, at).await,
        }
        if self.play.game.plies() != plies {
            self.turn = Stopwatch::start(Instant::now());
        }
        self.guard_position();
        self.tell_all(plies.min(self.play.game.plies()));
        Ok(())
    }

    async fn undo(&mut self, known: usize, error: store::Error, at: Instant) -> Result<()> {
        let end = self.play.end;
        self.play = Play::fold(&self.record, self.play.events()[..known].to_vec())?;
        self.play.end = self.play.end.and(end);
        // The fault is the server's, so the player does not pay for it.
        self.turn.hold(at);
        self.tell_all(self.play.game.plies());
        if matches!(error, store::Error::Conflict) {
            // An earlier write that seemed to fail must have reached the disk after all.
            self.reload().await?;
        }
        Err(error.into())
    }

    async fn reload(&mut self) -> Result<()> {
        let (record, play) = load(&self.app, self.record.id).await?;
        let newly_over = play.end.filter(|_| self.play.end.is_none());
        self.record =
            if play.end.is_none() { self.app.games.register(record) } else { Arc::new(record) };
        self.play = play;
        if let Some(end) = newly_over {
            self.conclude(end.rating_change);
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

    fn conclude(&mut self, rating_change: Option<ByColor<i32>>) {
        if let Some(end) = &mut self.play.end {
            end.rating_change = rating_change;
        }
        self.app.games.finish(&self.record);
        for user in Color::ALL.into_iter().filter_map(|color| self.record.user(color)) {
            self.app.feeds.tell(user, || SiteMessage::GameEnded { id: self.record.id });
        }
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
    fn follow_position(&mut self, table: &Table) {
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
        let pause = self.turn.held_for(Instant::now()).min(RETRY);
        let (app, game, table) = (self.app.clone(), self.play.game.clone(), table.clone());
        let search = tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            while !app.games.is_halted() {
                match computer::choose_move(&app, opponent, game.clone()).await {
                    Ok((mv, spent)) => {
                        return table.post(Command::ComputerMove { number, mv, spent }, None);
                    }
                    Err(_) => tokio::time::sleep(RETRY).await,
                }
            }
        });
        self.thinking = Some((number, search.abort_handle()));
    }
}
