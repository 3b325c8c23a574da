//! Puzzles: the collection, choosing one, and the solver's rating.

mod run;
mod solving;

use std::sync::{Arc, LazyLock};

use axum::Json;
use tabiya_coach::puzzles::{self, Entry};
use tabiya_store::{PuzzleRecord, Rating, Store, UserId};
use tokio::sync::OnceCell;

pub use self::solving::parse;
use crate::Result;
use crate::platform::http::{Routes, Visitor};
use crate::platform::{Platform, Subscribers, builds_on_platform, bus};
use crate::protocol::{PuzzleRating, PuzzleThemes, PuzzlesWanted};

/// Few enough that a game's move, which on SQLite waits for the transaction, is not noticeably late.
const PUZZLES_A_TRANSACTION: usize = 1000;
/// How far from the solver's rating a puzzle is looked for, so that a class does not all get the same one.
const SPREAD: i32 = 75;

static SHIPPED: LazyLock<Vec<Entry>> = LazyLock::new(puzzles::shipped);

#[derive(Clone)]
pub struct Puzzles {
    platform: Platform,
    /// The puzzles that come with the program are stored when the first is asked for, which keeps the start quick.
    shipped: Arc<OnceCell<()>>,
}

builds_on_platform!(Puzzles);

impl Puzzles {
    pub fn new(platform: Platform) -> Self {
        Self { platform, shipped: Arc::default() }
    }
}

pub fn routes() -> Routes<Puzzles> {
    Routes::new()
        .get("puzzles.themes", "/puzzle-themes", themes)
        .get("puzzles.next", "/next-puzzle", solving::next)
        .get("puzzles.view", "/puzzles/{id}", solving::named)
        .post("puzzles.move", "/puzzles/{id}/move", solving::play)
        .post("puzzles.hint", "/puzzles/{id}/hint", solving::hint)
        .post("puzzles.giveUp", "/puzzles/{id}/solution", solving::give_up)
        .get("puzzles.failed", "/failed-puzzles", solving::failed)
        .get("puzzles.run", "/puzzle-run", run::show)
        .post("puzzles.startRun", "/puzzle-run", run::start)
        .post("puzzles.runMove", "/puzzle-run/{id}/move", run::play)
}

pub fn subscribe(puzzles: &Puzzles, to: &mut Subscribers) {
    to.add_local(puzzles, |puzzles, PuzzlesWanted| {
        bus::spawn(puzzles, async |puzzles| collection(&puzzles).await.map(drop))
    });
}

/// Tells how many were new.
pub async fn add(store: &Store, entries: &[Entry]) -> Result<u64> {
    let mut added = 0;
    for batch in entries.chunks(PUZZLES_A_TRANSACTION) {
        added += store.add_puzzles(&Vec::from_iter(batch.iter().cloned().map(record))).await?;
    }
    Ok(added)
}

fn record(Entry { id, fen, moves, rating, deviation, themes, game_url }: Entry) -> PuzzleRecord {
    PuzzleRecord { id, fen, moves, rating, deviation, themes, game_url }
}

/// The store, with the shipped puzzles in it.
async fn collection(puzzles: &Puzzles) -> Result<&Store> {
    let stock = || async {
        for batch in SHIPPED.chunks(PUZZLES_A_TRANSACTION) {
            puzzles.store.stock_puzzles(&Vec::from_iter(batch.iter().cloned().map(record))).await?;
        }
        Ok::<_, tabiya_store::Error>(())
    };
    puzzles.shipped.get_or_try_init(stock).await?;
    Ok(&puzzles.store)
}

async fn themes(puzzles: Puzzles, Visitor(user): Visitor) -> Result<Json<PuzzleThemes>> {
    let (all, themes) = collection(&puzzles).await?.puzzle_counts().await?;
    Ok(Json(PuzzleThemes { rating: rating(&puzzles, user.map(|it| it.id)).await?, all, themes }))
}

pub async fn find(puzzles: &Puzzles, id: &str) -> Result<PuzzleRecord> {
    collection(puzzles).await?.puzzle(id).await?.ok_or(problem!(NotFound, "puzzle-unknown"))
}

/// One of the shipped puzzles, so that every server has the same on a day, whatever has been imported.
pub fn of_day(days_since_1970: usize) -> Option<PuzzleRecord> {
    // A prime step, so that the days do not follow the file's order.
    let place = (days_since_1970 * 7919).checked_rem(SHIPPED.len())?;
    SHIPPED.get(place).cloned().map(record)
}

/// `harder` is added to the solver's rating.
pub async fn choose(
    puzzles: &Puzzles,
    user: Option<UserId>,
    theme: Option<&str>,
    harder: i32,
) -> Result<PuzzleRecord> {
    let near = rating(puzzles, user).await?.rating + harder + fastrand::i32(-SPREAD..=SPREAD);
    let found = collection(puzzles).await?.next_puzzle(user, theme, near).await?;
    found.ok_or(problem!(NotFound, "puzzle-no-theme"))
}

async fn rating(puzzles: &Puzzles, user: Option<UserId>) -> Result<PuzzleRating> {
    let stored = match user {
        Some(user) => puzzles.store.puzzle_rating(user).await?,
        None => None,
    };
    Ok(stored.unwrap_or(Rating::FIRST_PUZZLE).into())
}

impl From<Rating> for PuzzleRating {
    fn from(rating: Rating) -> Self {
        Self {
            rating: rating.points(),
            provisional: rating.is_provisional(),
            puzzles: rating.games,
        }
    }
}
