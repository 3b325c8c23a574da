//! Boards to work on, and the rules' and the engine's answers about their positions.
//!
//! Each board is a chapter of a study. The practice page shows the studies that have no name yet.

mod access;
mod board;
mod boards;
mod clocks;
mod edit;
mod evaluation;
mod import;
mod line;
mod people;
mod released;
mod repertoire;
mod setup;
pub mod studies;
mod tree;

use std::sync::Arc;

use axum::Json;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use sha2::{Digest, Sha256};

pub use self::access::Boards;
use self::board::Board;
use self::import::Found;
use self::repertoire::Books;
use self::studies::Rooms;
pub use self::studies::subscribe;
use crate::Result;
use crate::games::Games;
use crate::games::line::MOST_PLIES;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes, Visitor};
use crate::platform::upload::{self, Upload};
use crate::platform::{Platform, builds_on_platform, files, random};
use crate::protocol::{
    self, BoardImport, BoardLook, BoardQuery, EditAnswer, EditRequest, ImportQuery, Imported,
    LegalMove, LineMove, ListedBoard, MoveAnswer, PracticeBoard, PracticeLine, Problem,
    SetupReport, SetupRequest, Situation,
};

/// Room for a line of [`MOST_PLIES`], and a long comment.
const EDIT_BYTES: usize = 256 << 10;
const ID_LENGTH: usize = 16;

#[derive(Clone)]
pub struct Practice {
    platform: Platform,
    games: Games,
    rooms: Arc<Rooms>,
    books: Arc<Books>,
}

builds_on_platform!(Practice);

impl Practice {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, rooms: Arc::default(), books: Arc::default() }
    }

    pub fn prune(&self) {
        self.rooms.prune();
    }
}

pub fn routes() -> Routes<Practice> {
    let whole_games = Routes::new()
        .post("boards.import", "/practice/import", import)
        .post("boards.importReleased", "/practice/released", import_released)
        .post("boards.editUnsaved", "/practice/boards/{id}/unsaved", edit);
    Routes::new()
        .post("boards.edit", "/practice/boards/{id}/edits", edit)
        .put("boards.look", "/practice/boards/{id}/look", look)
        // A page that is closed just after an edit has still made it.
        .run_to_end()
        .get("boards.view", "/practice/board", view)
        .get("boards.list", "/practice/boards", list)
        .delete("boards.delete", "/practice/boards/{id}", remove)
        .post("boards.reopen", "/practice/boards/{id}/reopen", reopen)
        .post("practice.position", "/practice/position", position)
        .post("practice.readMove", "/practice/move", read_move)
        .post("practice.setup", "/practice/setup", setup)
        .post("practice.evaluate", "/practice/evaluation", evaluation::answer)
        .post("practice.people", "/practice/people", people::answer)
        .with(|router| router.layer(DefaultBodyLimit::max(EDIT_BYTES)))
        .merge(whole_games.with(files::admit))
        .merge(studies::routes())
        .merge(repertoire::routes())
}

async fn position(boards: Boards, Body(line): Body<PracticeLine>) -> Result<Json<Situation>> {
    boards.compute(move || Ok(line::situation(&line::replay(&line)?))).await.map(Json)
}

async fn read_move(
    boards: Boards,
    Body(asked): Body<LineMove>,
) -> Result<Json<MoveAnswer<LegalMove>>> {
    let position = boards.compute(move || Ok(*line::replay(&asked.line)?.position())).await?;
    Ok(Json(match protocol::read_move(&position, &asked.text) {
        Ok(mv) => MoveAnswer::Played(LegalMove::of(&position, mv)),
        Err(refusal) => MoveAnswer::Refused(refusal.into()),
    }))
}

async fn setup(_: Visitor, Body(request): Body<SetupRequest>) -> Json<SetupReport> {
    Json(setup::report(&request.fen, request.variant.into()))
}

async fn view(
    boards: Boards,
    Query(query): Query<BoardQuery>,
) -> Result<Json<Option<PracticeBoard>>> {
    boards.view(query.id.as_deref()).await.map(Json)
}

async fn list(boards: Boards) -> Result<Json<Vec<ListedBoard>>> {
    boards.list().await.map(Json)
}

async fn reopen(boards: Boards, Path(id): Path<String>) -> Result<Json<PracticeBoard>> {
    boards.reopen(&id).await.map(Json)
}

async fn edit(
    boards: Boards,
    Path(id): Path<String>,
    Body(request): Body<EditRequest>,
) -> Result<Json<EditAnswer>> {
    boards.edit(&id, request).await.map(Json)
}

async fn look(
    boards: Boards,
    Player(user): Player,
    Path(id): Path<String>,
    Body(look): Body<BoardLook>,
) -> Result<StatusCode> {
    boards.look(user.id, &id, look).await.map(|()| DONE)
}

async fn remove(
    practice: Practice,
    Player(user): Player,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    // A board that another tab has named since may have more chapters than this one shows.
    let study = practice.store.study(Some(user.id), access::checked(&id)?).await?;
    require!(
        study.is_none_or(|it| it.owner != user.id || it.name.is_none()),
        Conflict,
        "board-is-study"
    );
    practice.store.delete_study(user.id, &id).await?;
    Ok(DONE)
}

async fn import(
    boards: Boards,
    Query(query): Query<ImportQuery>,
    upload: Upload,
) -> Result<Json<BoardImport>> {
    let read = move || {
        let file = upload.decode(query.encoding.as_deref())?.whole()?;
        Ok((import::find(&file.text, query.game), file.sample))
    };
    let (found, sample) = boards.compute(read).await?;
    let outcome = match found {
        Found::Several(games, more) => Imported::Listed(games, more),
        Found::One(game) => match *game {
            Err(reason) => Imported::Failed(reason.into()),
            Ok(game) => {
                let warnings =
                    game.warnings().iter().map(|it| upload::warning(it).into()).collect();
                let board = boards.add(Board::new(random::text(ID_LENGTH)?, game)).await?;
                Imported::Opened(Box::new(board), warnings)
            }
        },
    };
    Ok(Json(BoardImport { outcome, sample }))
}

/// The id comes from the work, so that two tabs that both bring it add it once.
async fn import_released(boards: Boards, Upload(json): Upload) -> Result<Json<PracticeBoard>> {
    let owner = boards.user().map_or_else(random::user_id, Ok)?.0;
    let read = move || {
        let hash = Sha256::new().chain_update(owner.to_be_bytes()).chain_update(&json).finalize();
        let id = hash.iter().take(ID_LENGTH / 2).map(|byte| format!("{byte:02x}")).collect();
        released::board(id, serde_json::from_slice(&json).map_err(Problem::unreadable)?)
    };
    boards.add(boards.compute(read).await?).await.map(Json)
}
