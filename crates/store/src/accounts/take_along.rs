//! Handing a guest's work to the account that they sign in to.

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe, Row};
use ts_rs::TS;

use self::Handover::{Discard, Merge, Move, MoveUnlessHeld};
use super::removal;
use crate::coach::copies;
use crate::database::lock_users;
use crate::{Result, Store, UserId};

/// How much a user would miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Belongings {
    pub running_games: u32,
    pub games: u32,
    pub reviews: u32,
    pub cards: u32,
    pub puzzles: u32,
    pub stars: u32,
    pub studies: u32,
}

/// What becomes of the rows that name the guest. Whatever stays behind is deleted with the guest.
enum Handover {
    Move,
    /// The account's row stands where both have one that agrees in these columns.
    MoveUnlessHeld(&'static [&'static str]),
    /// A statement in which `$1` is the guest and `$2` the account. Running it again must change nothing.
    Merge(&'static str),
    Discard,
}

/// Every column that holds a user's id, in the order of handing over.
///
/// Nobody has both seats of a game, so one between guest and account stays as the account played it.
#[rustfmt::skip]
const OWNER_COLUMNS: &[(&str, &str, Handover)] = &[
    ("games", "white_id", Merge("UPDATE games SET white_id = $2 WHERE white_id = $1 AND COALESCE(black_id, $1) <> $2
        AND id IN (SELECT game_id FROM player_games WHERE user_id = $1 UNION SELECT id FROM games WHERE summary IS NULL)")),
    ("games", "black_id", Merge("UPDATE games SET black_id = $2 WHERE black_id = $1 AND COALESCE(white_id, $1) <> $2
        AND id IN (SELECT game_id FROM player_games WHERE user_id = $1 UNION SELECT id FROM games WHERE summary IS NULL)")),
    ("results", "user_id", Merge("INSERT INTO results (user_id, color, result, games)
        SELECT $2, color, result, COUNT(*) FROM player_games WHERE user_id = $1 AND COALESCE(opponent_id, $1) <> $2
        GROUP BY color, result
        ON CONFLICT (user_id, color, result) DO UPDATE SET games = results.games + excluded.games")),
    ("player_games", "opponent_id", Merge("UPDATE player_games SET opponent_id = $2 WHERE opponent_id = $1
        AND user_id IN (SELECT opponent_id FROM player_games WHERE user_id = $1 AND opponent_id <> $2)")),
    ("player_games", "user_id", MoveUnlessHeld(&["ended_at", "game_id"])),
    ("chat", "user_id", Merge("UPDATE chat SET user_id = $2 WHERE user_id = $1
        AND NOT EXISTS (SELECT 1 FROM games WHERE id = game_id AND $1 IN (white_id, black_id))")),
    ("challenges", "from_id", Merge("UPDATE challenges SET from_id = $2 WHERE from_id = $1 AND COALESCE(to_id, $1) <> $2")),
    ("challenges", "to_id", Merge("UPDATE challenges SET to_id = $2 WHERE to_id = $1 AND from_id <> $2")),
    // Of two copies of a game, one that has been reviewed is the one to keep.
    ("reviews", "user_id", Merge("DELETE FROM reviews WHERE user_id = $2 AND report IS NULL
        AND fingerprint IN (SELECT fingerprint FROM reviews WHERE user_id = $1 AND report IS NOT NULL)")),
    ("reviews", "user_id", MoveUnlessHeld(&["fingerprint"])),
    // A review under way starts again, or its mistakes would be filed under the guest.
    ("review_queue", "user_id", Merge("UPDATE review_queue SET user_id = $2, holder = NULL, held_until = 0 WHERE user_id = $1
        AND review_id IN (SELECT id FROM reviews WHERE user_id = $2)")),
    ("mistakes", "user_id", Merge("UPDATE mistakes SET user_id = $2 WHERE user_id = $1
        AND review_id IN (SELECT id FROM reviews WHERE user_id = $2)")),
    // In a game between the two, the guest's mistakes are not the account's, and their cards need them.
    ("mistakes", "user_id", Merge("INSERT INTO mistakes (review_id, ply, user_id, position_id, motif, missed, cost)
        SELECT kept.id, ply, $2, position_id, motif, missed, cost FROM mistakes JOIN reviews AS twin ON twin.id = review_id
        JOIN reviews AS kept ON kept.user_id = $2 AND kept.fingerprint = twin.fingerprint
        WHERE mistakes.user_id = $1 ON CONFLICT DO NOTHING")),
    ("drill_cards", "user_id", Merge("DELETE FROM drill_cards WHERE user_id = $2 AND repetitions < (
        SELECT repetitions FROM drill_cards AS twin
        WHERE twin.user_id = $1 AND twin.source = drill_cards.source AND twin.position_id = drill_cards.position_id)")),
    ("drill_cards", "user_id", MoveUnlessHeld(&["source", "position_id"])),
    ("studies", "user_id", Move),
    ("chapters", "user_id", Move),
    ("chapter_versions", "user_id", Move),
    ("study_members", "user_id", MoveUnlessHeld(&["study_id"])),
    ("bulk_pairings", "user_id", Move),
    ("library_collections", "user_id", Move),
    ("tournament_people", "user_id", Merge("UPDATE tournament_people SET user_id = $2 WHERE user_id = $1
        AND tournament_id NOT IN (SELECT tournament_id FROM tournament_people WHERE user_id = $2 AND entrant > 0)")),
    ("puzzle_attempts", "user_id", MoveUnlessHeld(&["puzzle_id"])),
    ("puzzle_ratings", "user_id", MoveUnlessHeld(&[])),
    // The account's run stands, with the better of the two records.
    ("puzzle_runs", "user_id", Merge("UPDATE puzzle_runs SET earlier_best = (SELECT MAX(score) FROM (
        SELECT earlier_best AS score FROM puzzle_runs WHERE user_id IN ($1, $2)
        UNION SELECT LENGTH(REPLACE(results, '0', '')) FROM puzzle_runs WHERE user_id = $1) AS scores) WHERE user_id = $2")),
    ("puzzle_runs", "user_id", MoveUnlessHeld(&[])),
    ("lesson_progress", "user_id", Merge("INSERT INTO lesson_progress (user_id, stage, exercise, stars, helped, solved_at)
        SELECT $2, stage, exercise, stars, helped, solved_at FROM lesson_progress WHERE user_id = $1
        ON CONFLICT (user_id, stage, exercise) DO UPDATE SET
            stars = CASE WHEN excluded.stars > lesson_progress.stars THEN excluded.stars ELSE lesson_progress.stars END,
            helped = excluded.helped | lesson_progress.helped,
            solved_at = COALESCE(lesson_progress.solved_at, excluded.solved_at)")),
    ("user_values", "user_id", MoveUnlessHeld(&["name"])),
    // The guest's session must not open the account.
    ("tokens", "user_id", Discard),
    // Only accounts have these.
    ("ratings", "user_id", Discard),
    ("rating_history", "user_id", Discard),
    ("bots", "user_id", Discard),
    ("class_teachers", "user_id", Discard),
    ("lesson_byes", "user_id", Discard),
    ("question_answers", "user_id", Discard),
    ("homework_work", "user_id", Discard),
    ("homework_tries", "user_id", Discard),
    ("tournament_authors", "user_id", Discard),
    ("live_password_resets", "user_id", Discard),
];

/// The tables and columns that taking along knows of, for the test that compares them with the database.
pub fn owner_columns() -> impl Iterator<Item = (&'static str, &'static str)> {
    OWNER_COLUMNS.iter().map(|&(table, column, _)| (table, column))
}

impl Store {
    pub async fn belongings(&self, user: UserId) -> Result<Belongings> {
        let sql = "SELECT
            (SELECT COUNT(*) FROM games WHERE summary IS NULL AND $1 IN (white_id, black_id)) AS running_games,
            (SELECT COUNT(*) FROM player_games WHERE user_id = $1) AS games,
            (SELECT COUNT(*) FROM reviews WHERE user_id = $1) AS reviews,
            (SELECT COUNT(*) FROM drill_cards WHERE user_id = $1) AS cards,
            (SELECT COUNT(*) FROM puzzle_attempts WHERE user_id = $1) AS puzzles,
            (SELECT CAST(COALESCE(SUM(stars), 0) AS BIGINT) FROM lesson_progress WHERE user_id = $1) AS stars,
            (SELECT COUNT(DISTINCT study_id) FROM studies JOIN chapters ON study_id = studies.id
                WHERE studies.user_id = $1 AND COALESCE(studies.name, summary) IS NOT NULL) AS studies";
        let row = sqlx::query(sql).bind(user.0).fetch_one(&self.readers).await?;
        let count = |column| row.try_get::<i64, _>(column).map(|count| count as u32);
        Ok(Belongings {
            running_games: count("running_games")?,
            games: count("games")?,
            reviews: count("reviews")?,
            cards: count("cards")?,
            puzzles: count("puzzles")?,
            stars: count("stars")?,
            studies: count("studies")?,
        })
    }

    /// Gives the account the guest's work. The guest remains, so that a game which ends just now can still be filed.
    pub async fn hand_over(&self, guest: UserId, account: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        hand_over(&mut transaction, guest, account).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives the account what the guest has gained since [`Self::hand_over`], and deletes the guest.
    pub async fn finish_handover(&self, guest: UserId, account: UserId) -> Result<()> {
        let mut transaction = self.begin().await?;
        hand_over(&mut transaction, guest, account).await?;
        removal::delete(&mut transaction, guest).await?;
        Ok(transaction.commit().await?)
    }
}

async fn hand_over(transaction: &mut AnyConnection, guest: UserId, account: UserId) -> Result<()> {
    lock_users(transaction, &[guest, account]).await?;
    copies::share_notes(transaction, [account, guest]).await?;
    for (table, column, handover) in OWNER_COLUMNS {
        if let Some(sql) = handover.statement(table, column) {
            let query = sqlx::query(AssertSqlSafe(sql)).bind(guest.0).bind(account.0);
            query.execute(&mut *transaction).await?;
        }
    }
    Ok(())
}

impl Handover {
    fn statement(&self, table: &str, column: &str) -> Option<String> {
        let update = format!("UPDATE {table} SET {column} = $2 WHERE {column} = $1");
        match self {
            Move => Some(update),
            MoveUnlessHeld(keys) => {
                let same = |key| format!(" AND held.{key} = {table}.{key}");
                let same: String = keys.iter().map(same).collect();
                let held = format!("SELECT 1 FROM {table} AS held WHERE held.{column} = $2{same}");
                Some(format!("{update} AND NOT EXISTS ({held})"))
            }
            Merge(sql) => Some((*sql).to_owned()),
            Discard => None,
        }
    }
}
