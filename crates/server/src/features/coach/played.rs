//! Reviewing games as they end, for the players who have asked for that.

use tabiya_store::{Color, GameRecord, PendingResult, UserId};

use super::{Coach, reviews};
use crate::Result;
use crate::games::{self, Consumer};
use crate::platform::limits;

pub const PLAYED_GAMES: Consumer =
    Consumer { name: "reviews", wants: |game| askers(game).next().is_some() };

/// Runs for as long as the server does.
pub async fn review_played_games(coach: &Coach) {
    PLAYED_GAMES.run(&coach.games, |result| add(coach, result)).await;
}

fn askers(game: &GameRecord) -> impl Iterator<Item = (UserId, Color)> {
    let asker =
        |color| Some((game.user(color).filter(|_| game.terms.seats[color].auto_review)?, color));
    Color::ALL.map(asker).into_iter().flatten()
}

async fn add(coach: &Coach, result: PendingResult) -> Result<()> {
    let (record, play) = games::load(&coach.games, result.game).await?;
    let mut new = Vec::new();
    for (user, color) in askers(&record) {
        let subject = reviews::subject_of(&record, &play);
        if subject.check().is_ok() {
            new.push((user, subject.into_review(Some(color))?));
        }
    }
    // As with imports, room is left for the reviews that are asked for one by one.
    coach.store.add_played_reviews(result, &new, limits::IMPORTS_A_USER).await?;
    for (user, _) in new {
        reviews::queue_backlog(coach, user).await?;
    }
    Ok(())
}
