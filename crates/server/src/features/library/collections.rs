//! Listing, naming, removing and downloading collections.

use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use axum::response::Response;
use tabiya_store::{Collection, CollectionId};

use super::protocol::{CollectionChange, CollectionView, LibraryOverview};
use super::{Library, uploads};
use crate::Result;
use crate::platform::http::{Body, DONE, PGN, Path, Player, Streaming, pgn_file};
use crate::platform::{Caller, Party};

const NAME_CHARACTERS: usize = 100;

/// Reference collections are the administrators', and an API token manages nothing.
pub fn is_host(caller: &Caller) -> bool {
    caller.login.as_ref().is_some_and(|login| login.user.admin && !login.is_api_token)
}

pub fn checked_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let fits =
        (1..=NAME_CHARACTERS).contains(&name.chars().count()) && !name.contains(char::is_control);
    require!(fits, Invalid, "library-bad-name", limit = NAME_CHARACTERS);
    Ok(name)
}

pub async fn overview(library: Library, caller: Caller) -> Result<Json<LibraryOverview>> {
    // The imports are read first, so that a finished one's games are never missing from the list.
    let imports = match caller.user_id() {
        Some(user) => library.store.imports(user, is_host(&caller)).await?,
        None => Vec::new(),
    };
    let view = |Collection { id, owner, name, player, games }| {
        let player = player.filter(|name| !name.is_empty());
        CollectionView { id, name, games, reference: owner.is_none(), player }
    };
    let collections = library.store.collections(caller.user_id()).await?;
    Ok(Json(LibraryOverview {
        collections: collections.into_iter().filter(|it| it.games > 0).map(view).collect(),
        imports: imports.into_iter().map(uploads::view).collect(),
        may_add_reference: is_host(&caller),
    }))
}

async fn changeable(library: &Library, caller: &Caller, id: CollectionId) -> Result<Collection> {
    let collection = library.collection(caller.user_id(), id).await?;
    require!(collection.owner.is_some() || is_host(caller), Forbidden, "needs-admin");
    Ok(collection)
}

pub async fn change(
    library: Library,
    _: Player,
    caller: Caller,
    Path(id): Path<CollectionId>,
    Body(change): Body<CollectionChange>,
) -> Result<StatusCode> {
    let (owner, name) =
        (changeable(&library, &caller, id).await?.owner, checked_name(&change.name)?);
    let others = library.store.collections(owner).await?;
    let is_taken = others.iter().any(|it| it.id != id && it.owner == owner && it.name == name);
    require!(!is_taken, Conflict, "library-name-taken");
    // An empty name is kept, so that no later import guesses one.
    let player = if change.player.trim().is_empty() { "" } else { checked_name(&change.player)? };
    library.store.describe_collection(id, name, owner.map(|_| player)).await?;
    Ok(DONE)
}

pub async fn remove(
    library: Library,
    _: Player,
    caller: Caller,
    Path(id): Path<CollectionId>,
) -> Result<StatusCode> {
    library.store.remove_collection(changeable(&library, &caller, id).await?.id).await?;
    library.changed.notify_one();
    Ok(DONE)
}

pub async fn export(
    library: Library,
    Player(user): Player,
    Path(id): Path<CollectionId>,
    streaming: Streaming,
) -> Result<Response> {
    let shelf =
        Arc::new(library.store.shelf(library.collection(Some(user.id), id).await?.id, None));
    library.rates.exports.check(&Party::User(user.id))?;
    let file = streaming.file(PGN, async move |outlet| {
        for part in 0.. {
            let shelf = Arc::clone(&shelf);
            match library
                .compute(user.id, move || Ok(tabiya_library::export(&*shelf, part)?))
                .await?
            {
                text if text.is_empty() => break,
                text => outlet.text(text).await?,
            }
        }
        // A collection that is removed meanwhile must not pass for a short one.
        library.collection(Some(user.id), id).await.map(drop)
    });
    Ok(pgn_file(&format!("tabiya-collection-{id}"), file))
}
