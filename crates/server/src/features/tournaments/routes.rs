//! The web app's routes. Each change answers with the tournament as it then stands.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use tabiya_store::{TournamentId, User};
use tabiya_tournament::{Deadlock, Decision, EntrantId, PairingId, PairingReasons, Refusal};

use super::access::{run_by, visible};
use super::protocol::*;
use super::{Current, Tournaments, actions, export, refusals, view};
use crate::Result;
use crate::platform::Caller;
use crate::platform::http::{
    Body, DONE, PGN, Path, Player, Query, Routes, Site, Streaming, Visitor, pgn_file,
};
use crate::platform::spreadsheet;

type Here = State<Tournaments>;
type Id = Path<TournamentId>;
type BoardId = Path<(TournamentId, PairingId)>;
type Changed = Result<Json<TournamentView>>;

pub fn routes() -> Routes<Tournaments> {
    Routes::new()
        .post("tournaments.create", "/tournaments", create)
        .delete("tournaments.delete", "/tournaments/{id}", delete)
        .post("tournaments.addPlayers", "/tournaments/{id}/players", add_players)
        .post("tournaments.join", "/tournaments/{id}/join", join)
        .post("tournaments.decide", "/tournaments/{id}/decisions", decide)
        .post("tournaments.pair", "/tournaments/{id}/pair", pair)
        .put("tournaments.place", "/tournaments/{id}/boards/{board}/place", place)
        .put("tournaments.addMoves", "/tournaments/{id}/boards/{board}/moves", add_moves)
        .run_to_end()
        .get("tournaments.list", "/tournaments", list)
        .get("tournaments.view", "/tournaments/{id}", show)
        .get("tournaments.rounds", "/tournaments/{id}/rounds", rounds)
        .get("tournaments.card", "/tournaments/{id}/players/{player}", card)
        .get("tournaments.explain", "/tournaments/{id}/boards/{board}/reasons", explain)
        .get("tournaments.deadlock", "/tournaments/{id}/deadlock", deadlock)
        .get("tournaments.live", "/tournaments/{id}/live", live)
        .get("tournaments.history", "/tournaments/{id}/history", history)
        .get("tournaments.link", "/tournaments/{id}/link", link)
        .get("tournaments.trf", "/tournaments/{id}/trf", trf)
        .get("tournaments.csv", "/tournaments/{id}/csv", csv)
        .get("tournaments.pgn", "/tournaments/{id}/pgn", pgn)
        .get("tournaments.boardPgn", "/tournaments/{id}/boards/{board}/pgn", board_pgn)
}

fn shown(here: &Tournaments, current: Result<Current>, user: &User) -> Changed {
    Ok(Json(view::view(&current?.named_for(here, Some(user.id)), Some(user))))
}

async fn create(
    State(here): Here,
    Player(user): Player,
    Body(new): Body<NewTournament>,
) -> Changed {
    shown(&here, actions::create(&here, &user, new.settings, new.class, &new.players).await, &user)
}

async fn delete(State(here): Here, Player(user): Player, Path(id): Id) -> Result<StatusCode> {
    actions::delete(&here, id, &user).await.map(|()| DONE)
}

async fn add_players(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
    Body(list): Body<TypedText>,
) -> Changed {
    shown(&here, actions::add_players(&here, id, &user, &list.text).await, &user)
}

async fn join(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
    Body(request): Body<JoinRequest>,
) -> Changed {
    shown(&here, actions::join(&here, id, &user, request).await, &user)
}

async fn decide(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
    Body(decision): Body<Decision>,
) -> Changed {
    shown(&here, actions::decide(&here, id, &user, decision).await, &user)
}

async fn pair(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
    Body(request): Body<PairRequest>,
) -> Changed {
    shown(&here, actions::pair(&here, id, &user, request.waived).await, &user)
}

async fn place(
    State(here): Here,
    Player(user): Player,
    Path((id, board)): BoardId,
    Body(to): Body<Placement>,
) -> Changed {
    shown(&here, actions::place(&here, id, &user, board, to.on_screens).await, &user)
}

async fn add_moves(
    State(here): Here,
    Player(user): Player,
    Path((id, board)): BoardId,
    Body(moves): Body<TypedText>,
) -> Changed {
    shown(&here, actions::add_moves(&here, id, &user, board, moves.text).await, &user)
}

async fn list(State(here): Here, Visitor(user): Visitor) -> Result<Json<Vec<ListedTournament>>> {
    view::list(&here, user.as_ref()).await.map(Json)
}

