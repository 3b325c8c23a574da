//! The cards of a repertoire. The study says what there is to learn, so a card is stored only once it has been answered.

use std::collections::HashMap;

use tabiya_rules::{Position, PositionId};

use crate::{Memory, Result, Store, UserId, now};

#[derive(Clone, Debug, PartialEq)]
pub struct RepertoireCard {
    /// The right moves in UCI, when it was last answered.
    pub answers: Vec<String>,
    pub memory: Memory,
}

from_row!(RepertoireCard { answers; memory });

impl Store {
    pub async fn repertoire_cards(
        &self,
        user: UserId,
        study: &str,
    ) -> Result<HashMap<PositionId, RepertoireCard>> {
        let sql =
            "SELECT position_id, drill_cards.* FROM drill_cards WHERE user_id = $1 AND source = $2";
        query!(sql, user, source(study)).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// For each repertoire that the user has drilled, how many of its answered cards are due again.
    pub async fn due_by_repertoire(&self, user: UserId) -> Result<HashMap<String, u32>> {
        let sql = "SELECT study_id, COUNT(CASE WHEN due_at <= $2 THEN 1 END) FROM drill_cards
            WHERE user_id = $1 AND study_id IS NOT NULL GROUP BY study_id";
        query!(sql, user, now()).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// Does nothing to a card that is not due and asks the same, so an answer that is sent twice counts once.
    pub async fn save_repertoire_card(
        &self,
        user: UserId,
        study: &str,
        position: &Position,
        RepertoireCard { answers, memory }: &RepertoireCard,
    ) -> Result<()> {
        let sql = "INSERT INTO drill_cards
                (user_id, source, position_id, study_id, fen, answers, due_at, answered_at, repetitions, stability, difficulty)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (user_id, source, position_id) DO UPDATE
            SET answers = $6, due_at = $7, answered_at = $8, repetitions = $9, stability = $10, difficulty = $11
            WHERE drill_cards.due_at <= $8 OR drill_cards.answers <> $6";
        let query = query!(sql, user, source(study), position.id(), study, position.fen(), answers);
        query.and(memory.cells()).run(&self.writer).await
    }

    pub async fn forget_repertoire_cards(
        &self,
        user: UserId,
        study: &str,
        positions: &[PositionId],
    ) -> Result<()> {
        let sql = "DELETE FROM drill_cards WHERE user_id = $1 AND source = $2 AND position_id = $3";
        for position in positions {
            query!(sql, user, source(study), position).run(&self.writer).await?;
        }
        Ok(())
    }
}

fn source(study: &str) -> String {
    format!("study:{study}")
}
