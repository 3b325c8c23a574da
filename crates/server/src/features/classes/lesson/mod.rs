//! The lesson: a round of games, the wall of boards, pausing them, and asking the class.
//!
//! The teacher's pages keep asking for the whole lesson. Pupils are told only that something has changed, and ask
//! where they should be, as they also do whenever they connect.

mod pairing;
mod protocol;
mod question;
mod round;
mod wall;

use axum::Json;
use futures_util::future::join_all;
use tabiya_store::{ClassId, Source, UserId, now};

use self::protocol::{ClassLesson, Summons};
use super::Classes;
use super::access::Teacher;
use crate::Result;
use crate::games::GameHandle;
use crate::platform::http::{Player, Routes};
use crate::protocol::SiteMessage;

/// After this a question is over, and a round no longer draws its pupils from other pages.
const LESSON_MS: i64 = 2 * 3_600_000;

pub fn routes() -> Routes<Classes> {
    Routes::new()
        .post("lesson.pair", "/classes/{class}/lesson/round", round::pair)
        .delete("lesson.endGames", "/classes/{class}/lesson/round", round::end)
        .post("lesson.pause", "/classes/{class}/lesson/pause", round::pause)
        .delete("lesson.resume", "/classes/{class}/lesson/pause", round::resume)
        .post("lesson.ask", "/classes/{class}/lesson/question", question::ask)
        .delete("lesson.endQuestion", "/classes/{class}/lesson/question", question::end)
        .run_to_end()
        .put("lesson.reveal", "/classes/{class}/lesson/question", question::reveal)
        .get("lesson.view", "/classes/{class}/lesson", view)
        .post("lesson.line", "/classes/{class}/line", question::line)
        .get("lesson.summons", "/me/summons", summons)
        .get("lesson.question", "/me/question", question::own)
        .post("lesson.answer", "/me/question/{id}", question::answer)
}

async fn view(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    let (class, store) = (teacher.class.id, &classes.store);
    let (pupils, round) = (store.pupils(class).await?, store.lesson_round(class).await?);
    let names = |wanted: fn(&Classes, UserId) -> bool| {
        let users = pupils.iter().map(|pupil| &pupil.user);
        users.filter(|user| wanted(&classes, user.id)).map(|user| user.name.clone()).collect()
    };
    Ok(Json(ClassLesson {
        present: names(|classes, pupil| classes.connections.is_online(pupil)),
        playing: names(round::is_playing),
        boards: wall::boards(&classes, &teacher, round.as_ref()).await?,
        question: question::tally(&classes, class).await?,
        round: round.as_ref().map_or(0, |round| round.number),
        setup: round.map(|round| round.setup),
    }))
}

async fn summons(classes: Classes, Player(user): Player) -> Result<Json<Option<Summons>>> {
    let Some(class) = user.class else { return Ok(Json(None)) };
    let (games, since) = (classes.games.of(user.id), now() - LESSON_MS);
    if let Some(question) = classes.store.question(class, since).await? {
        // A clock that the teacher could not stop comes first.
        let mut timed = games.iter().filter(|game| round::is_urgent(game));
        if timed.all(|game| wall::may_pause(&classes, class, game)) {
            return Ok(Json(Some(Summons::Question(question.id))));
        }
    }
    let is_on = classes.store.lesson_round(class).await?.is_some_and(|it| it.called_at > since);
    let game = games.iter().rfind(|game| is_on && game.terms.source == Source::Lesson);
    Ok(Json(game.map(|game| Summons::Game(game.id))))
}

/// Has the pupils ask for their [`summons`], and answers the teacher.
async fn announce(classes: Classes, teacher: Teacher) -> Result<Json<ClassLesson>> {
    for pupil in classes.store.pupils(teacher.class.id).await? {
        classes.tell(pupil.user.id, SiteMessage::Lesson);
    }
    view(classes, teacher).await
}

async fn set_paused(classes: &Classes, class: ClassId, on: bool) -> Result<()> {
    let mut games = wall::unfinished(classes, class).await?;
    games.retain(|game| wall::may_pause(classes, class, game));
    let handles = Vec::from_iter(games.iter().map(|it| GameHandle::open(&classes.games, it.id)));
    let done = join_all(Vec::from_iter(handles.iter().map(|it| it.set_paused(on)))).await;
    done.into_iter().collect()
}
