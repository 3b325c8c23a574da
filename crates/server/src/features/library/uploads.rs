//! Receiving a file of any size, a chunk at a time. An upload that is broken off goes on where it stopped.

use axum::Json;
use axum::http::StatusCode;
use tabiya_store::{ImportId, ImportRecord, ImportState, User};

use super::Library;
use super::collections::{checked_name, is_host};
use super::importer::Report;
use super::protocol::{FileImport, NewFileImport};
use crate::Result;
use crate::platform::http::{Body, DONE, Path, Player};
use crate::platform::upload::Upload;
use crate::platform::{Caller, limits, random};
use crate::protocol::Problem;

/// Small enough for a slow line, and for a write that no game waits for.
const CHUNK_BYTES: usize = 512 << 10;
/// The reports of finished imports that are kept, and the imports that may be under way.
const IMPORTS: usize = 10;
const TEXT_CHARACTERS: usize = 200;

pub fn megabytes_for(user: &User) -> u64 {
    if user.guest { limits::LIBRARY_MEGABYTES_A_GUEST } else { limits::LIBRARY_MEGABYTES_A_USER }
}

pub fn view(import: ImportRecord) -> FileImport {
    let report = Report::of(&import);
    let done = if import.state == ImportState::Uploading { import.received } else { report.bytes };
    FileImport {
        id: import.id,
        state: import.state,
        received: import.received,
        chunk: CHUNK_BYTES as u32,
        percent: (done * 100 / import.size.max(1)) as u32,
        added: import.added as u32,
        known: import.read.saturating_sub(import.added + report.failed) as u32,
        failed: report.failed as u32,
        faults: report
            .faults
            .into_iter()
            .map(|(number, reason)| (number as u32, reason.into()))
            .collect(),
        remark: report.remark.map(Into::into),
        file: import.file,
    }
}

async fn own(
    library: &Library,
    user: &User,
    caller: &Caller,
    id: ImportId,
) -> Result<ImportRecord> {
    let found =
        library.store.imports(user.id, is_host(caller)).await?.into_iter().find(|it| it.id == id);
    found.ok_or(problem!(NotFound, "library-no-import"))
}

pub async fn begin(
    library: Library,
    Player(user): Player,
    caller: Caller,
    Body(new): Body<NewFileImport>,
) -> Result<Json<FileImport>> {
    library.rates.imports.check(&user.id)?;
    require!(!new.reference || is_host(&caller), Forbidden, "needs-admin");
    require!(new.size > 0 && new.size < 1 << 48, Invalid, "import-no-game");
    let (owner, name) = (Some(user.id).filter(|_| !new.reference), checked_name(&new.collection)?);
    let short = |text: &str| {
        String::from_iter(text.chars().filter(|it| !it.is_control()).take(TEXT_CHARACTERS))
    };
    let (file, stamp) = (short(&new.file), short(&new.stamp));
    let report = Report::new(new.encoding.as_deref().map(str::parse).transpose()?).to_json();

    let mut collections = library.store.collections(owner).await?;
    collections.retain(|it| it.owner == owner);
    let named = collections.iter().find(|it| it.name == name).map(|it| it.id);
    let imports = library.store.imports(user.id, is_host(&caller)).await?;
    let (done, mut open): (Vec<_>, Vec<_>) =
        imports.into_iter().partition(|it| it.state == ImportState::Done);
    let is_same = |it: &ImportRecord| {
        (Some(it.collection), &it.file, &it.stamp, it.size) == (named, &file, &stamp, new.size)
    };
    if let Some(begun) = open.iter().position(is_same) {
        return Ok(Json(view(open.swap_remove(begun))));
    }
    require!(open.len() < IMPORTS, TooMany, "library-too-many-imports", limit = IMPORTS);
    if owner.is_some() {
        let (limit, megabytes) = (limits::COLLECTIONS_A_USER, megabytes_for(&user));
        require!(
            named.is_some() || collections.len() < limit,
            TooMany,
            "library-too-many-collections",
            limit
        );
        let coming: u64 = open.iter().filter(|it| it.owner.is_some()).map(|it| it.size).sum();
        let fits =
            library.store.library_bytes(user.id).await? + coming + new.size <= megabytes << 20;
        require!(fits, TooLarge, "library-no-room", limit = megabytes);
    }
    for old in done.iter().rev().skip(IMPORTS) {
        library.store.remove_import(old.id).await?;
    }
    let (collection, id) = (
        library.store.collection_to_fill(owner, name, random::game_id()?).await?,
        random::game_id()?,
    );
    library.store.begin_import(id, collection.id, &file, &stamp, new.size, &report).await?;
    own(&library, &user, &caller, id).await.map(view).map(Json)
}

pub async fn add_chunk(
    library: Library,
    Player(user): Player,
    caller: Caller,
    Path((id, start)): Path<(ImportId, usize)>,
    Upload(bytes): Upload,
) -> Result<Json<FileImport>> {
    let (import, start, length) =
        (own(&library, &user, &caller, id).await?, start as u64, bytes.len());
    let is_due =
        start <= import.received && length as u64 == (import.size - start).min(CHUNK_BYTES as u64);
    require!(is_due, Invalid, "file-incomplete");
    let compressed = library
        .compute(user.id, move || zstd::bulk::compress(&bytes, 1).map_err(Problem::failed))
        .await?;
    library.store.add_chunk(id, start, length, &compressed).await?;
    if start + length as u64 == import.size {
        library.changed.notify_one();
    }
    own(&library, &user, &caller, id).await.map(view).map(Json)
}

pub async fn remove(
    library: Library,
    Player(user): Player,
    caller: Caller,
    Path(id): Path<ImportId>,
) -> Result<StatusCode> {
    library.store.remove_import(own(&library, &user, &caller, id).await?.id).await?;
    library.changed.notify_one();
    Ok(DONE)
}
