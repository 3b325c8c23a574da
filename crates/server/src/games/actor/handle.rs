//! The handle by which everything else reaches a game's actor.

use std::sync::Arc;
use std::time::Duration;

use tabiya_rules::Letters;
use tabiya_store::{GameId, GameRecord, UserId};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::{GameActor, Notice, task};
use crate::Result;
use crate::games::computer::Answer;
use crate::games::{Games, Play, ensure_may_watch};
use crate::platform::limits;
use crate::protocol::{Action, ClockView, GameMessage, GameView, Problem};

/// The mailbox needs no bound, because each holder waits for one answer before it asks again.
#[derive(Clone)]
pub struct GameHandle(pub(super) mpsc::UnboundedSender<QueuedCommand>);

pub struct WeakHandle(mpsc::WeakUnboundedSender<QueuedCommand>);

#[derive(Default)]
pub struct MoveRequest {
    /// A move that comes again with the same id is applied once.
    pub id: Option<u32>,
    /// How many moves the sender knew of.
    pub ply: Option<u32>,
    pub text: String,
    pub letters: Letters,
    /// How long the player says that they thought.
    pub think: Option<Duration>,
    /// The connection's lag, as the server measured it.
    pub round_trip: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct ActionRequest {
    pub id: Option<u32>,
    pub ply: Option<u32>,
    pub action: Action,
}

impl ActionRequest {
    pub fn new(action: Action) -> Self {
        Self { id: None, ply: None, action }
    }
}

pub(super) struct QueuedCommand {
    pub command: Box<Command>,
    /// A move is timed from here, so that waiting for the task costs its player nothing.
    pub sent_at: Instant,
    /// Keeps the actor open until the command is dealt with, so that no second task can load the game meanwhile.
    pub handle: GameHandle,
    pub reply: Option<oneshot::Sender<Result<()>>>,
}

pub(super) enum Command {
    Move(UserId, MoveRequest),
    Act(UserId, ActionRequest),
    Chat(UserId, Option<u32>, String),
    /// The computer's answer to the position after this many events.
    Computer {
        number: usize,
        answer: Answer,
    },
    Join(Option<UserId>, mpsc::Sender<GameMessage>),
    Left,
    CallOff,
    Pause(bool),
    Refresh,
    Notice(Notice),
    Look(Box<dyn FnOnce(&GameActor) + Send>),
}

/// One viewer's presence at a game. Its first message is a snapshot, and it ends if the viewer falls behind.
pub struct Watch {
    pub messages: mpsc::Receiver<GameMessage>,
    handle: GameHandle,
}

impl GameHandle {
    /// If there is no such game, every request says so.
    pub fn open(games: &Games, id: GameId) -> Self {
        Self::spawn(games, id, None)
    }

    pub fn begin(games: &Games, record: Arc<GameRecord>, play: Play) {
        Self::spawn(games, record.id, Some(GameActor::new(games.clone(), record, play)));
    }

    pub fn resume(games: &Games, record: Arc<GameRecord>, play: Play) {
        Self::spawn(
            games,
            record.id,
            Some(GameActor::new(games.clone(), record, play).recovering()),
        );
    }

    fn spawn(games: &Games, id: GameId, actor: Option<GameActor>) -> Self {
        games.handle(id, || {
            let (sender, mailbox) = mpsc::unbounded_channel();
            tokio::spawn(task::run(
                games.clone(),
                id,
                actor.map(Box::new),
                Self(sender.clone()),
                mailbox,
            ));
            Self(sender)
        })
    }

    /// Returns once the move is on disk.
    pub async fn play(&self, user: UserId, request: MoveRequest) -> Result<()> {
        self.ask(Command::Move(user, request)).await
    }

    pub async fn act(&self, user: UserId, request: ActionRequest) -> Result<()> {
        self.ask(Command::Act(user, request)).await
    }

    pub async fn chat(&self, user: UserId, id: Option<u32>, text: String) -> Result<()> {
        self.ask(Command::Chat(user, id, text)).await
    }

    pub async fn watch(&self, user: Option<UserId>) -> Result<Watch> {
        let (sender, messages) = mpsc::channel(limits::BACKLOG);
        let watch = Watch { messages, handle: self.clone() };
        self.ask(Command::Join(user, sender)).await.map(|()| watch)
    }

    pub async fn view(&self, user: Option<UserId>) -> Result<GameView> {
        let view = move |actor: &GameActor| {
            ensure_may_watch(&actor.games, &actor.record, &actor.play, user)
                .map(|()| actor.view(user))
        };
        self.look(view).await?
    }

    /// Reads something from the game as it stands.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&GameRecord, &Play) -> T + Send + 'static,
    ) -> Result<T> {
        self.look(|actor| read(&actor.record, &actor.play)).await
    }

    /// Aborts the game however far it has come, unless it is over.
    pub async fn call_off(&self) -> Result<()> {
        self.ask(Command::CallOff).await
    }

    /// Stops the clocks and all moves, or lets them go on.
    pub async fn set_paused(&self, on: bool) -> Result<()> {
        self.ask(Command::Pause(on)).await
    }

    /// As [`Self::read`], with the clocks.
    pub async fn glance<T: Send + 'static>(
        &self,
        read: impl FnOnce(&GameRecord, &Play, Option<ClockView>) -> T + Send + 'static,
    ) -> Result<T> {
        self.look(|it| read(&it.record, &it.play, it.clock_view(None, Instant::now()))).await
    }

    pub async fn refresh(&self) -> Result<()> {
        self.ask(Command::Refresh).await
    }

    /// The notice is posted at once, in order. Waiting for it to be dealt with is optional.
    pub fn notify(&self, notice: Notice) -> impl Future<Output = ()> + Send + use<> {
        let (reply, answer) = oneshot::channel();
        self.post(Command::Notice(notice), Some(reply));
        async { drop(answer.await) }
    }

    pub fn downgrade(&self) -> WeakHandle {
        WeakHandle(self.0.downgrade())
    }

    async fn look<T: Send + 'static>(
        &self,
        look: impl FnOnce(&GameActor) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, seen) = oneshot::channel();
        self.ask(Command::Look(Box::new(|actor| drop(reply.send(look(actor)))))).await?;
        seen.await.map_err(|_| closed())
    }

    async fn ask(&self, command: Command) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        self.post(command, Some(reply));
        answer.await.map_err(|_| closed())?
    }

    pub(super) fn post(&self, command: Command, reply: Option<oneshot::Sender<Result<()>>>) {
        drop(self.0.send(QueuedCommand {
            command: Box::new(command),
            sent_at: Instant::now(),
            handle: self.clone(),
            reply,
        }));
    }
}

impl WeakHandle {
    pub fn upgrade(&self) -> Option<GameHandle> {
        self.0.upgrade().filter(|sender| !sender.is_closed()).map(GameHandle)
    }

    pub fn is_closed(&self) -> bool {
        self.upgrade().is_none()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.messages.close();
        self.handle.post(Command::Left, None);
    }
}

fn closed() -> Problem {
    problem!(Unavailable, "game-unreachable")
}
