//! The owner gives rights to a person, a class or whoever has the link.

use axum::Json;
use axum::http::StatusCode;
use tabiya_store::{Grantee, Share, UserId};

use crate::Result;
use crate::features::practice::access::Boards;
use crate::platform::http::{Body, DONE, Path, Player, Site};
use crate::platform::limits;
use crate::protocol::{ShareChange, SharedWith, StudyRight, StudyShare, StudySharing};

pub(super) async fn view(
    boards: Boards,
    Player(user): Player,
    site: Site,
    Path(id): Path<String>,
) -> Result<Json<StudySharing>> {
    let link = boards.open(&id, StudyRight::Own).await?.study.link;
    let given = boards.store.shares(&id).await?;
    let mut shares = Vec::new();
    for class in boards.store.classes_of(user.id).await? {
        let is_shared = given.iter().any(|share| share.with == Grantee::Class(class.id));
        if !is_shared && !class.archived && boards.roster.teaches(user.id, class.id) {
            shares.push(StudyShare {
                with: SharedWith::Class { id: class.id },
                name: class.name,
                right: None,
            });
        }
    }
    shares.extend(given.into_iter().filter_map(|Share { with, name, right }| {
        let with = match with {
            Grantee::Class(id) => SharedWith::Class { id },
            Grantee::User(other) if boards.roster.may_see(Some(user.id), other) => {
                SharedWith::Person { name: name.clone() }
            }
            _ => return None,
        };
        Some(StudyShare { with, name, right: Some(right) })
    }));
    // A row must not jump when its right changes.
    shares.sort_by_key(|it| (matches!(it.with, SharedWith::Person { .. }), it.name.to_lowercase()));
    Ok(Json(StudySharing {
        url: format!("{}/study/{id}", site.url),
        local_only: site.local_only,
        link,
        shares,
    }))
}

pub(super) async fn change(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
    Body(ShareChange { with, right }): Body<ShareChange>,
) -> Result<StatusCode> {
    boards.open(&id, StudyRight::Own).await?;
    let with = match with {
        SharedWith::Person { name } => {
            Grantee::User(boards.user_named(Some(user.id), name.trim()).await?.id)
        }
        SharedWith::Class { id } => Grantee::Class(id),
        SharedWith::Link => Grantee::Link,
    };
    if right.is_some() {
        ensure_may_give(&boards, user.id, &id, with).await?;
    }
    boards.store.share(&id, with, right).await?;
    boards.tell_change(&id);
    Ok(DONE)
}

async fn ensure_may_give(boards: &Boards, owner: UserId, study: &str, with: Grantee) -> Result<()> {
    match with {
        Grantee::User(other) => {
            require!(other != owner, Invalid, "study-share-self");
            require!(boards.roster.may_meet(owner, other), Forbidden, "study-share-outside");
        }
        Grantee::Class(class) => {
            require!(boards.roster.teaches(owner, class), Forbidden, "study-share-class");
        }
        Grantee::Link => return Ok(()),
    }
    let (shares, limit) = (boards.store.shares(study).await?, limits::SHARES_A_STUDY);
    let others = shares.iter().filter(|share| share.with != with).count();
    require!(others < limit, TooMany, "study-too-many-shares", limit);
    Ok(())
}

/// Gives up what was shared with the asker by name.
pub(super) async fn leave(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    boards.open(&id, StudyRight::Read).await?;
    boards.store.share(&id, Grantee::User(user.id), None).await?;
    boards.tell_change(&id);
    let study = boards.store.study(Some(user.id), &id).await?;
    require!(study.is_none_or(|it| it.granted.is_none()), Conflict, "study-stays-shared");
    Ok(DONE)
}
