//! The handlers, each with its description.

mod bulk;
mod challenges;
mod chat;
mod events;
mod explorer;
mod export;
mod exporter;
mod imports;
mod play;
mod players;
mod puzzles;
mod seek;
mod studies;
mod tablebase;
mod terms;
mod tournaments;
mod users;
mod watching;

use axum::extract::DefaultBodyLimit;
use axum::routing::post;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};
use utoipa_axum::routes;

use self::tournaments::{arena, swiss};
use super::Api;
use crate::platform::limits;
use crate::protocol::GameId;

const BOT_ROUTES: &str = "/api/bot";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Id {
    /// Eight letters and digits.
    #[param(value_type = String)]
    id: GameId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Name {
    /// In any letter case.
    username: String,
}

pub fn all() -> OpenApiRouter<Api> {
    OpenApiRouter::default()
        .routes(routes!(users::account))
        .routes(routes!(users::playing))
        .routes(routes!(users::user))
        .routes(routes!(users::several))
        .routes(routes!(users::status))
        .routes(routes!(users::test_tokens))
        .routes(routes!(users::upgrade))
        .routes(routes!(users::online_bots))
        .routes(routes!(events::stream))
        .routes(routes!(challenges::list))
        .routes(routes!(challenges::create))
        .routes(routes!(challenges::create_open))
        .routes(routes!(challenges::play_computer))
        .routes(routes!(challenges::show))
        .routes(routes!(challenges::accept))
        .routes(routes!(challenges::decline))
        .routes(routes!(challenges::cancel))
        .routes(routes!(seek::seek))
        .routes(routes!(export::one))
        .routes(routes!(export::current))
        .routes(routes!(export::by_user))
        .routes(routes!(export::by_ids))
        .routes(routes!(imports::import).layer(DefaultBodyLimit::max(limits::API_IMPORT_BYTES)))
        .routes(routes!(imports::export))
        .routes(routes!(players::rating_history))
        .routes(routes!(players::top_tens))
        .routes(routes!(players::top))
        .routes(routes!(players::autocomplete))
        .routes(routes!(players::crosstable))
        .routes(routes!(puzzles::daily))
        .routes(routes!(puzzles::one))
        .routes(routes!(puzzles::next))
        .routes(routes!(puzzles::activity))
        .routes(routes!(studies::create))
        .routes(routes!(studies::export))
        .routes(routes!(studies::export_chapter))
        .routes(routes!(studies::export_by_user))
        .routes(routes!(studies::import).layer(DefaultBodyLimit::max(limits::API_IMPORT_BYTES)))
        // berserk leaves `/api` out.
        .route("/study/by/{username}/export.pgn", axum::routing::get(studies::export_by_user))
        .routes(routes!(explorer::masters))
        .routes(routes!(explorer::amateurs))
        .routes(routes!(explorer::player))
        .routes(routes!(explorer::game))
        .routes(routes!(tablebase::standard))
        .routes(routes!(watching::game))
        .routes(routes!(watching::channels))
        .routes(routes!(watching::feed))
        .routes(routes!(watching::channel_feed))
        .routes(routes!(watching::channel_games))
        .routes(routes!(bulk::create, bulk::list))
        .routes(routes!(bulk::show, bulk::delete))
        .routes(routes!(bulk::export))
        .route("/api/bulk-pairing/{pairing}/start-clocks", post(bulk::start_clocks))
        .routes(routes!(swiss::create))
        .routes(routes!(swiss::show))
        .routes(routes!(swiss::results))
        .routes(routes!(swiss::trf))
        .routes(routes!(arena::create, arena::list))
        .routes(routes!(arena::show))
        .routes(routes!(arena::results))
        .nest("/api/swiss", tournament())
        .nest("/api/tournament", tournament())
        .nest("/api/board", game())
        .nest(BOT_ROUTES, game())
}

fn tournament() -> OpenApiRouter<Api> {
    OpenApiRouter::default()
        .routes(routes!(tournaments::join))
        .routes(routes!(tournaments::withdraw))
        .routes(routes!(tournaments::terminate))
        .routes(routes!(tournaments::games))
}

fn game() -> OpenApiRouter<Api> {
    OpenApiRouter::default()
        .routes(routes!(play::stream))
        .routes(routes!(play::make_move))
        .routes(routes!(play::abort))
        .routes(routes!(play::resign))
        .routes(routes!(play::berserk))
        .routes(routes!(play::draw))
        .routes(routes!(play::takeback))
        .routes(routes!(play::claim_victory))
        // berserk spells this one with a slash at the end.
        .route("/game/{id}/claim-victory/", post(play::claim_victory))
        .routes(routes!(play::claim_draw))
        .routes(routes!(chat::read, chat::write))
}
