//! A review at its player's level.

use axum::Json;
use tabiya_coach::level::{self, Level};
use tabiya_engine::Rating;
use tabiya_pgn::Game;
use tabiya_rules::{ByColor, Color};
use tabiya_store::{Provenance, ReviewId, ReviewRecord};

use super::{Coach, report, reviews, subject};
use crate::Result;
use crate::platform::http::{Path, Player, Query};
use crate::platform::{Turn, Work};
use crate::protocol::{LevelNote, LevelQuery, LevelView};

/// A rating here starts in the middle of the scale, and says something after so many games.
const LEAST_RATED_GAMES: u32 = 5;

pub async fn view(
    coach: Coach,
    Player(user): Player,
    Path(id): Path<ReviewId>,
    Query(query): Query<LevelQuery>,
) -> Result<Json<LevelView>> {
    let stored = reviews::own(&coach, user.id, id).await?;
    let record = subject::record(&stored.game)?;
    reviews::ensure_fair(&coach, &stored, &record)?;
    let report = report::read(&stored)?.ok_or(problem!(Conflict, "review-not-done"))?;
    let (game, own) =
        (subject::pgn(&coach, &stored.game).await?, stored.game.side.map(Color::from));
    let ratings = match query.rating {
        Some(points) => ByColor::from_fn(|_| Rating::nearest(points.into())),
        None => ratings(&coach, &stored, Some(&game)).await?,
    };
    let study = move |turn: &Turn| {
        let (times, sides) = (level::move_times(&game), Color::ALL.into_iter());
        let of = |side| Level::of(&record, &report, &times, (side, ratings[side]), turn.budget());
        sides.filter(|&side| own.is_none_or(|own| own == side)).map(of).collect::<Option<Vec<_>>>()
    };
    let levels = coach.scheduler.run(Work::Analysis, user.id, study).await?;
    let mut notes = Vec::new();
    for Level { notes: own, moments, .. } in
        levels.ok_or(problem!(Unavailable, "server-stopping"))?
    {
        notes.extend(own.into_iter().map(|note| LevelNote {
            ply: note.ply as u32 + 1,
            is_praise: note.is_praise,
            is_moment: moments.contains(&note.ply),
            text: note.text.into(),
        }));
    }
    notes.sort_by_key(|note| note.ply);
    Ok(Json(LevelView { rating: ratings[own.unwrap_or(Color::White)].get(), notes }))
}

/// Those of an imported game's tags, or else the owner's rating here, or else that of a casual player.
pub async fn ratings(
    coach: &Coach,
    review: &ReviewRecord,
    game: Option<&Game>,
) -> tabiya_store::Result<ByColor<Rating>> {
    let here = coach.store.ratings(review.user).await?.into_iter().map(|(_, rating)| rating);
    let here = here.filter(|it| it.games >= LEAST_RATED_GAMES).max_by_key(|it| it.games);
    let here = here.map_or(Rating::USUAL, |it| Rating::nearest(it.points()));
    let imported = game.filter(|_| matches!(review.game.provenance, Provenance::Imported(_)));
    Ok(ByColor::from_fn(|side| imported.and_then(|it| level::rating_in(it, side)).unwrap_or(here)))
}
