//! The migration of cards that belonged to one review to those that belong to a position.

use sqlx::{AnyConnection, Executor};
use tabiya_rules::Position;

use crate::{Result, ReviewedGame};

/// Few enough that the games of a large server need not fit in memory.
const REVIEWS_AT_ONCE: i64 = 500;

pub(crate) async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    let mut done = String::new();
    loop {
        let sql = "SELECT id, game FROM reviews WHERE id > $1
            AND EXISTS (SELECT 1 FROM mistakes WHERE review_id = id) ORDER BY id LIMIT $2";
        let reviews: Vec<(String, String)> =
            query!(sql, done, REVIEWS_AT_ONCE).all(&mut *connection).await?;
        if reviews.is_empty() {
            connection.execute("DROP TABLE cards").await?;
            return Ok(());
        }
        for (id, game) in reviews {
            migrate_review(connection, &id, &positions(&game)).await?;
            done = id;
        }
    }
}

/// As far as they can be read: a damaged review, whose cards never opened, must not stop the server.
fn positions(game: &str) -> Vec<Position> {
    let Ok(game) = serde_json::from_str::<ReviewedGame>(game) else { return Vec::new() };
    let mut moves = game.moves.split_whitespace();
    let next = |at: &Position| Some(at.after_unchecked(at.parse_uci(moves.next()?).ok()?));
    std::iter::successors(Position::from_fen(&game.fen, game.variant.into()).ok(), next).collect()
}

async fn migrate_review(
    connection: &mut AnyConnection,
    review: &str,
    positions: &[Position],
) -> Result<()> {
    let plies = query!("SELECT ply FROM mistakes WHERE review_id = $1", review);
    for ply in plies.all::<usize>(&mut *connection).await? {
        let Some(position) = positions.get(ply) else { continue };
        let link = "UPDATE mistakes SET position_id = $3 WHERE review_id = $1 AND ply = $2";
        query!(link, review, ply, position.id()).run(&mut *connection).await?;
        let copy = "INSERT INTO drill_cards
                (user_id, source, position_id, fen, answers, due_at, answered_at, repetitions, stability, difficulty)
            SELECT user_id, 'mistake', $3, $4, answers, due_at, answered_at, repetitions, stability, difficulty
            FROM cards WHERE review_id = $1 AND ply = $2 ON CONFLICT DO NOTHING";
        query!(copy, review, ply, position.id(), position.fen()).run(&mut *connection).await?;
    }
    Ok(())
}
