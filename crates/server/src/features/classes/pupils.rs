//! What a teacher does about single pupils.

use axum::http::StatusCode;
use serde::Deserialize;
use tabiya_store::{ClassId, Pupil, name_key};
use ts_rs::TS;

use super::access::Teacher;
use super::{Classes, enrolment, list};
use crate::Result;
use crate::games::departure;
use crate::platform::http::{Body, DONE, Path};
use crate::platform::identity::Departing;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PupilChange {
    real_name: String,
}

#[derive(Deserialize, TS)]
pub struct PupilMove {
    /// Usernames.
    pupils: Vec<String>,
    /// Another class of the same teacher.
    to: ClassId,
}

/// The pupils of the class who have these usernames, each once.
pub(super) async fn named(
    classes: &Classes,
    class: ClassId,
    names: &[String],
) -> Result<Vec<Pupil>> {
    let mut keys = Vec::from_iter(names.iter().map(|name| name_key(name)));
    keys.sort();
    keys.dedup();
    let mut pupils = classes.store.pupils(class).await?;
    pupils.retain(|pupil| keys.binary_search(&name_key(&pupil.user.name)).is_ok());
    require!(pupils.len() == keys.len(), NotFound, "class-no-such-pupil");
    Ok(pupils)
}

pub(super) async fn one(classes: &Classes, class: ClassId, name: String) -> Result<Pupil> {
    named(classes, class, &[name]).await?.pop().ok_or(problem!(NotFound, "class-no-such-pupil"))
}

pub async fn rename(
    classes: Classes,
    _: Teacher,
    Path((class, name)): Path<(ClassId, String)>,
    Body(change): Body<PupilChange>,
) -> Result<StatusCode> {
    let pupil = one(&classes, class, name).await?;
    classes.store.rename_pupil(pupil.user.id, &list::real_name(&change.real_name)?).await?;
    classes.classes_changed().await.map(|()| DONE)
}

pub async fn delete(
    classes: Classes,
    _: Teacher,
    Path((class, name)): Path<(ClassId, String)>,
) -> Result<StatusCode> {
    departure::remove(&classes.games, one(&classes, class, name).await?.user.id).await?;
    departure::erase(&classes).await;
    classes.classes_changed().await.map(|()| DONE)
}

/// They keep their cards, games and progress, and leave the challenges and tournaments of the old class.
pub async fn move_on(
    classes: Classes,
    Teacher { user, class }: Teacher,
    Body(PupilMove { pupils, to }): Body<PupilMove>,
) -> Result<StatusCode> {
    let is_own = |_: &_| to != class.id && classes.roster.teaches(user.id, to);
    let to =
        classes.store.class(to).await?.filter(is_own).ok_or(problem!(NotFound, "class-unknown"))?;
    let pupils =
        Vec::from_iter(named(&classes, class.id, &pupils).await?.iter().map(|it| it.user.id));
    enrolment::ensure_room(&classes.store, &to, pupils.len()).await?;
    classes.store.move_pupils(&pupils, to.id).await?;
    classes.classes_changed().await?;
    for pupil in pupils {
        classes.bus.announce(Departing(pupil)).done().await?;
        // Their pages connect again, and so learn of the new class.
        classes.connections.revoke(pupil, |_| true);
    }
    Ok(DONE)
}
