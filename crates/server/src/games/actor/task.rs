//! An actor's task, which takes one command at a time.

use std::pin::pin;
use std::time::Duration;

use tabiya_store::GameId;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::GameActor;
use super::handle::{Command, GameHandle, QueuedCommand};
use crate::Result;
use crate::games::Games;
use crate::games::actions::ABORTED;
use crate::protocol::ProblemKind;

/// How often a request is considered afresh when another server has written first.
const TRIES: usize = 4;
/// How long a game stays in memory after an event, so that one without a clock or a viewer is not read for each move.
const LINGER: Duration = Duration::from_secs(60);

/// Calls a method of the actor, and again while it fails only because another server has written first.
macro_rules! until_written {
    ($actor:ident, $($call:tt)+) => {
        for tried in 1.. {
            match $actor.$($call)+.await {
                Err(_) if tried < TRIES && std::mem::take(&mut $actor.lost_write_race) => {}
                answer => return answer,
            }
        }
    };
}

type Mailbox = mpsc::UnboundedReceiver<QueuedCommand>;

pub(super) async fn run(
    games: Games,
    id: GameId,
    actor: Option<Box<GameActor>>,
    handle: GameHandle,
    mut mailbox: Mailbox,
) {
    let opened = match actor {
        Some(actor) => Some((actor, handle)),
        None => {
            drop(handle);
            Box::pin(open(&games, id, &mut mailbox)).await
        }
    };
    if let Some((mut actor, handle)) = opened {
        actor.serve(handle, &mut mailbox).await;
    }
    games.clear_handle(id);
}

/// Loads the game for the first command. If it is not there, it may be by the next.
async fn open(
    games: &Games,
    id: GameId,
    mailbox: &mut Mailbox,
) -> Option<(Box<GameActor>, GameHandle)> {
    loop {
        let queued = mailbox.recv().await?;
        match GameActor::load(games, id).await {
            Ok(mut actor) => {
                let handle = queued.handle.clone();
                actor.read(queued).await;
                return Some((actor, handle));
            }
            Err(problem) if problem.kind == ProblemKind::Unavailable => {
                queued.answer(games, Err(problem.clone()));
                while let Ok(queued) = mailbox.try_recv() {
                    queued.answer(games, Err(problem.clone()));
                }
            }
            Err(problem) => queued.answer(games, Err(problem)),
        }
    }
}

impl QueuedCommand {
    fn answer(self, games: &Games, answer: Result<()>) {
        if answer.is_err() && matches!(*self.command, Command::Notice(_)) {
            games.cluster.request_resync();
        }
        self.reply.map(|reply| reply.send(answer));
    }

    /// Goes to the back of the queue, behind the news, with the time at which it first came.
    async fn await_news(self, games: Games) {
        match games.cluster.catch_up().await {
            Ok(()) => drop(self.handle.clone().0.send(self)),
            Err(problem) => self.answer(&games, Err(problem)),
        }
    }
}

impl GameActor {
    async fn serve(&mut self, handle: GameHandle, mailbox: &mut Mailbox) {
        let mut held = Some(handle);
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let wake_at = self.wake_at();
            if let Some(handle) = &held {
                self.follow_position(handle);
            }
            let kept_until = self.last_event_at.map(|at| at + LINGER);
            let kept_until =
                kept_until.filter(|&until| self.play.end.is_none() && Instant::now() < until);
            match wake_at.or(kept_until) {
                Some(at) => timer.as_mut().reset(at),
                None if self.clock.is_paused() || self.presence.has_any_elsewhere() => {}
                None => held = None,
            }
            tokio::select! {
                biased;
                queued = mailbox.recv() => {
                    let Some(queued) = queued else { return };
                    held = Some(queued.handle.clone());
                    // Boxed, so that a waiting game does not hold the room for its largest request.
                    Box::pin(self.read(queued)).await;
                }
                () = &mut timer, if wake_at.or(kept_until).is_some() => {
                    if wake_at.is_some() {
                        Box::pin(self.wake()).await;
                    }
                }
            }
        }
    }

    async fn read(&mut self, queued: QueuedCommand) {
        self.allow_for_pauses();
        if matches!(*queued.command, Command::Move(..) | Command::Act(..) | Command::Pause(_))
            && (self.clock.is_paused() || !self.games.cluster.is_current(queued.sent_at))
        {
            return drop(tokio::spawn(queued.await_news(self.games.clone())));
        }
        self.lost_write_race = false;
        let answer = self.obey(*queued.command, queued.sent_at).await;
        queued.reply.map(|reply| reply.send(answer));
    }

    async fn call_off(&mut self, at: Instant) -> Result<()> {
        if self.play.end.is_some() { Ok(()) } else { self.commit(ABORTED.into(), at).await }
    }

    async fn obey(&mut self, command: Command, at: Instant) -> Result<()> {
        match command {
            Command::Move(user, request) => until_written!(self, make_move(user, &request, at)),
            Command::Act(user, request) => until_written!(self, act(user, request, at)),
            Command::Pause(on) => until_written!(self, set_paused(on, at)),
            Command::Chat(user, id, text) => self.say(user, id, &text).await?,
            Command::Join(user, reader) => self.join(user, reader).await?,
            Command::Computer { number, answer } if number == self.play.events().len() => {
                self.obey_computer(answer, at).await?;
            }
            Command::Computer { .. } => {}
            Command::Left => self.count_viewers(),
            Command::CallOff => until_written!(self, call_off(at)),
            Command::Refresh => self.reload().await?,
            Command::Notice(notice) => {
                self.notice(notice).await.inspect_err(|_| self.games.cluster.request_resync())?
            }
            Command::Look(look) => {
                self.read_chat().await?;
                look(self);
            }
        }
        Ok(())
    }
}
