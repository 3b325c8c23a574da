//! The coach: reviews and their queue, imported games, drills, and advice against the computer.
//!
//! A review belongs to one user, with the mistakes and cards that come of it. Two reviews of the same moves share the
//! engine's work.

mod advice;
mod drills;
mod import;
mod importer;
mod played;
mod public;
mod report;
mod reviews;
mod routes;
mod subject;
mod workers;

use tabiya_coach::motifs::Motif;
use tabiya_store::{MistakeTotal, ReviewCounts, UserId};

pub use self::played::{PLAYED_GAMES, review_played_games};
pub use self::public::{import_game, imported_game, report_of_game};
pub use self::routes::routes;
pub use self::workers::{Workers, work};
use crate::Result;
use crate::app::App;
use crate::protocol::{CoachOverview, ReviewTally, Weakness};

async fn overview(app: &App, user: UserId) -> Result<CoachOverview> {
    let ReviewCounts { all, reviewed, queued } = app.store.review_counts(user).await?;
    let weakness = |MistakeTotal { motif, missed, count, cost }| {
        let known = motif.as_deref().and_then(Motif::from_theme);
        let (title, lesson) = (
            known.map(|it| it.title().to_owned()),
            known.and_then(|it| report::lesson(it.lesson())),
        );
        Weakness { theme: motif, title, missed, count, cost, lesson }
    };
    Ok(CoachOverview {
        cards: drills::tally(app, user).await?,
        reviews: ReviewTally { all, reviewed, queued },
        weaknesses: app.store.mistake_totals(user).await?.into_iter().map(weakness).collect(),
    })
}
