//! The endgame tables, as Lichess's tablebase answers.

use axum::Json;
use serde::{Deserialize, Serialize};
use tabiya_endgame::{Verdict, probe, rank_moves};
use tabiya_rules::Position;
use utoipa::{IntoParams, ToSchema};

use crate::Result;
use crate::games::{fair_play, setup};
use crate::lichess::Api;
use crate::lichess::transport::Options;
use crate::platform::{Caller, Work};
use crate::protocol::Variant;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Question {
    /// Underscores may stand for spaces.
    fen: String,
}

#[derive(Serialize, ToSchema)]
pub struct TablebaseAnswer {
    #[serde(flatten)]
    verdict: TablebaseVerdict,
    /// Best first, each judged for the opponent. Empty beyond the tables.
    moves: Vec<TablebaseMove>,
}

#[derive(Serialize, ToSchema)]
struct TablebaseMove {
    uci: String,
    san: String,
    /// It captures or moves a pawn.
    zeroing: bool,
    #[serde(flatten)]
    verdict: TablebaseVerdict,
}

#[derive(Serialize, ToSchema)]
struct TablebaseVerdict {
    /// `win`, `draw` or `loss` for the side to move; `maybe-win` or `maybe-loss` if the fifty-move rule could come
    /// first; `unknown` with more than four men or a castling right.
    category: &'static str,
    /// Half-moves to mate, negative for the side that is mated.
    dtm: Option<i32>,
    /// Always null: these tables count to mate.
    dtz: Option<i32>,
    checkmate: bool,
    stalemate: bool,
}

/// The exact result of a position with up to four men
#[utoipa::path(get, path = "/standard", tag = "Tablebase", params(Question),
    responses((status = 200, description = "The position and its moves.", body = TablebaseAnswer)))]
pub async fn standard(
    api: Api,
    caller: Caller,
    Options(Question { fen }): Options<Question>,
) -> Result<Json<TablebaseAnswer>> {
    let position = setup::start_position(Variant::Standard, Some(&fen.replace('_', " ")))?;
    fair_play::allow_analysis(&api.games, caller.user_id(), &position)?;
    api.scheduler.run(Work::Analysis, caller.party(), move |_| answer(&position)).await.map(Json)
}

fn answer(position: &Position) -> TablebaseAnswer {
    let moves = rank_moves(position).into_iter().flatten().map(|(mv, _)| {
        let after = position.after_unchecked(mv);
        TablebaseMove {
            uci: position.uci(mv).to_string(),
            san: position.san(mv).to_string(),
            zeroing: after.halfmove_clock() == 0,
            verdict: judge(&after),
        }
    });
    TablebaseAnswer { verdict: judge(position), moves: moves.collect() }
}

fn judge(position: &Position) -> TablebaseVerdict {
    // From a fresh count, every win with four men keeps within the rule.
    let clock = position.halfmove_clock();
    let in_time = |plies: u8| clock == 0 || plies == 0 || clock.saturating_add(plies.into()) <= 100;
    let (category, dtm) = match probe(position) {
        None => ("unknown", None),
        Some(Verdict::Draw) => ("draw", Some(0)),
        Some(Verdict::Win(plies)) => {
            (if in_time(plies) { "win" } else { "maybe-win" }, Some(i32::from(plies)))
        }
        Some(Verdict::Loss(plies)) => {
            (if in_time(plies) { "loss" } else { "maybe-loss" }, Some(-i32::from(plies)))
        }
    };
    let (checkmate, stalemate) = (position.is_checkmate(), position.is_stalemate());
    TablebaseVerdict { category, dtm, dtz: None, checkmate, stalemate }
}
