//! The puzzles, of which there may be millions. No query reads them through.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::AnyConnection;

use crate::database::bulk;
use crate::{Result, Store, UserId};

/// The width of a band of ratings. It is part of the stored format.
const BAND: i64 = 50;
/// The theme under which every puzzle is listed.
const ANY_THEME: &str = "";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub id: String,
    pub fen: String,
    /// In UCI with spaces between, the opponent's move first.
    pub moves: String,
    pub rating: i32,
    pub deviation: i32,
    /// Each is one word.
    pub themes: Vec<String>,
    pub game_url: Option<String>,
}

from_row!(PuzzleRecord { id, fen, moves, rating, deviation, themes, game_url });

/// A theme, a band and a puzzle's id.
type Listing<'a> = (&'a str, i64, &'a str);

impl Store {
    /// Adds those whose id is new, in one transaction, and tells how many that were.
    pub async fn add_puzzles(&self, puzzles: &[PuzzleRecord]) -> Result<u64> {
        let mut transaction = self.begin().await?;
        let added = insert(&mut transaction, puzzles).await?;
        transaction.commit().await?;
        Ok(added)
    }

    /// Adds those whose id is new, and replaces those that are stored with other themes.
    pub async fn stock_puzzles(&self, puzzles: &[PuzzleRecord]) -> Result<()> {
        let ids = Vec::from_iter(puzzles.iter().map(|puzzle| cells![puzzle.id]));
        let sql = "SELECT id, themes FROM puzzles WHERE id IN (VALUES)";
        let stored = bulk::fetch(&mut *self.readers.acquire().await?, sql, &ids).await?;
        let stored = BTreeMap::<String, Vec<String>>::from_iter(stored);
        let due = puzzles.iter().filter(|puzzle| stored.get(&puzzle.id) != Some(&puzzle.themes));
        let due = Vec::from_iter(due.cloned());
        if !due.is_empty() {
            let mut transaction = self.begin().await?;
            remove(&mut transaction, &due).await?;
            insert(&mut transaction, &due).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<PuzzleRecord>> {
        query!("SELECT * FROM puzzles WHERE id = $1", id).first(&self.readers).await
    }

    /// How many puzzles there are in all, and of each theme.
    pub async fn puzzle_counts(&self) -> Result<(u32, Vec<(String, u32)>)> {
        let sql = "SELECT theme, puzzles FROM puzzle_counts WHERE puzzles > 0";
        let rows = query!(sql).all(&self.readers).await?;
        let mut counts = BTreeMap::<String, u32>::from_iter(rows);
        Ok((counts.remove(ANY_THEME).unwrap_or(0), counts.into_iter().collect()))
    }

    /// The `most` that are nearest to `rating` from above, and as many from below.
    pub async fn puzzles_near(
        &self,
        theme: Option<&str>,
        rating: i32,
        most: u32,
    ) -> Result<Vec<PuzzleRecord>> {
        let sql = "WITH
            above AS (SELECT puzzle_id FROM puzzle_themes WHERE theme = $1 AND band >= $2 ORDER BY band LIMIT $3),
            below AS (SELECT puzzle_id FROM puzzle_themes WHERE theme = $1 AND band < $2 ORDER BY band DESC LIMIT $3)
            SELECT * FROM puzzles WHERE id IN (SELECT puzzle_id FROM above UNION ALL SELECT puzzle_id FROM below)";
        query!(sql, theme.unwrap_or(ANY_THEME), i64::from(rating) / BAND, most)
            .all(&self.readers)
            .await
    }

    /// The puzzle nearest to `rating` that the user has not tried; if they have tried all, the one tried longest ago.
    pub async fn next_puzzle(
        &self,
        user: Option<UserId>,
        theme: Option<&str>,
        rating: i32,
    ) -> Result<Option<PuzzleRecord>> {
        macro_rules! untried {
            ($bands:literal) => {
                concat!(
                    "SELECT band, puzzle_id FROM puzzle_themes listed WHERE theme = $2 AND NOT EXISTS (
                        SELECT 1 FROM puzzle_attempts WHERE user_id = $1 AND puzzle_id = listed.puzzle_id) AND ",
                    $bands,
                    " LIMIT 1"
                )
            };
        }
        let (user, theme) = (user.map_or(-1, |user| user.0), theme.unwrap_or(ANY_THEME));
        let band = i64::from(rating) / BAND;
        let mut found = Vec::<(i64, String)>::new();
        for sql in [
            untried!("band >= $3 ORDER BY band, puzzle_id"),
            untried!("band < $3 ORDER BY band DESC, puzzle_id DESC"),
        ] {
            found.extend(
                query!(sql, user, theme, band).first::<(i64, String)>(&self.readers).await?,
            );
        }
        if let Some((_, id)) = found.iter().min_by_key(|(other, _)| (other - band).abs()) {
            return self.puzzle(id).await;
        }
        let sql = "SELECT puzzles.* FROM puzzle_attempts tried JOIN puzzles ON id = tried.puzzle_id
            WHERE user_id = $1 AND EXISTS (
                SELECT 1 FROM puzzle_themes WHERE theme = $2 AND band = rating / $3 AND puzzle_id = id)
            ORDER BY played_at LIMIT 1";
        query!(sql, user, theme, BAND).first(&self.readers).await
    }
}

/// Tells how many were written, which of two with one id is only the first.
async fn insert(connection: &mut AnyConnection, puzzles: &[PuzzleRecord]) -> Result<u64> {
    let row =
        |PuzzleRecord { id, fen, moves, rating, deviation, themes, game_url }: &PuzzleRecord| {
            cells![id, fen, moves, rating, deviation, themes, game_url]
        };
    let rows = Vec::from_iter(puzzles.iter().map(row));
    let sql = "INSERT INTO puzzles VALUES ON CONFLICT (id) DO NOTHING RETURNING id, rating, themes";
    let written = bulk::fetch(connection, sql, &rows).await?;
    let listings = listings(&written);
    let rows = Vec::from_iter(listings.iter().map(|(theme, band, id)| cells![*theme, band, *id]));
    bulk::execute(connection, "INSERT INTO puzzle_themes VALUES", &rows).await?;
    count(connection, &listings, 1).await?;
    Ok(written.len() as u64)
}

async fn remove(connection: &mut AnyConnection, puzzles: &[PuzzleRecord]) -> Result<()> {
    let ids = Vec::from_iter(puzzles.iter().map(|puzzle| cells![puzzle.id]));
    let sql = "DELETE FROM puzzles WHERE id IN (VALUES) RETURNING id, rating, themes";
    let removed = bulk::fetch(connection, sql, &ids).await?;
    let listings = listings(&removed);
    for &(theme, band, id) in &listings {
        let sql = "DELETE FROM puzzle_themes WHERE theme = $1 AND band = $2 AND puzzle_id = $3";
        query!(sql, theme, band, id).run(&mut *connection).await?;
    }
    count(connection, &listings, -1).await
}

/// Of puzzles given by id, rating and themes.
fn listings(puzzles: &[(String, i64, String)]) -> BTreeSet<Listing<'_>> {
    let mut listings = BTreeSet::new();
    for (id, rating, themes) in puzzles {
        let themes = themes.split_whitespace().chain([ANY_THEME]);
        listings.extend(themes.map(|theme| (theme, rating / BAND, id.as_str())));
    }
    listings
}

/// Changes each theme's count by `each` for every listing of it.
async fn count(
    connection: &mut AnyConnection,
    listings: &BTreeSet<Listing<'_>>,
    each: i64,
) -> Result<()> {
    let mut changes = BTreeMap::<&str, i64>::new();
    listings.iter().for_each(|&(theme, ..)| *changes.entry(theme).or_default() += each);
    for (theme, change) in changes {
        let sql = "INSERT INTO puzzle_counts (theme, puzzles) VALUES ($1, $2)
            ON CONFLICT (theme) DO UPDATE SET puzzles = puzzle_counts.puzzles + $2";
        query!(sql, theme, change).run(&mut *connection).await?;
    }
    Ok(())
}
