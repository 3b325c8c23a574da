//! The puzzles, of which there may be millions. No query reads them through.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use crate::{Result, Store, UserId};

/// The width of a band of ratings. It is part of the stored format.
const BAND: i64 = 50;
/// The theme under which every puzzle is listed.
const ANY_THEME: &str = "";
const ROWS_A_STATEMENT: usize = 50;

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

impl PuzzleRecord {
    fn from_row(row: &AnyRow) -> Result<Self> {
        let themes: &str = row.try_get("themes")?;
        Ok(Self {
            id: row.try_get("id")?,
            fen: row.try_get("fen")?,
            moves: row.try_get("moves")?,
            rating: row.try_get::<i64, _>("rating")? as i32,
            deviation: row.try_get::<i64, _>("deviation")? as i32,
            themes: themes.split_whitespace().map(str::to_owned).collect(),
            game_url: row.try_get("game_url")?,
        })
    }
}

/// A theme, a band and a puzzle's id.
type Listing = (String, i64, String);

impl Store {
    /// Adds those whose id is new, in one transaction, and tells how many that were.
    pub async fn add_puzzles(&self, puzzles: &[PuzzleRecord]) -> Result<u64> {
        let mut transaction = self.begin().await?;
        let mut listings = BTreeSet::new();
        for some in puzzles.chunks(ROWS_A_STATEMENT) {
            listings.extend(insert(&mut transaction, some).await?);
        }
        let listings = Vec::from_iter(listings);
        for some in listings.chunks(ROWS_A_STATEMENT) {
            let sql = format!("INSERT INTO puzzle_themes VALUES {}", places(some.len(), 3));
            let query =
                some.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, (theme, band, id)| {
                    query.bind(theme.as_str()).bind(*band).bind(id.as_str())
                });
            query.execute(&mut *transaction).await?;
        }
        let mut counts = BTreeMap::<&str, i64>::new();
        listings.iter().for_each(|(theme, ..)| *counts.entry(theme).or_default() += 1);
        for (&theme, &count) in &counts {
            let sql = "INSERT INTO puzzle_counts (theme, puzzles) VALUES ($1, $2)
                ON CONFLICT (theme) DO UPDATE SET puzzles = puzzle_counts.puzzles + $2";
            sqlx::query(sql).bind(theme).bind(count).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(counts.get(ANY_THEME).map_or(0, |&count| count as u64))
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<PuzzleRecord>> {
        let query = sqlx::query("SELECT * FROM puzzles WHERE id = $1").bind(id);
        query.fetch_optional(&self.readers).await?.as_ref().map(PuzzleRecord::from_row).transpose()
    }

    /// How many puzzles there are in all, and of each theme.
    pub async fn puzzle_counts(&self) -> Result<(u32, Vec<(String, u32)>)> {
        let query = sqlx::query_as::<_, (String, i64)>("SELECT theme, puzzles FROM puzzle_counts");
        let rows = query.fetch_all(&self.readers).await?;
        let mut counts: BTreeMap<_, _> =
            rows.into_iter().map(|(theme, count)| (theme, count as u32)).collect();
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
        let query = sqlx::query(sql).bind(theme.unwrap_or(ANY_THEME));
        let query = query.bind(i64::from(rating) / BAND).bind(i64::from(most));
        query.fetch_all(&self.readers).await?.iter().map(PuzzleRecord::from_row).collect()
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
            let query = sqlx::query_as(sql).bind(user).bind(theme).bind(band);
            found.extend(query.fetch_optional(&self.readers).await?);
        }
        if let Some((_, id)) = found.iter().min_by_key(|(other, _)| (other - band).abs()) {
            return self.puzzle(id).await;
        }
        let sql = "SELECT puzzles.* FROM puzzle_attempts tried JOIN puzzles ON id = tried.puzzle_id
            WHERE user_id = $1 AND EXISTS (
                SELECT 1 FROM puzzle_themes WHERE theme = $2 AND band = rating / $3 AND puzzle_id = id)
            ORDER BY played_at LIMIT 1";
        let query = sqlx::query(sql).bind(user).bind(theme).bind(BAND);
        query.fetch_optional(&self.readers).await?.as_ref().map(PuzzleRecord::from_row).transpose()
    }
}

/// Returns the listings of the rows that were written, which of two with one id is only the first.
async fn insert(connection: &mut AnyConnection, puzzles: &[PuzzleRecord]) -> Result<Vec<Listing>> {
    let sql = format!(
        "INSERT INTO puzzles VALUES {} ON CONFLICT (id) DO NOTHING RETURNING id, rating, themes",
        places(puzzles.len(), 7)
    );
    let mut query = sqlx::query_as::<_, (String, i64, String)>(AssertSqlSafe(sql));
    for puzzle in puzzles {
        query =
            query.bind(puzzle.id.as_str()).bind(puzzle.fen.as_str()).bind(puzzle.moves.as_str());
        query = query.bind(i64::from(puzzle.rating)).bind(i64::from(puzzle.deviation));
        query = query.bind(puzzle.themes.join(" ")).bind(puzzle.game_url.as_deref());
    }
    let mut listings = Vec::new();
    for (id, rating, themes) in query.fetch_all(connection).await? {
        let themes = themes.split_whitespace().chain([ANY_THEME]);
        listings.extend(themes.map(|theme| (theme.to_owned(), rating / BAND, id.clone())));
    }
    Ok(listings)
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
fn places(rows: usize, columns: usize) -> String {
    let places: Vec<_> = (1..=rows * columns).map(|number| format!("${number}")).collect();
    places.chunks(columns).map(|row| format!("({})", row.join(", "))).collect::<Vec<_>>().join(", ")
}
