//! The practice page: its boards, and the rules' and the engine's answers about their positions.

mod board;
mod boards;
mod clocks;
mod edit;
mod evaluation;
mod import;
mod line;
mod people;
mod released;
mod setup;
mod tree;

use axum::Json;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use sha2::{Digest, Sha256};

use self::board::Board;
use self::boards::Boards;
use self::import::Found;
use crate::Result;
use crate::games::Games;
use crate::platform::http::{Body, DONE, Path, Player, Query, Routes, Visitor};
use crate::platform::upload::{self, Upload};
use crate::platform::{files, random};
use crate::protocol::{
    BoardImport, BoardLook, BoardQuery, EditAnswer, EditRequest, ImportQuery, Imported,
    ListedBoard, PracticeBoard, PracticeLine, Problem, SetupReport, SetupRequest, Situation,
};

/// The half-moves of a game, variations included. With more, the page would crawl.
const MOST_PLIES: usize = 5000;
/// Room for a line of [`MOST_PLIES`], and a long comment.
const EDIT_BYTES: usize = 256 << 10;
const ID_LENGTH: usize = 16;

pub fn routes() -> Routes<Games> {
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
        .post("practice.setup", "/practice/setup", setup)
        .post("practice.evaluate", "/practice/evaluation", evaluation::answer)
        .post("practice.people", "/practice/people", people::answer)
        .with(|router| router.layer(DefaultBodyLimit::max(EDIT_BYTES)))
        .merge(whole_games.with(files::admit))
}

async fn position(boards: Boards, Body(line): Body<PracticeLine>) -> Result<Json<Situation>> {
    boards.compute(move || Ok(line::situation(&line::replay(&line)?))).await.map(Json)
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

async fn remove(games: Games, Player(user): Player, Path(id): Path<String>) -> Result<StatusCode> {
    games.store.delete_study(user.id, boards::checked(&id)?).await?;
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
    let owner = boards.owner().map_or_else(random::user_id, Ok)?.0;
    let read = move || {
        let hash = Sha256::new().chain_update(owner.to_be_bytes()).chain_update(&json).finalize();
        let id = hash.iter().take(ID_LENGTH / 2).map(|byte| format!("{byte:02x}")).collect();
        released::board(id, serde_json::from_slice(&json).map_err(Problem::unreadable)?)
    };
    boards.add(boards.compute(read).await?).await.map(Json)
}
