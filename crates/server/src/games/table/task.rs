//! A table's task, which takes one letter at a time.

use std::pin::pin;

use tabiya_store::GameId;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::host::Host;
use super::{Command, Letter, Table};
use crate::Result;
use crate::app::App;
use crate::protocol::ProblemKind;

/// How often a request is considered afresh when another server has written first.
const TRIES: usize = 4;

type Mailbox = mpsc::UnboundedReceiver<Letter>;

pub(super) async fn run(
    app: App,
    id: GameId,
    host: Option<Box<Host>>,
    table: Table,
    mut mailbox: Mailbox,
) {
    let opened = match host {
        Some(host) => Some((host, table)),
        None => {
            drop(table);
            Box::pin(open(&app, id, &mut mailbox)).await
        }
    };
    if let Some((mut host, table)) = opened {
        host.serve(table, &mut mailbox).await;
    }
    app.games.clear_table(id);
}

/// Loads the game for the first letter. If it is not there, it may be by the next.
async fn open(app: &App, id: GameId, mailbox: &mut Mailbox) -> Option<(Box<Host>, Table)> {
    loop {
        let letter = mailbox.recv().await?;
        match Host::load(app, id).await {
            Ok(mut host) => {
                let table = letter.table.clone();
                host.read(letter).await;
                return Some((host, table));
            }
            Err(problem) if problem.kind == ProblemKind::Unavailable => {
                letter.answer(app, Err(problem.clone()));
                while let Ok(letter) = mailbox.try_recv() {
                    letter.answer(app, Err(problem.clone()));
                }
            }
            Err(problem) => letter.answer(app, Err(problem)),
        }
    }
}

impl Letter {
    fn answer(self, app: &App, answer: Result<()>) {
        if answer.is_err() && matches!(*self.command, Command::Notice(_)) {
            app.cluster.doubt();
        }
        self.reply.map(|reply| reply.send(answer));
    }

    /// Goes to the back of the queue, behind the news, with the time at which it first came.
    async fn await_news(self, app: App) {
        match app.cluster.catch_up().await {
            Ok(()) => drop(self.table.clone().0.send(self)),
            Err(problem) => self.answer(&app, Err(problem)),
        }
    }
}

impl Host {
    async fn serve(&mut self, table: Table, mailbox: &mut Mailbox) {
        let mut held = Some(table);
        let mut timer = pin!(sleep_until(Instant::now()));
        loop {
            let wake_at = self.wake_at();
            if let Some(table) = &held {
                self.follow_position(table);
            }
            match wake_at {
                Some(at) => timer.as_mut().reset(at),
                None if self.sharing.paused || self.audience.has_any_elsewhere() => {}
                None => held = None,
            }
            tokio::select! {
                biased;
                letter = mailbox.recv() => {
                    let Some(letter) = letter else { return };
                    held = Some(letter.table.clone());
                    // Boxed, so that a waiting game does not hold the room for its largest request.
                    Box::pin(self.read(letter)).await;
                }
                () = &mut timer, if wake_at.is_some() => Box::pin(self.wake()).await,
            }
        }
    }

    async fn read(&mut self, letter: Letter) {
        if matches!(*letter.command, Command::Move(..) | Command::Act(..))
            && (self.sharing.paused || !self.app.cluster.is_current(letter.sent_at))
        {
            return drop(tokio::spawn(letter.await_news(self.app.clone())));
        }
        self.outrun = false;
        let answer = self.obey(*letter.command, letter.sent_at).await;
        letter.reply.map(|reply| reply.send(answer));
    }

    async fn obey(&mut self, command: Command, at: Instant) -> Result<()> {
        match command {
            Command::Move(user, request) => {
                for _ in 1..TRIES {
                    match self.make_move(user, &request, at).await {
                        Err(_) if std::mem::take(&mut self.outrun) => {}
                        answer => return answer,
                    }
                }
                self.make_move(user, &request, at).await?;
            }
            Command::Act(user, request) => {
                for _ in 1..TRIES {
                    match self.act(user, request, at).await {
                        Err(_) if std::mem::take(&mut self.outrun) => {}
                        answer => return answer,
                    }
                }
                self.act(user, request, at).await?;
            }
            Command::Chat(user, text) => self.say(user, &text).await?,
            Command::Join(user, reader) => self.join(user, reader).await?,
            Command::ComputerMove { number, mv, spent } if number == self.play.events().len() => {
                self.thinking = None;
                self.commit_move(None, mv, spent, at).await?;
            }
            Command::ComputerMove { .. } => {}
            Command::Left => self.count_heads(),
            Command::Refresh => self.reload().await?,
            Command::Notice(notice) => {
                self.notice(notice).await.inspect_err(|_| self.app.cluster.doubt())?
            }
            Command::Look(look) => {
                self.read_chat().await?;
                look(self);
            }
        }
        Ok(())
    }
}
