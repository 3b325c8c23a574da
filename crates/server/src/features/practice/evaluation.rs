//! The engine's view of a position, in the form that the board shows.

use std::time::Duration;

use axum::Json;
use tabiya_endgame::{Verdict, line_to_mate, rank_moves};
use tabiya_engine::{Limits, Score};
use tabiya_rules::{Color, Move, Position, Record};

use super::{Practice, line};
use crate::Result;
use crate::games::fair_play;
use crate::platform::http::Body;
use crate::platform::scheduler::LEAST_NODES;
use crate::platform::{Caller, Turn, Work};
use crate::protocol::{
    Effort, EngineLine, Evaluation, EvaluationAnswer, EvaluationRequest, LegalMove,
};

const LINES: usize = 3;
pub(super) const SHOWN_PLIES: usize = 12;
/// The slope of the curve from centipawns to winning chances that Lichess fitted to its games.
const WIN_SLOPE: f64 = 0.003_682_08;
/// A lead fills the bar only this far, so that a mate looks different.
const WIDEST_LEAD: i32 = 1000;

pub(super) async fn answer(
    Practice { games, .. }: Practice,
    caller: Caller,
    Body(request): Body<EvaluationRequest>,
) -> Result<Json<EvaluationAnswer>> {
    let record = line::replay(&request.line)?;
    if let Err(refusal) = fair_play::allow_analysis(&games, caller.user_id(), record.position()) {
        return Ok(Json(EvaluationAnswer::Withheld(refusal.message)));
    }
    let search = move |turn: &Turn| {
        look_up(record.position()).unwrap_or_else(|| evaluate(&record, request.effort, turn))
    };
    let evaluation = games.scheduler.run(Work::Analysis, caller.party(), search).await?;
    Ok(Json(EvaluationAnswer::Evaluated(evaluation)))
}

fn look_up(position: &Position) -> Option<Evaluation> {
    let lines = rank_moves(position)?.into_iter().filter_map(|(mv, verdict)| {
        let score = match verdict {
            Verdict::Win(plies) => Score::Mate(plies.div_ceil(2).into()),
            Verdict::Draw => Score::Centipawns(0),
            Verdict::Loss(plies) => Score::Mate(-i32::from(plies / 2)),
        };
        let line = [mv].into_iter().chain(line_to_mate(position.after_unchecked(mv)));
        view(position, score, &Vec::from_iter(line.take(SHOWN_PLIES)))
    });
    Some(Evaluation { depth: 0, exact: true, lines: lines.collect() })
}

fn evaluate(record: &Record, effort: Effort, turn: &Turn) -> Evaluation {
    let (nodes, millis) = match effort {
        Effort::Glance => (Some(LEAST_NODES), None),
        Effort::Look => (None, Some(600)),
        Effort::Ponder => (None, Some(2500)),
    };
    let move_time = millis.map(Duration::from_millis);
    let found =
        turn.search(record, &Limits { nodes, move_time, lines: LINES, ..Limits::default() });
    let lines = found.lines.iter().filter_map(|it| view(record.position(), it.score, &it.moves));
    Evaluation { depth: found.depth.into(), exact: false, lines: lines.collect() }
}

fn view(position: &Position, score: Score, moves: &[Move]) -> Option<EngineLine> {
    let score = position.turn().pick(score, -score);
    Some(EngineLine {
        score: score.to_string(),
        white_share: white_share(score),
        first: LegalMove::of(position, *moves.first()?),
        text: numbered(*position, moves),
    })
}

fn white_share(score: Score) -> f64 {
    match score {
        Score::Mate(moves) if moves > 0 => 100.0,
        Score::Mate(_) => 0.0,
        Score::Centipawns(lead) => {
            100.0 / (1.0 + (-WIN_SLOPE * f64::from(lead.clamp(-WIDEST_LEAD, WIDEST_LEAD))).exp())
        }
    }
}

pub(super) fn numbered(mut position: Position, moves: &[Move]) -> String {
    let mut words = Vec::new();
    for &mv in moves.iter().take(SHOWN_PLIES) {
        if position.turn() == Color::White || words.is_empty() {
            words.push(format!("{}{}", position.move_number(), position.turn().pick(".", "…")));
        }
        words.push(position.san(mv).to_string());
        position.play_unchecked(mv);
    }
    words.join(" ")
}
