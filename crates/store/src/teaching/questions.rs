//! The position that a class has been asked about, and its answers.

use crate::database::cell::word;
use crate::{ClassId, GameId, Result, Store, UserId, Variant, now};

pub struct Question {
    pub id: GameId,
    pub fen: String,
    pub variant: Variant,
    /// Whether the teacher is showing the answers.
    pub revealed: bool,
}

from_row!(Question { id, fen, variant, revealed });

impl Store {
    /// Puts `question` in the place of the class's last one, whose answers are forgotten.
    pub async fn set_question(&self, class: ClassId, question: Option<&Question>) -> Result<()> {
        let mut transaction = self.begin().await?;
        query!("DELETE FROM questions WHERE class_id = $1", class).run(&mut *transaction).await?;
        if let Some(Question { id, fen, variant, revealed }) = question {
            let sql = "INSERT INTO questions VALUES ($1, $2, $3, $4, $5, $6)";
            query!(sql, id, class, fen, word(variant), revealed, now())
                .run(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The class's question, if it was asked after `since`.
    pub async fn question(&self, class: ClassId, since: i64) -> Result<Option<Question>> {
        let sql = "SELECT id, fen, variant, revealed FROM questions WHERE class_id = $1 AND asked_at > $2";
        query!(sql, class, since).first(&self.readers).await
    }

    pub async fn reveal_answers(&self, class: ClassId, revealed: bool) -> Result<()> {
        let sql = "UPDATE questions SET revealed = $2 WHERE class_id = $1";
        query!(sql, class, revealed).run(&self.writer).await
    }

    /// A pupil's later answer replaces the earlier. A conflict if the question is gone.
    pub async fn answer_question(&self, question: GameId, user: UserId, uci: &str) -> Result<()> {
        let sql = "INSERT INTO question_answers VALUES ($1, $2, $3)
            ON CONFLICT (question_id, user_id) DO UPDATE SET uci = $3";
        query!(sql, question, user, uci).run(&self.writer).await
    }

    pub async fn own_answer(&self, question: GameId, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT uci FROM question_answers WHERE question_id = $1 AND user_id = $2";
        query!(sql, question, user).first(&self.readers).await
    }

    /// Each move with the number of pupils who chose it, the commonest first.
    pub async fn answer_counts(&self, question: GameId) -> Result<Vec<(String, i64)>> {
        let sql = "SELECT uci, COUNT(*) AS pupils FROM question_answers WHERE question_id = $1
            GROUP BY uci ORDER BY pupils DESC, uci";
        query!(sql, question).all(&self.readers).await
    }
}
