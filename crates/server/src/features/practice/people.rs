//! What people of a rating would play in a position.

use axum::Json;
use tabiya_engine::Rating;
use tabiya_engine::human::{Candidate, Predictor};

use super::{Practice, line};
use crate::Result;
use crate::games::fair_play;
use crate::platform::http::Body;
use crate::platform::{Caller, Turn, Work};
use crate::protocol::{LegalMove, LikelyMove, PeopleAnswer, PeopleRequest};

const SHOWN: usize = 4;

pub(super) fn rating(points: u16) -> Result<Rating> {
    let (lowest, highest) = (Rating::LOWEST.get(), Rating::HIGHEST.get());
    Rating::new(points).ok_or_else(|| problem!(Invalid, "rating-out-of-range", lowest, highest))
}

pub(super) async fn answer(
    Practice { games, .. }: Practice,
    caller: Caller,
    Body(request): Body<PeopleRequest>,
) -> Result<Json<PeopleAnswer>> {
    let rating = rating(request.rating)?;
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
