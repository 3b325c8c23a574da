//! Insights over a player's reviewed games.

use axum::Json;
use chrono::{NaiveDate, NaiveTime};
use tabiya_coach::insights::{Bar, Digest, Estimate, Insights, LEAST_GAMES, OwnMove};
use tabiya_coach::level::move_times;
use tabiya_pgn::{Game, GameResult};
use tabiya_rules::Color;
use tabiya_store::{Provenance, ReviewRecord, UserId};

use super::{Coach, report, subject};
use crate::Result;
use crate::games::openings;
use crate::platform::Work;
use crate::platform::http::Player;
use crate::protocol::{InsightsView, NextPractice, RateView};

/// Older games than these say little about the player of today.
const MOST_GAMES: usize = 2000;
const PAGE: u32 = 100;

pub async fn view(coach: Coach, Player(user): Player) -> Result<Json<InsightsView>> {
    let digests = digests(&coach, user.id).await?;
    let games = digests.len() as u32;
    let insights = coach.scheduler.run(Work::ShortJob, user.id, |_| Insights::of(digests)).await?;
    let bars =
        |bars: Vec<Bar>| bars.into_iter().map(|it| (it.label.into(), rate(it.estimate))).collect();
    Ok(Json(InsightsView {
        games,
        least_games: LEAST_GAMES as u32,
        findings: insights.findings.into_iter().map(Into::into).collect(),
        next: insights.next.map(|(motif, reason)| NextPractice {
            theme: motif.theme().to_owned(),
            title: motif.title().into(),
            reason: reason.into(),
            lesson: motif.lesson().and_then(report::lesson),
        }),
        periods: insights.periods.iter().map(|it| (it.until, rate(it.mistakes))).collect(),
        phases: bars(insights.phases),
        tempos: bars(insights.tempos),
        kinds: bars(insights.kinds),
        openings: bars(insights.openings),
    }))
}

/// A page at a time, so that few games are in memory and others' work gets its turn.
async fn digests(coach: &Coach, user: UserId) -> Result<Vec<Digest>> {
    let (mut digests, mut before) = (Vec::new(), None);
    while digests.len() < MOST_GAMES {
        let page = coach.store.reviews(user, before, PAGE).await?;
        let Some(last) = page.last() else { break };
        before = Some((last.added_at, last.id));
        let mut own = Vec::new();
        for review in page.into_iter().filter(|it| it.report.is_some() && it.game.side.is_some()) {
            let played = match review.game.provenance {
                Provenance::Played(_) => subject::pgn(coach, &review.game).await.ok(),
                Provenance::Imported(_) => None,
            };
            own.push((review, played));
        }
        let read = move || Vec::from_iter(own.into_iter().filter_map(digest));
        digests.extend(coach.scheduler.run(Work::ShortJob, user, |_| read()).await?);
    }
    digests.truncate(MOST_GAMES);
    Ok(digests)
}

/// None for a review that is damaged. `played` has the clock times of a game that was played here.
fn digest((review, played): (ReviewRecord, Option<Game>)) -> Option<Digest> {
    let (record, side) = (subject::record(&review.game).ok()?, Color::from(review.game.side?));
    let game = played.or_else(|| subject::imported_pgn(&review.game).ok()?);
    let times = game.as_ref().map(move_times).unwrap_or_default();
    let day = review.game.date.as_ref().and_then(|date| date.parse::<NaiveDate>().ok());
    let result =
        GameResult::from_marker(&review.game.result).filter(|&it| it != GameResult::Unknown);
    Some(Digest {
        at: day
            .map_or(review.added_at, |it| it.and_time(NaiveTime::MIN).and_utc().timestamp_millis()),
        side,
        score: result.map(|it| it.winner().map_or(0.5, |winner| f64::from(winner == side))),
        opening: openings::of(&record).and_then(|it| it.name.split([':', ',']).next()),
        moves: OwnMove::all(&record, &report::read(&review).ok()??, &times, side),
    })
}

fn rate(estimate: Estimate) -> RateView {
    let [low, high] = estimate.range();
    RateView { rate: estimate.rate, low, high, games: estimate.games as u32 }
}
