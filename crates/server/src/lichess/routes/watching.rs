//! Watching the games of others: one by its id, or the best of a kind.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use axum::Json;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tabiya_store::{GameRecord, UserId};
use tokio::time::{sleep, timeout};
use utoipa::IntoParams;

use super::Id;
use super::exporter::Exporter;
use super::users::HowMany;
use crate::Result;
use crate::games::{GameHandle, Watch};
use crate::lichess::Api;
use crate::lichess::transport::{Options, Outlet, Streaming, fell_behind};
use crate::lichess::wire::{
    Contents, ExportedGame, Featured, MoveLine, TvLine, WatchedLine, perf_key,
};
use crate::platform::http::{Path, Visitor};
use crate::protocol::{Color, GameId, GameInfo, GameMessage, GameView};

const CHANNELS: [&str; 9] =
    ["best", "ultraBullet", "bullet", "blitz", "rapid", "classical", "chess960", "computer", "bot"];
const MOST_GAMES: usize = 30;
/// How often a channel without a game looks for one.
const LOOK_AGAIN: Duration = Duration::from_secs(1);
/// A game that has been quiet for this long gives way to a better one.
const PATIENCE: Duration = Duration::from_secs(30);

/// A game as a spectator follows it.
struct Followed {
    watch: Watch,
    game: GameView,
    /// The half-moves whose positions have been told. None before the start has.
    told: Option<usize>,
    /// Some of those were taken back, so the reader has a position that is no longer the game's.
    is_stale: bool,
}

impl Followed {
    async fn begin(api: &Api, id: GameId, viewer: Option<UserId>) -> Result<Self> {
        let mut watch = GameHandle::open(&api.games, id).watch(viewer).await?;
        match watch.messages.recv().await {
            Some(GameMessage::Snapshot { game }) => {
                Ok(Self { watch, game: *game, told: None, is_stale: false })
            }
            _ => Err(fell_behind()),
        }
    }

    fn is_over(&self) -> bool {
        self.game.state.end.is_some()
    }

    async fn hear(&mut self) -> Result<()> {
        let (keep, moves, state) = match self.watch.messages.recv().await.ok_or_else(fell_behind)? {
            GameMessage::Update { keep, moves, state } => (keep as usize, moves, *state),
            GameMessage::Snapshot { game } => {
                let known = self.game.moves.iter().zip(&game.moves);
                let keep = known.take_while(|(old, new)| old.uci == new.uci).count();
                (keep, game.moves[keep..].to_vec(), game.state)
            }
            _ => return Ok(()),
        };
        if self.told > Some(keep) {
            (self.told, self.is_stale) = (Some(keep), true);
        }
        self.game.moves.truncate(keep);
        self.game.moves.extend(moves);
        self.game.state = state;
        Ok(())
    }

    /// The positions up to `plies` that have not been told yet.
    fn news(&mut self, plies: usize) -> Result<Vec<MoveLine>> {
        let repeats = std::mem::take(&mut self.is_stale);
        let first = self.told.map_or(0, |told| told + usize::from(!repeats));
        self.told = self.told.max(Some(plies));
        (first..=self.told.unwrap_or(plies)).map(|ply| MoveLine::after(&self.game, ply)).collect()
    }
}

/// Follow any game, move by move
///
/// The first and the last line describe the game. Between them comes each position, from the start. Unless you play in
/// the game, they come three half-moves late until it ends.
#[utoipa::path(get, path = "/api/stream/game/{id}", tag = "Watching", params(Id),
    responses((status = 200, description = "One value a line.", body = WatchedLine, content_type = "application/x-ndjson")))]
