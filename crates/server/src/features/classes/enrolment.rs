//! From a class list to accounts.

use axum::Json;
use serde::Deserialize;
use tabiya_store::{Class, ClassId, NewPupil, Store, User, name_key};
use ts_rs::TS;

use super::access::Teacher;
use super::cards::{Card, Code};
use super::list::{self, ClassList};
use super::{Classes, manage};
use crate::Result;
use crate::platform::http::{Body, Query};
use crate::platform::upload::Upload;
use crate::platform::{Work, limits, names, random};

/// For a pupil whose name has nothing that a username may hold.
const ANY_PUPIL: &str = "Pupil";

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ClassListQuery {
    encoding: Option<String>,
}

#[derive(Deserialize, TS)]
pub struct NewPupils {
    /// Real names.
    names: Vec<String>,
}

/// Changes nothing: the teacher sees what was read, and then chooses.
pub async fn read_list(
    classes: Classes,
    Teacher { user, class }: Teacher,
    Query(query): Query<ClassListQuery>,
    upload: Upload,
) -> Result<Json<ClassList>> {
    let known = real_names(&classes.store, class.id).await?;
    let read = move |_: &_| {
        let file = upload.decode(query.encoding.as_deref())?.whole()?;
        Ok(Json(ClassList { sample: file.sample, ..list::read(&file.text, &known)? }))
    };
    classes.scheduler.run(Work::ShortJob, user.id, read).await?
}

pub async fn add(
    classes: Classes,
    teacher: Teacher,
    Body(NewPupils { names }): Body<NewPupils>,
) -> Result<Json<Vec<Card>>> {
    ensure_room(&classes.store, &teacher.class, names.len()).await?;
    let names = names.iter().map(|name| list::real_name(name)).collect::<Result<Vec<_>>>()?;
    let codes = Code::draw_in_turn(&classes, &teacher, names.len()).await?;
    let cards = enrol(&classes.store, teacher.class.id, names, codes).await?;
    classes.classes_changed().await.map(|()| Json(cards))
}

/// For the command line. It blocks while it makes the codes.
pub async fn import(
    store: &Store,
    name: &str,
    teacher: &User,
    text: &str,
) -> Result<(Vec<Card>, ClassList)> {
    require!(teacher.class.is_none(), Invalid, "class-teacher-needs-account");
    let (name, own) = (manage::class_name(name)?, store.classes_of(teacher.id).await?);
    let class = own.into_iter().find(|it| !it.archived && name_key(&it.name) == name_key(&name));
    let known = match &class {
        Some(class) => real_names(store, class.id).await?,
        None => Vec::new(),
    };
    let list = list::read(text, &known)?;
    let new = list.pupils.iter().filter(|pupil| !pupil.is_known);
    let names = Vec::from_iter(new.map(|pupil| pupil.name.clone()));
    if names.is_empty() {
        return Ok((Vec::new(), list));
    }
    let id = match class {
        Some(class) => ensure_room(store, &class, names.len()).await.map(|()| class.id)?,
        None => manage::add(store, &name, teacher).await?,
    };
    store.set_teacher(teacher.id, true).await?;
    let site_id = store.site_id().await?;
    let codes = names.iter().map(|_| Code::draw(site_id)).collect::<Result<_>>()?;
    Ok((enrol(store, id, names, codes).await?, list))
}

pub(super) async fn ensure_room(store: &Store, class: &Class, more: usize) -> Result<()> {
    require!(!class.archived, Conflict, "class-archived");
    let limit = limits::PUPILS_A_CLASS;
    require!(store.pupils(class.id).await?.len() + more <= limit, TooMany, "class-full", limit);
    Ok(())
}

async fn real_names(store: &Store, class: ClassId) -> Result<Vec<String>> {
    Ok(store.pupils(class).await?.into_iter().map(|pupil| pupil.real_name).collect())
}

async fn enrol(
    store: &Store,
    class: ClassId,
    names: Vec<String>,
    codes: Vec<Code>,
) -> Result<Vec<Card>> {
    let (mut pupils, mut cards) = (Vec::new(), Vec::new());
    for (real_name, Code { text: code, hash: code_hash }) in names.into_iter().zip(codes) {
        let name = username(store, &real_name, &cards).await?;
        cards.push(Card { name: name.clone(), real_name: real_name.clone(), code });
        pupils.push(NewPupil { id: random::user_id()?, name, real_name, code_hash });
    }
    store.add_pupils(class, &pupils).await?;
    Ok(cards)
}

/// The first name and a random number, such as `Zoë47`: classmates know it, and a stranger learns little from it.
async fn username(store: &Store, real_name: &str, drawn: &[Card]) -> Result<String> {
    let first = names::normal(real_name.split(' ').next().unwrap_or_default());
    let stem = String::from_iter(first.chars().filter(|&char| names::allows(char)).take(12));
    let is_fit = !stem.is_empty() && names::check(&format!("{stem}0")).is_ok();
    let stem = if is_fit { &stem } else { ANY_PUPIL };
    // A common first name gets longer numbers.
    for least in (4..32).map(|tries| 10u32.pow(tries / 4)) {
        let name = format!("{stem}{}", fastrand::u32(least..10 * least));
        let key = name_key(&name);
        if drawn.iter().all(|card| name_key(&card.name) != key) && store.is_name_free(&name).await?
        {
            return Ok(name);
        }
    }
    Err(problem!(Conflict, "account-name-taken"))
}
