//! Starting many games at once, between players who have handed over their tokens.

use std::collections::HashSet;

use axum::Json;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store::{self as store, ChallengeRecord, User, UserId, now};
use utoipa::{IntoParams, ToSchema};

use super::exporter::Exporter;
use super::terms::{Purpose, Terms};
use crate::Result;
use crate::features::lobby::challenges;
use crate::games::{self, ActionRequest, GameHandle, setup};
use crate::lichess::Api;
use crate::lichess::transport::{Fields, List, Streaming};
use crate::lichess::wire::{Contents, Control, Done, ExportedGame, Variant, user_id};
use crate::platform::http::{Path, Player};
use crate::platform::{Login, limits, random};
use crate::protocol::{Action, ChallengeStatus, Color, GameId, GameSetup, Problem};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PairingId {
    #[param(value_type = String)]
    pairing: GameId,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BulkPairing {
    #[schema(value_type = String)]
    id: GameId,
    games: Vec<PairedGame>,
    /// `standard`, `chess960` or `fromPosition`.
    variant: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<PairingClock>,
    rated: bool,
    /// The three times are the same, because the games start at once.
    scheduled_at: i64,
    pair_at: i64,
    paired_at: i64,
    /// Null. A clock starts once both sides have moved.
    start_clocks_at: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct PairedGame {
    #[schema(value_type = String)]
    id: GameId,
    /// The player's id. Null for a deleted account.
    white: Option<String>,
    black: Option<String>,
}

/// White's first period, in seconds.
#[derive(Serialize, ToSchema)]
struct PairingClock {
    limit: u64,
    increment: u64,
}

impl BulkPairing {
    async fn of(api: &Api, pairing: store::BulkPairing) -> Result<Self> {
        let (mut games, mut terms) = (Vec::new(), None);
        for id in pairing.games {
            let Some(game) = api.store.game(id).await? else { continue };
            let [white, black] =
                Color::ALL.map(|color| game.people[color].as_ref().map(|it| user_id(&it.name)));
            games.push(PairedGame { id, white, black });
            terms = Some(game.terms);
        }
        let (terms, at) = (terms.ok_or_else(missing)?, pairing.created_at);
        Ok(Self {
            id: pairing.id,
            games,
            variant: Variant::of(terms.variant, terms.fen.as_deref()).key,
            clock: Control::parse(terms.clock.as_deref())?.map(|Control { first, .. }| {
                PairingClock { limit: first.time.as_secs(), increment: first.increment.as_secs() }
            }),
            rated: terms.rated,
            scheduled_at: at,
            pair_at: at,
            paired_at: at,
            start_clocks_at: None,
        })
    }
}

/// Start games between other players
///
/// Up to 50 games start at once. If one cannot, none is left running.
#[utoipa::path(post, path = "/api/bulk-pairing", tag = "Bulk pairings", security(("token" = [])),
    request_body(content = Terms, content_type = "application/x-www-form-urlencoded"),
    responses((status = 200, description = "The games have begun.", body = BulkPairing)))]
pub async fn create(
    api: Api,
    Player(user): Player,
    Fields(terms): Fields<Terms>,
) -> Result<Json<BulkPairing>> {
    let color = Some(Color::White);
    let setup = setup::check(GameSetup { color, ..terms.setup(Purpose::BulkPairing)? })?;
    let pairs = pairs(&api, List::new(terms.players.unwrap_or_default()), setup.rated).await?;
    pairs.iter().try_for_each(|_| api.rates.new_games.check(&user.id))?;

    let (id, mut begun) = (random::game_id()?, Vec::new());
    let started = async {
        for [white, black] in pairs {
            begun.push((start(&api, white.id, black, setup.clone()).await?, white.id));
        }
        let games = begun.iter().map(|&(game, _)| game).collect();
        let pairing = store::BulkPairing { id, created_at: now(), games };
        api.store.add_bulk_pairing(user.id, &pairing, limits::BULK_PAIRINGS_A_USER).await?;
        Ok(pairing)
    };
    match started.await {
        Ok(pairing) => BulkPairing::of(&api, pairing).await.map(Json),
        Err(problem) => {
            for (game, white) in begun {
                drop(
                    GameHandle::open(&api.games, game)
                        .act(white, ActionRequest::new(Action::Abort))
                        .await,
                );
            }
            Err(problem)
        }
    }
}