pub async fn game(
    api: Api,
    Visitor(user): Visitor,
    Path(Id { id }): Path<Id>,
    streaming: Streaming,
) -> Result<Response> {
    let user = user.map(|user| user.id);
    let record =
        GameHandle::open(&api.games, id).read(|record, _| GameRecord::clone(record)).await?;
    let is_player = user.is_some_and(|user| record.color_of(user).is_some());
    // A player who only watches should not count as present, so the caller is named only for a class's game.
    let viewer = user.filter(|_| !api.roster.may_see_game(None, &record));
    let mut followed = Followed::begin(&api, id, viewer).await?;
    Ok(streaming.live(async move |outlet| {
        let mut plies = WatchedLine::plies(&followed.game, is_player);
        outlet.line(&WatchedLine::game(&api, &followed.game, plies).await?).await?;
        loop {
            for position in followed.news(plies)? {
                outlet.line(&WatchedLine::Move(position)).await?;
            }
            if followed.is_over() {
                return outlet.line(&WatchedLine::game(&api, &followed.game, plies).await?).await;
            }
            followed.hear().await?;
            plies = WatchedLine::plies(&followed.game, is_player);
        }
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct ChannelName {
    /// `best`, `ultraBullet`, `bullet`, `blitz`, `rapid`, `classical`, `chess960`, `computer` or `bot`.
    channel: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Channel(&'static str);

impl Channel {
    const BEST: Self = Self(CHANNELS[0]);

    fn named(ChannelName { channel }: ChannelName) -> Result<Self> {
        let known = CHANNELS.into_iter().find(|known| known.eq_ignore_ascii_case(&channel));
        let unknown = || problem!(NotFound, "api-unknown-channel", known = CHANNELS.join(", "));
        known.map(Self).ok_or_else(unknown)
    }

    /// Games between people come first, and then the strongest.
    async fn games(self, api: &Api, count: usize) -> Result<Vec<GameId>> {
        let bots = if self.0 == "bot" { api.store.bots().await? } else { Vec::new() };
        let bots: HashSet<_> = bots.into_iter().map(|bot| bot.id).collect();
        Ok(api.games.best(None, count, |game| match self.0 {
            "best" => true,
            "computer" => game.terms.has_computer(),
            "bot" => {
                Color::ALL.iter().flat_map(|&color| game.user(color)).any(|it| bots.contains(&it))
            }
            perf => perf == perf_key(game.terms.variant, game.terms.speed),
        }))
    }

    async fn best(self, api: &Api) -> Result<Option<GameId>> {
        Ok(self.games(api, 1).await?.pop())
    }

    async fn broadcast(self, api: Api, outlet: Outlet) -> Result<()> {
        loop {
            if let Some(id) = self.best(&api).await? {
                self.show(&api, id, &outlet).await?;
            }
            sleep(LOOK_AGAIN).await;
        }
    }

    async fn show(self, api: &Api, id: GameId, outlet: &Outlet) -> Result<()> {
        let mut followed = Followed::begin(api, id, None).await?;
        followed.told = Some(followed.game.moves.len());
        outlet.line(&TvLine::featured(api, &followed.game).await?).await?;
        while !followed.is_over() {
            match timeout(PATIENCE, followed.hear()).await {
                Ok(heard) => heard?,
                Err(_) if self.best(api).await? != Some(id) => break,
                Err(_) => {}
            }
            for position in followed.news(followed.game.moves.len())? {
                outlet.line(&TvLine::Fen(position)).await?;
            }
        }
        Ok(())
    }
}

/// The best game of each kind
#[utoipa::path(get, path = "/api/tv/channels", tag = "Watching",
    responses((status = 200, description = "By channel, without those that have no game.", body = BTreeMap<String, Featured>)))]
pub async fn channels(api: Api) -> Result<Json<BTreeMap<Channel, Featured>>> {
    let mut featured = BTreeMap::new();
    for channel in CHANNELS.map(Channel) {
        if let Some(id) = channel.best(&api).await? {
            let game =
                GameHandle::open(&api.games, id).read(|record, _| GameInfo::of(record)).await?;
            featured.insert(channel, Featured::of(&api, &game).await?);
        }
    }
    Ok(Json(featured))
}

/// Follow the best game, and the next when it ends
#[utoipa::path(get, path = "/api/tv/feed", tag = "Watching",
    responses((status = 200, description = "One event a line.", body = TvLine, content_type = "application/x-ndjson")))]
pub async fn feed(api: Api, streaming: Streaming) -> Response {
    streaming.live(|outlet| Channel::BEST.broadcast(api, outlet))
}

/// Follow the best game of one kind, and the next when it ends
#[utoipa::path(get, path = "/api/tv/{channel}/feed", tag = "Watching", params(ChannelName),
    responses((status = 200, description = "One event a line.", body = TvLine, content_type = "application/x-ndjson")))]
pub async fn channel_feed(
    api: Api,
    Path(name): Path<ChannelName>,
    streaming: Streaming,
) -> Result<Response> {
    let channel = Channel::named(name)?;
    Ok(streaming.live(|outlet| channel.broadcast(api, outlet)))
}

/// The best running games of one kind
#[utoipa::path(get, path = "/api/tv/{channel}", tag = "Watching", params(ChannelName, HowMany, Contents),
    responses((status = 200, description = "Ten unless `nb` is given, and at most 30.",
        content((String = "application/x-chess-pgn"), (ExportedGame = "application/x-ndjson")))))]
pub async fn channel_games(
    exporter: Exporter,
    Path(name): Path<ChannelName>,
    Options(HowMany { nb }): Options<HowMany>,
    streaming: Streaming,
) -> Result<Response> {
    let ids = Channel::named(name)?.games(&exporter.api, nb.unwrap_or(10).min(MOST_GAMES)).await?;
    Ok(exporter.many(streaming)?.all(ids))
}