async fn show(
    State(here): Here,
    Visitor(user): Visitor,
    Path(id): Id,
    Query(query): Query<TournamentQuery>,
) -> Result<Json<Option<TournamentView>>> {
    let current = visible(&here, id, user.as_ref()).await?;
    Ok(Json((query.known != Some(current.events)).then(|| view::view(&current, user.as_ref()))))
}

async fn rounds(
    State(here): Here,
    Visitor(user): Visitor,
    Path(id): Id,
) -> Result<Json<Vec<RoundView>>> {
    let current = visible(&here, id, user.as_ref()).await?;
    Ok(Json((1..=current.rounds.len()).map(|number| view::round(&current, number)).collect()))
}

async fn card(
    State(here): Here,
    Visitor(user): Visitor,
    Path((id, player)): Path<(TournamentId, EntrantId)>,
) -> Result<Json<PlayerCard>> {
    let current = visible(&here, id, user.as_ref()).await?;
    current.entrant(player).ok_or(Refusal::NoSuchPlayer)?;
    current.work_out(&here, move |current| Json(view::card(current, player))).await
}

/// Null for a board that the Dutch system did not give.
async fn explain(
    State(here): Here,
    Visitor(user): Visitor,
    Path((id, board)): BoardId,
) -> Result<Json<Option<PairingReasons>>> {
    let current = visible(&here, id, user.as_ref()).await?;
    current.work_out(&here, move |current| Json(current.explain(board))).await
}

async fn deadlock(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
) -> Result<Json<Option<Deadlock>>> {
    let find = |current: &Current| {
        current.is_deadlocked.then(|| current.crosstable().deadlock()).flatten()
    };
    run_by(&here, id, &user).await?.work_out(&here, find).await.map(Json)
}

async fn live(
    State(here): Here,
    Visitor(user): Visitor,
    Path(id): Id,
) -> Result<Json<Vec<LiveBoard>>> {
    Ok(Json(view::live(&here, &visible(&here, id, user.as_ref()).await?).await))
}

async fn history(
    State(here): Here,
    Player(user): Player,
    Path(id): Id,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Vec<RecordedEvent>>> {
    view::history(&here, &run_by(&here, id, &user).await?, query.before).await.map(Json)
}

async fn link(
    State(here): Here,
    Visitor(user): Visitor,
    site: Site,
    Path(id): Id,
) -> Result<Json<TournamentLink>> {
    visible(&here, id, user.as_ref()).await?;
    let url = format!("{}/tournaments/{id}", site.url);
    let qr_svg = QrCode::new(&url).map_err(|_| refusals::missing())?.render::<svg::Color>().build();
    Ok(Json(TournamentLink { url, qr_svg, local_only: site.local_only }))
}

fn file(id: TournamentId, ending: &str, kind: &str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"tournament-{id}.{ending}\"");
    let kind = format!("text/{kind}; charset=utf-8");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, disposition)], body)
        .into_response()
}

async fn trf(State(here): Here, Visitor(user): Visitor, Path(id): Id) -> Result<Response> {
    Ok(file(id, "trf", "plain", export::trf(&visible(&here, id, user.as_ref()).await?)?))
}

async fn csv(State(here): Here, Visitor(user): Visitor, Path(id): Id) -> Result<Response> {
    let rows = export::rows(&visible(&here, id, user.as_ref()).await?);
    Ok(spreadsheet::file(&format!("tournament-{id}"), &rows))
}

/// The boards that have a result.
async fn pgn(
    State(here): Here,
    caller: Caller,
    Path(id): Id,
    streaming: Streaming,
) -> Result<Response> {
    let current = visible(&here, id, caller.login.as_ref().map(|login| &login.user)).await?;
    here.rates.exports.check(&caller.party())?;
    let body = streaming.file(PGN, async move |outlet| {
        let boards = Vec::from_iter(view::boards(&current).filter(|(.., it)| it.score.is_some()));
        for board in boards {
            outlet.text(export::pgn(&here, &current, board).await?).await?;
        }
        Ok(())
    });
    Ok(pgn_file(&format!("tournament-{id}"), body))
}

async fn board_pgn(
    State(here): Here,
    Visitor(user): Visitor,
    Path((id, board)): BoardId,
) -> Result<Response> {
    let current = visible(&here, id, user.as_ref()).await?;
    let found =
        view::boards(&current).find(|(.., it)| it.id == board).ok_or(Refusal::NoSuchPairing)?;
    Ok(pgn_file(&format!("tournament-{id}-{board}"), export::pgn(&here, &current, found).await?))
}
