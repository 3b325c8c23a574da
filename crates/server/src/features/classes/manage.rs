//! A class as a whole: making, showing, changing and deleting it, and its teachers.

use std::collections::HashMap;

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tabiya_i18n::Language;
use tabiya_store::{Class, ClassChange, ClassId, Pupil, Store, User};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::Classes;
use super::access::{Member, Teacher};
use crate::Result;
use crate::games::departure;
use crate::platform::http::{Account, Body, DONE, Path, Player};
use crate::platform::{limits, random};

#[derive(Serialize, TS)]
pub struct ListedClass {
    id: ClassId,
    name: String,
    archived: bool,
}

#[derive(Serialize, TS)]
pub struct ClassView {
    id: ClassId,
    name: String,
    chat: bool,
    language: Option<String>,
    archived: bool,
    /// The viewer does.
    teaches: bool,
    teachers: Vec<String>,
    pupils: Vec<PupilView>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PupilView {
    name: String,
    /// Only for teachers.
    real_name: Option<String>,
    /// Has a page open.
    present: bool,
    /// At the speed that they have played most.
    rating: i32,
}

#[derive(Deserialize, TS)]
pub struct NewClass {
    name: String,
}

pub async fn list(classes: Classes, Player(user): Player) -> Result<Json<Vec<ListedClass>>> {
    let own = classes.store.classes_of(user.id).await?.into_iter();
    Ok(Json(
        own.map(|it| ListedClass { id: it.id, name: it.name, archived: it.archived }).collect(),
    ))
}

pub async fn create(
    classes: Classes,
    Account(login): Account,
    Body(new): Body<NewClass>,
) -> Result<Json<ListedClass>> {
    require!(login.user.may_teach(), Forbidden, "class-needs-teacher");
    let name = class_name(&new.name)?;
    let id = add(&classes.store, &name, &login.user).await?;
    classes.classes_changed().await?;
    Ok(Json(ListedClass { id, name, archived: false }))
}

/// `name` is from [`class_name`].
pub(super) async fn add(store: &Store, name: &str, teacher: &User) -> Result<ClassId> {
    let (id, limit) = (random::game_id()?, limits::CLASSES_A_TEACHER);
    require!(store.classes_of(teacher.id).await?.len() < limit, TooMany, "class-too-many", limit);
    store.add_class(id, name, teacher.id).await?;
    Ok(id)
}

pub(super) fn class_name(typed: &str) -> Result<String> {
    let name: String = Vec::from_iter(typed.split_whitespace()).join(" ").nfc().collect();
    let limit = limits::NAME_CHARACTERS;
    let fits = (1..=limit).contains(&name.chars().count()) && !name.contains(char::is_control);
    require!(fits, Invalid, "class-name-form", limit);
    Ok(name)
}

pub async fn view(classes: Classes, member: Member) -> Result<Json<ClassView>> {
    let Member { user: viewer, class, teaches } = member;
    let ratings: HashMap<_, _> = classes.store.class_ratings(class.id).await?.into_iter().collect();
    let pupil = |Pupil { user, .. }| PupilView {
        real_name: classes.roster.real_name(Some(viewer.id), user.id),
        present: classes.connections.is_online(user.id),
        rating: ratings.get(&user.id).copied().unwrap_or(user.first_rating()).points(),
        name: user.name,
    };
    let pupils = classes.store.pupils(class.id).await?.into_iter().map(pupil).collect();
    let teachers = classes.store.teachers(class.id).await?.into_iter().map(|it| it.name).collect();
    let Class { id, name, chat, language, archived } = class;
    Ok(Json(ClassView { id, name, chat, language, archived, teaches, teachers, pupils }))
}

pub async fn change(
    classes: Classes,
    Teacher { class, .. }: Teacher,
    Body(change): Body<ClassChange>,
) -> Result<StatusCode> {
    let (name, archived) = (change.name.as_deref().map(class_name).transpose()?, change.archived);
    let is_known = |code: &str| code.is_empty() || Language::all().any(|it| it.code() == code);
    require!(change.language.as_deref().is_none_or(is_known), Invalid, "class-unknown-language");
    classes.store.change_class(class.id, ClassChange { name, ..change }).await?;
    classes.classes_changed().await?;
    if archived == Some(true) {
        for pupil in classes.store.pupils(class.id).await? {
            departure::shut_out(&classes.games, pupil.user.id).await?;
        }
    }
    Ok(DONE)
}

/// With its pupils. That it must be archived first is the guard against a slip.
pub async fn delete(classes: Classes, Teacher { class, .. }: Teacher) -> Result<StatusCode> {
    require!(class.archived, Conflict, "class-archive-first");
    for pupil in classes.store.pupils(class.id).await? {
        departure::remove(&classes.games, pupil.user.id).await?;
    }
    classes.store.delete_class(class.id).await?;
    departure::erase(&classes).await;
    classes.classes_changed().await.map(|()| DONE)
}

pub async fn add_teacher(
    classes: Classes,
    Teacher { user, class }: Teacher,
    Path((_, name)): Path<(ClassId, String)>,
) -> Result<StatusCode> {
    let colleague = classes.user_named(Some(user.id), name.trim()).await?;
    require!(!colleague.guest && colleague.class.is_none(), Invalid, "class-teacher-needs-account");
    classes.store.add_teacher(class.id, colleague.id).await?;
    classes.classes_changed().await.map(|()| DONE)
}

pub async fn remove_teacher(
    classes: Classes,
    Teacher { user, class }: Teacher,
    Path((_, name)): Path<(ClassId, String)>,
) -> Result<StatusCode> {
    let colleague = classes.user_named(Some(user.id), &name).await?.id;
    if classes.roster.teaches(colleague, class.id) {
        let is_removed = classes.store.remove_teacher(class.id, colleague).await?;
        require!(is_removed, Conflict, "class-last-teacher");
        classes.classes_changed().await?;
        // They may be watching a game of the class.
        classes.connections.revoke(colleague, |_| true);
    }
    Ok(DONE)
}
