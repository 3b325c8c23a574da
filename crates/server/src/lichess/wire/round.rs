//! The lines of a game's stream.

use serde::Serialize;
use utoipa::ToSchema;

use super::words::{Control, Perf, Player, Status, UNLIMITED_MS, Variant};
use crate::Result;
use crate::lichess::Api;
use crate::protocol::{self, Color, GameId, GameMessage, GameView, PlayedMove, Speed};

/// More types may be added.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameEvent {
    /// Always the first line.
    GameFull(Box<GameFull>),
    /// `room` is `player`.
    ChatLine { room: &'static str, username: String, text: String },
    /// The opponent has left, may now be claimed against, or is back.
    #[serde(rename_all = "camelCase")]
    OpponentGone {
        gone: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        claim_win_in_seconds: Option<u64>,
    },
    /// After each move, offer, answer or takeback, and at the end.
    GameState(GameState),
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameFull {
    #[schema(value_type = String)]
    id: GameId,
    variant: Variant,
    #[schema(value_type = String)]
    speed: Speed,
    perf: Perf,
    rated: bool,
    created_at: i64,
    white: Player,
    black: Player,
    /// `startpos` for the usual start.
    initial_fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// The whole time control as text, such as `5+3` or `40/90+30,30+30`. Not on Lichess.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_control: Option<String>,
    state: FirstState,
}

/// White's first period, in milliseconds.
#[derive(Serialize, ToSchema)]
struct Clock {
    initial: u64,
    increment: u64,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum FirstState {
    GameState(GameState),
}

/// Times are milliseconds, at the moment of sending.
#[derive(Serialize, ToSchema)]
pub struct GameState {
    /// Every move so far, in UCI, with spaces between.
    moves: String,
    /// 2147483647 in a game without a clock.
    wtime: u64,
    btime: u64,
    winc: u64,
    binc: u64,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    winner: Option<Color>,
    /// White offers a draw.
    wdraw: bool,
    bdraw: bool,
    /// White asks for a takeback.
    wtakeback: bool,
    btakeback: bool,
    /// Whose clock runs. Not on Lichess.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    running: Option<Color>,
    /// How long the running clock still stands, for a delay or after a restart. Not on Lichess.
    #[serde(skip_serializing_if = "Option::is_none")]
    delay: Option<u64>,
    /// While a first move must come soon, or the game is aborted.
    #[serde(skip_serializing_if = "Option::is_none")]
    expiration: Option<Expiration>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Expiration {
    /// Always 0, since `millisToMove` counts from the moment of sending.
    idle_millis: u64,
    millis_to_move: u64,
}

/// Retells what a game says to one player as Lichess's lines.
pub struct Narrator {
    moves: Vec<String>,
    /// The last event told. Bots answer every state, so who comes and goes must not repeat one.
    number: u32,
    /// While the opponent is away, whether the game can be claimed yet.
    claimable: Option<bool>,
    over: bool,
}

impl Narrator {
    /// Also returns the first lines.
    pub async fn begin(api: &Api, view: GameView) -> Result<(Self, Vec<GameEvent>)> {
        let GameView { info, start, moves, state, .. } = view;
        let mut narrator = Self {
            moves: moves.into_iter().map(|played| played.uci).collect(),
            number: state.number,
            claimable: None,
            over: state.end.is_some(),
        };
        let variant = Variant::of(info.variant, Some(&start.fen));
        let full = GameFull {
            id: info.id,
            variant,
            speed: info.speed,
            perf: Perf::of(info.variant, info.speed),
            rated: info.rated,
            created_at: info.created_at,
            white: Player::of(api, &info.players.white).await?,
            black: Player::of(api, &info.players.black).await?,
            initial_fen: if variant == Variant::STANDARD { "startpos".into() } else { start.fen },
            clock: Control::parse(info.clock.as_deref())?.map(|control| Clock {
                initial: control.first.time.as_millis() as u64,
                increment: control.first.increment.as_millis() as u64,
            }),
            time_control: info.clock,
            state: FirstState::GameState(narrator.state(&state)),
        };
        let mut lines = vec![GameEvent::GameFull(Box::new(full))];
        lines.extend(narrator.absence(&state));
        Ok((narrator, lines))
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn retell(&mut self, message: GameMessage) -> Vec<GameEvent> {
        match message {
            GameMessage::Snapshot { game } => self.update(0, game.moves, &game.state),
            GameMessage::Update { keep, moves, state } => self.update(keep as usize, moves, &state),
            GameMessage::Chat { line } => {
                vec![GameEvent::ChatLine { room: "player", username: line.name, text: line.text }]
            }
            _ => Vec::new(),
        }
    }

    fn update(
        &mut self,
        keep: usize,
        moves: Vec<PlayedMove>,
        state: &protocol::GameState,
    ) -> Vec<GameEvent> {
        self.moves.truncate(keep);
        self.moves.extend(moves.into_iter().map(|played| played.uci));
        self.over = state.end.is_some();
        let is_news = std::mem::replace(&mut self.number, state.number) != state.number;
        let news = is_news.then(|| GameEvent::GameState(self.state(state)));
        news.into_iter().chain(self.absence(state)).collect()
    }

    fn absence(&mut self, state: &protocol::GameState) -> Option<GameEvent> {
        let claimable = state.claim_in_ms.map(|ms| ms == 0);
        let changed = std::mem::replace(&mut self.claimable, claimable) != claimable;
        (changed && !self.over).then(|| GameEvent::OpponentGone {
            gone: claimable.is_some(),
            claim_win_in_seconds: state.claim_in_ms.map(|ms| ms.div_ceil(1000)),
        })
    }

    fn state(&self, state: &protocol::GameState) -> GameState {
        let clock = state.clock;
        GameState {
            moves: self.moves.join(" "),
            wtime: clock.map_or(UNLIMITED_MS, |clock| clock.white_ms),
            btime: clock.map_or(UNLIMITED_MS, |clock| clock.black_ms),
            winc: clock.map_or(0, |clock| clock.increment_ms.white),
            binc: clock.map_or(0, |clock| clock.increment_ms.black),
            status: Status::of(state.end),
            winner: state.end.and_then(|end| end.winner),
            wdraw: state.draw_offer == Some(Color::White),
            bdraw: state.draw_offer == Some(Color::Black),
            wtakeback: state.takeback_offer == Some(Color::White),
            btakeback: state.takeback_offer == Some(Color::Black),
            running: clock.and_then(|clock| clock.running),
            delay: clock.map(|clock| clock.delay_ms).filter(|&ms| ms > 0),
            expiration: state
                .first_move_ms
                .map(|ms| Expiration { idle_millis: 0, millis_to_move: ms }),
        }
    }
}