/// No refusal repeats a token.
async fn pairs(api: &Api, list: List, rated: bool) -> Result<Vec<[User; 2]>> {
    let form = || problem!(Invalid, "api-pairs-form");
    let (mut pairs, mut seated) = (Vec::new(), HashSet::new());
    for (number, tokens) in (1..).zip(list.at_most(limits::API_LIST / 2)?) {
        let (white, black) = tokens.split_once(':').ok_or_else(form)?;
        let pair =
            [owner(api, white, "White", number).await?, owner(api, black, "Black", number).await?];
        for user in &pair {
            games::ensure_may_play(&api.games, user, rated)?;
            require!(seated.insert(user.id), Invalid, "api-paired-twice", name = user.name);
        }
        pairs.push(pair);
    }
    if pairs.is_empty() { Err(form()) } else { Ok(pairs) }
}

async fn owner(api: &Api, token: &str, side: &str, game: u32) -> Result<User> {
    let login = Login::find(&api.store, token.trim()).await?.filter(|login| login.is_api_token);
    let invalid = || problem!(Invalid, "api-pair-token", side, game);
    login.map(|login| login.user).ok_or_else(invalid)
}

/// As a challenge that is accepted before anyone hears of it, so that the game waits for its first moves.
async fn start(api: &Api, white: UserId, black: User, setup: GameSetup) -> Result<GameId> {
    let (id, to, status) = (random::game_id()?, Some(black.id), ChallengeStatus::Open);
    let challenge = ChallengeRecord { id, from: white, to, setup, status, created_at: now() };
    api.store.add_challenge(&challenge, u32::MAX).await?;
    let accepted = challenges::accept(&api.lobby, black, id).await;
    if accepted.is_err() {
        drop(api.store.close_challenge(id, ChallengeStatus::Cancelled).await);
    }
    accepted.map(|()| id)
}

/// Your bulk pairings
#[utoipa::path(get, path = "/api/bulk-pairing", tag = "Bulk pairings", security(("token" = [])),
    responses((status = 200, description = "The last twenty, newest first.", body = Vec<BulkPairing>)))]
pub async fn list(api: Api, Player(user): Player) -> Result<Json<Vec<BulkPairing>>> {
    let mut pairings = Vec::new();
    for pairing in api.store.bulk_pairings(user.id).await? {
        pairings.push(BulkPairing::of(&api, pairing).await?);
    }
    Ok(Json(pairings))
}

/// One of your bulk pairings
#[utoipa::path(get, path = "/api/bulk-pairing/{pairing}", tag = "Bulk pairings", security(("token" = [])), params(PairingId),
    responses((status = 200, description = "The pairing.", body = BulkPairing)))]
pub async fn show(
    api: Api,
    Player(user): Player,
    Path(id): Path<PairingId>,
) -> Result<Json<BulkPairing>> {
    BulkPairing::of(&api, own(&api, user.id, id).await?).await.map(Json)
}

/// Take a bulk pairing off your list
///
/// Its games go on.
#[utoipa::path(delete, path = "/api/bulk-pairing/{pairing}", tag = "Bulk pairings", security(("token" = [])), params(PairingId),
    responses((status = 200, description = "Done.", body = Done)))]
pub async fn delete(
    api: Api,
    Player(user): Player,
    Path(id): Path<PairingId>,
) -> Result<Json<Done>> {
    let id = own(&api, user.id, id).await?.id;
    Done::after(Ok(api.store.delete_bulk_pairing(user.id, id).await?))
}

/// The games of one of your bulk pairings
#[utoipa::path(get, path = "/api/bulk-pairing/{pairing}/games", tag = "Bulk pairings", security(("token" = [])),
    params(PairingId, Contents), responses((status = 200, description = "In the order of the pairing.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn export(
    Player(user): Player,
    exporter: Exporter,
    Path(id): Path<PairingId>,
    streaming: Streaming,
) -> Result<Response> {
    let games = own(&exporter.api, user.id, id).await?.games;
    Ok(exporter.many(streaming)?.all(games))
}

/// Lichess starts the clocks on this call, which our games do not allow.
pub async fn start_clocks() -> Problem {
    problem!(Invalid, "api-no-start-clocks")
}

async fn own(api: &Api, user: UserId, id: PairingId) -> Result<store::BulkPairing> {
    let pairings = api.store.bulk_pairings(user).await?;
    pairings.into_iter().find(|pairing| pairing.id == id.pairing).ok_or_else(missing)
}

fn missing() -> Problem {
    problem!(NotFound, "api-no-pairing")
}
