//! Handing a guest's work to the account that they sign in to.

use serde::{Deserialize, Serialize};
use sqlx::{Any, AssertSqlSafe, Transaction};
use ts_rs::TS;

use self::Handover::{Discard, Merge, Move};
use super::removal;
use crate::coach::copies;
use crate::database::lock_users;
use crate::database::schema::{Reference, UniqueKey};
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

from_row!(Belongings { running_games, games, reviews, cards, puzzles, stars, studies });

/// What becomes of the rows that name the guest. Whatever stays behind is deleted with the guest.
enum Handover {
    /// Where a unique key forbids the account to have both rows, its own stands.
    Move,
    /// A statement in which `$1` is the guest and `$2` the account. Running it again must change nothing.
    Merge(&'static str),
    Discard,
}

/// The columns that need more than a [`Move`], in the order of handing over. All others that refer to `users` move last.
///
/// Nobody has both seats of a game, so one between guest and account stays as the account played it.
#[rustfmt::skip]
const SPECIAL_COLUMNS: &[(&str, &str, Handover)] = &[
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
    ("player_games", "user_id", Move),
    ("chat", "user_id", Merge("UPDATE chat SET user_id = $2 WHERE user_id = $1
        AND NOT EXISTS (SELECT 1 FROM games WHERE id = game_id AND $1 IN (white_id, black_id))")),
    ("challenges", "from_id", Merge("UPDATE challenges SET from_id = $2 WHERE from_id = $1 AND COALESCE(to_id, $1) <> $2")),
    ("challenges", "to_id", Merge("UPDATE challenges SET to_id = $2 WHERE to_id = $1 AND from_id <> $2")),
    // Of two copies of a game, one that has been reviewed is the one to keep.
    ("reviews", "user_id", Merge("DELETE FROM reviews WHERE user_id = $2 AND report IS NULL
        AND fingerprint IN (SELECT fingerprint FROM reviews WHERE user_id = $1 AND report IS NOT NULL)")),
    ("reviews", "user_id", Move),
    // A review under way starts again, or its mistakes would be filed under the guest.
    ("review_queue", "user_id", Merge("UPDATE review_queue SET user_id = $2, holder = NULL, held_until = 0 WHERE user_id = $1
        AND review_id IN (SELECT id FROM reviews WHERE user_id = $2)")),
    ("mistakes", "user_id", Merge("UPDATE mistakes SET user_id = $2 WHERE user_id = $1
        AND review_id IN (SELECT id FROM reviews WHERE user_id = $2)")),
    // In a game between the two, the guest's mistakes are not the account's, and their cards need them.
    ("mistakes", "user_id", Merge("INSERT INTO mistakes (review_id, ply, user_id, position_id, motif, missed, cost, added_at)
        SELECT kept.id, ply, $2, position_id, motif, missed, cost, kept.added_at FROM mistakes JOIN reviews AS twin ON twin.id = review_id
        JOIN reviews AS kept ON kept.user_id = $2 AND kept.fingerprint = twin.fingerprint
        WHERE mistakes.user_id = $1 ON CONFLICT DO NOTHING")),
    ("drill_cards", "user_id", Merge("DELETE FROM drill_cards WHERE user_id = $2 AND repetitions < (
        SELECT repetitions FROM drill_cards AS twin
        WHERE twin.user_id = $1 AND twin.source = drill_cards.source AND twin.position_id = drill_cards.position_id)")),
    ("drill_cards", "user_id", Move),
    ("tournament_people", "user_id", Merge("UPDATE tournament_people SET user_id = $2 WHERE user_id = $1
        AND tournament_id NOT IN (SELECT tournament_id FROM tournament_people WHERE user_id = $2 AND entrant > 0)")),
    // The account's run stands, with the better of the two records.
    ("puzzle_runs", "user_id", Merge("UPDATE puzzle_runs SET earlier_best = (SELECT MAX(score) FROM (
        SELECT earlier_best AS score FROM puzzle_runs WHERE user_id IN ($1, $2)
        UNION SELECT LENGTH(REPLACE(results, '0', '')) FROM puzzle_runs WHERE user_id = $1) AS scores) WHERE user_id = $2")),
    ("puzzle_runs", "user_id", Move),
    ("lesson_progress", "user_id", Merge("INSERT INTO lesson_progress (user_id, stage, exercise, stars, helped, solved_at)
        SELECT $2, stage, exercise, stars, helped, solved_at FROM lesson_progress WHERE user_id = $1
        ON CONFLICT (user_id, stage, exercise) DO UPDATE SET
            stars = CASE WHEN excluded.stars > lesson_progress.stars THEN excluded.stars ELSE lesson_progress.stars END,
            helped = excluded.helped | lesson_progress.helped,
            solved_at = COALESCE(lesson_progress.solved_at, excluded.solved_at)")),
    // The guest's session must not open the account.
    ("tokens", "user_id", Discard),
];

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
        query!(sql, user).one(&self.readers).await
    }

    /// Gives the account the guest's work. The guest remains, so that a game which ends just now can still be filed.
    pub async fn hand_over(&self, guest: UserId, account: UserId) -> Result<()> {
        Ok(self.begin_handover(guest, account).await?.commit().await?)
    }

    /// Gives the account what the guest has gained since [`Self::hand_over`], and deletes the guest.
    pub async fn finish_handover(&self, guest: UserId, account: UserId) -> Result<()> {
        let mut transaction = self.begin_handover(guest, account).await?;
        removal::delete(&mut transaction, guest).await?;
        Ok(transaction.commit().await?)
    }

    async fn begin_handover(
        &self,
        guest: UserId,
        account: UserId,
    ) -> Result<Transaction<'static, Any>> {
        let statements = self.handover_statements().await?;
        let mut transaction = self.begin().await?;
        lock_users(&mut transaction, &[guest, account]).await?;
        copies::share_notes(&mut transaction, [account, guest]).await?;
        for sql in statements {
            query!(AssertSqlSafe(sql), guest, account).run(&mut *transaction).await?;
        }
        Ok(transaction)
    }

    async fn handover_statements(&self) -> Result<Vec<String>> {
        let (references, keys) = (self.references().await?, self.unique_keys().await?);
        let special =
            SPECIAL_COLUMNS.iter().filter_map(|(table, column, handover)| match handover {
                Move => Some(moving(table, column, &keys)),
                Merge(sql) => Some((*sql).to_owned()),
                Discard => None,
            });
        let is_special = |it: &Reference| {
            SPECIAL_COLUMNS
                .iter()
                .any(|&(table, column, _)| it.child == table && it.columns == column)
        };
        let others = references.iter().filter(|it| it.parent == "users" && !is_special(it));
        Ok(special.chain(others.map(|it| moving(&it.child, &it.columns, &keys))).collect())
    }
}

/// The statement for a [`Move`].
fn moving(table: &str, column: &str, keys: &[UniqueKey]) -> String {
    let mut sql = format!("UPDATE {table} SET {column} = $2 WHERE {column} = $1");
    for (_, key) in keys.iter().filter(|(of, key)| of == table && key.iter().any(|it| it == column))
    {
        let rest = key.iter().filter(|&it| it != column);
        let same = String::from_iter(rest.map(|it| format!(" AND held.{it} = {table}.{it}")));
        sql += &format!(
            " AND NOT EXISTS (SELECT 1 FROM {table} AS held WHERE held.{column} = $2{same})"
        );
    }
    sql
}
