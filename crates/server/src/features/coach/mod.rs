//! The coach: reviews and their queue, imported games, drills, insights, questions, and advice against the computer.
//!
//! A review belongs to one user, with the mistakes and cards that come of it. Two reviews of the same moves share the
//! engine's work.

mod advice;
mod ask;
mod drills;
mod import;
mod importer;
mod insights;
mod level;
mod played;
mod public;
mod report;
mod reviews;
mod routes;
mod subject;
mod workers;

use std::sync::Arc;

use axum::Json;
use tabiya_coach::motifs::Motif;
use tabiya_store::MistakeTotal;
use tokio::sync::Notify;

pub use self::played::{PLAYED_GAMES, review_played_games};
pub use self::public::{import_game, imported_game, report_of_game};
pub use self::routes::routes;
pub use self::workers::work;
use crate::Result;
use crate::games::Games;
use crate::platform::http::Player;
use crate::platform::{Platform, builds_on_platform};
use crate::protocol::{CoachOverview, Weakness};

#[derive(Clone)]
pub struct Coach {
    platform: Platform,
    games: Games,
    /// Wakes the workers.
    queued: Arc<Notify>,
}

builds_on_platform!(Coach);

impl Coach {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games, queued: Arc::default() }
    }
}

async fn overview(coach: Coach, Player(user): Player) -> Result<Json<CoachOverview>> {
    let weakness = |MistakeTotal { motif, missed, count, cost }| {
        let known = motif.as_deref().and_then(Motif::from_theme);
        let (title, lesson) = (
            known.map(|it| it.title().into()),
            known.and_then(Motif::lesson).and_then(report::lesson),
        );
        Weakness { theme: motif, title, missed, count, cost, lesson }
    };
    Ok(Json(CoachOverview {
        cards: drills::tally(&coach, user.id).await?,
        reviews: coach.store.review_counts(user.id).await?,
        weaknesses: coach.store.mistake_totals(user.id).await?.into_iter().map(weakness).collect(),
    }))
}
