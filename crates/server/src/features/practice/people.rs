//! What people of a rating would play in a position.

use axum::Json;
use tabiya_engine::Rating;
use tabiya_engine::human::{Candidate, Predictor};

use super::line;
use crate::Result;
use crate::games::{Games, fair_play};
use crate::platform::http::Body;
use crate::platform::{Caller, Turn, Work};
use crate::protocol::{LegalMove, LikelyMove, PeopleAnswer, PeopleRequest};

const SHOWN: usize = 4;

pub(super) async fn answer(
    games: Games,
    caller: Caller,
    Body(request): Body<PeopleRequest>,
) -> Result<Json<PeopleAnswer>> {
    let (lowest, highest) = (Rating::LOWEST, Rating::HIGHEST);
    let rating = Rating::new(request.rating).ok_or_else(|| {
        problem!(Invalid, "rating-out-of-range", lowest = lowest.get(), highest = highest.get())
    })?;
    let record = line::replay(&request.line)?;
    let position = *record.position();
    if let Err(refusal) = fair_play::allow_analysis(&games, caller.user_id(), &position) {
        return Ok(Json(PeopleAnswer::Withheld(refusal.message)));
    }
    let predict = move |_: &Turn| Predictor::default().predict(&record, rating.get());
    let candidates = games.scheduler.run(Work::Analysis, caller.party(), predict).await?;
    let view = |it: &Candidate| LikelyMove {
        played: LegalMove::of(&position, it.mv),
        probability: it.probability,
    };
    Ok(Json(PeopleAnswer::Likely(candidates.iter().take(SHOWN).map(view).collect())))
}
