//! The socket of an open study. It says what has changed and which place is being presented; edits go by HTTP.
//!
//! Nothing about a presenter is stored. Their socket repeats its place for each newcomer, on whichever server.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store::UserId;
use tokio::sync::broadcast;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::features::practice::Practice;
use crate::features::practice::access::Boards;
use crate::lock;
use crate::platform::http::{Heard, Path, Socket, Upgrade};
use crate::platform::{Subscribers, Topic, limits};
use crate::protocol::{Presenter, Problem, StudyMessage, StudyRequest, StudyRight, StudyView};

/// A right can also end without news of the study, as when a pupil leaves a class.
const BETWEEN_LOOKS: Duration = Duration::from_secs(10);

/// By study.
#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, broadcast::Sender<News>>>);

#[derive(Clone, Serialize, Deserialize)]
enum News {
    /// Its name, its chapters or who shares it.
    Changed,
    Edited {
        chapter: String,
        revision: u32,
    },
    Joined,
    Presents(Presentation),
    Stopped {
        socket: u32,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Presentation {
    socket: u32,
    user: UserId,
    name: String,
    chapter: String,
    path: String,
}

#[derive(Serialize, Deserialize)]
struct StudyNews(String, News);

impl Topic for StudyNews {
    const NAME: &str = "study";
}

pub fn subscribe(practice: &Practice, to: &mut Subscribers) {
    to.add(practice, |practice, StudyNews(study, news)| {
        if let Some(room) = lock(&practice.rooms.0).get(study) {
            let _ = room.send(news.clone());
        }
    });
}

impl Rooms {
    fn enter(&self, study: &str) -> broadcast::Receiver<News> {
        let room = || broadcast::Sender::new(4 * limits::BACKLOG);
        lock(&self.0).entry(study.to_owned()).or_insert_with(room).subscribe()
    }

    pub fn prune(&self) {
        lock(&self.0).retain(|_, room| room.receiver_count() > 0);
    }
}

impl Practice {
    pub(super) fn tell_change(&self, study: &str) {
        self.bus.publish(StudyNews(study.to_owned(), News::Changed));
    }

    pub fn tell_edit(&self, study: String, chapter: String, revision: u32) {
        self.bus.publish(StudyNews(study, News::Edited { chapter, revision }));
    }
}

/// One tab that has the study open.
struct Onlooker {
    boards: Boards,
    study: String,
    id: u32,
    view: Option<StudyView>,
    presentation: Option<Presentation>,
    has_presented: bool,
}

pub(super) async fn open(
    boards: Boards,
    Path(study): Path<String>,
    upgrade: Upgrade<StudyRequest, StudyMessage>,
) -> Response {
    let id = fastrand::u32(..);
    let mut onlooker =
        Onlooker { boards, study, id, view: None, presentation: None, has_presented: false };
    upgrade.accept(refusal, move |socket, _| async move {
        onlooker.talk(socket).await;
        onlooker.stop();
        None
    })
}

fn refusal(problem: Problem) -> StudyMessage {
    StudyMessage::Refused { problem }
}

impl Onlooker {
    async fn talk(&mut self, mut socket: Socket<StudyRequest>) -> Option<()> {
        if let Err(problem) = self.boards.open(&self.study, StudyRight::Read).await {
            return socket.close_with(&refusal(problem)).await;
        }
        // Entered before the first look, so that no change falls between the two.
        let mut room = self.boards.rooms.enter(&self.study);
        match self.look().await {
            Ok(view) => socket.queue(&view?).await?,
            Err(problem) => return socket.close_with(&refusal(problem)).await,
        }
        socket.send(&self.presenter()).await?;
        self.tell(News::Joined);
        let mut looks = interval_at(Instant::now() + BETWEEN_LOOKS, BETWEEN_LOOKS);
        looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let message = tokio::select! {
                biased;
                _ = looks.tick() => self.look().await,
                // One who falls behind is dropped, and heals by connecting again.
                news = room.recv() => self.hear(news.ok()?).await,
                heard = socket.hear() => match heard? {
                    Heard::Request(request) => Ok(self.obey(request)),
                    Heard::Unreadable(problem) => Ok(Some(refusal(problem))),
                    Heard::Excess(problem) => Err(problem),
                    Heard::Silence => socket.ping().await.map(|()| Ok(None))?,
                },
            };
            match message {
                Ok(Some(message)) => socket.send(&message).await?,
                Ok(None) => {}
                Err(problem) => return socket.close_with(&refusal(problem)).await,
            }
        }
    }

    async fn look(&mut self) -> crate::Result<Option<StudyMessage>> {
        let study = self.boards.study_view(&self.study).await?;
        if study.about.right < StudyRight::Edit {
            self.stop();
        }
        let is_news = self.view.replace(study.clone()).as_ref() != Some(&study);
        Ok(is_news.then_some(StudyMessage::Study { study }))
    }

    async fn hear(&mut self, news: News) -> crate::Result<Option<StudyMessage>> {
        let before = self.presentation.clone();
        match news {
            News::Changed => return self.look().await,
            News::Edited { chapter, revision } => {
                return Ok(Some(StudyMessage::Edited { chapter, revision }));
            }
            News::Joined => {
                if let Some(own) =
                    before.clone().filter(|it| self.has_presented && it.socket == self.id)
                {
                    self.tell(News::Presents(own));
                }
            }
            News::Presents(presentation) => self.presentation = Some(presentation),
            News::Stopped { socket } => _ = self.presentation.take_if(|it| it.socket == socket),
        }
        Ok((self.presentation != before).then(|| self.presenter()))
    }

    fn obey(&mut self, request: StudyRequest) -> Option<StudyMessage> {
        let may_present = self.view.as_ref().is_some_and(|it| it.about.right >= StudyRight::Edit);
        let login = self.boards.caller.login.as_ref().filter(|_| may_present);
        match (request, login.map(|it| (it.user.id, it.user.name.clone()))) {
            (StudyRequest::Ping, _) => return Some(StudyMessage::Pong),
            (StudyRequest::Stop, _) => self.stop(),
            (StudyRequest::Present { .. }, None) => {
                return Some(refusal(problem!(Forbidden, "study-read-only")));
            }
            (StudyRequest::Present { chapter, path }, Some((user, name))) => {
                self.has_presented = true;
                self.tell(News::Presents(Presentation {
                    socket: self.id,
                    user,
                    name,
                    chapter,
                    path,
                }));
            }
        }
        None
    }

    fn stop(&mut self) {
        if std::mem::take(&mut self.has_presented) {
            self.tell(News::Stopped { socket: self.id });
        }
    }

    fn tell(&self, news: News) {
        self.boards.bus.publish(StudyNews(self.study.clone(), news));
    }

    fn presenter(&self) -> StudyMessage {
        let view = |Presentation { socket, user, name, chapter, path }| Presenter {
            name: self.boards.roster.may_see(self.boards.user(), user).then_some(name),
            is_this_tab: socket == self.id,
            chapter,
            path,
        };
        StudyMessage::Presenter { presenter: self.presentation.clone().map(view) }
    }
}
