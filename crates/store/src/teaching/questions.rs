//! The position that a class has been asked about, and its answers.

use crate::database::text::{from_word, word};
use crate::{ClassId, GameId, Result, Store, UserId, Variant, now};

pub struct Question {
    pub id: GameId,
    pub fen: String,
    pub variant: Variant,
    /// Whether the teacher is showing the answers.
    pub revealed: bool,
}

impl Store {
    /// Puts `question` in the place of the class's last one, whose answers are forgotten.
    pub async fn set_question(&self, class: ClassId, question: Option<&Question>) -> Result<()> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("DELETE FROM questions WHERE class_id = $1").bind(class.as_str());
        query.execute(&mut *transaction).await?;
        if let Some(Question { id, fen, variant, revealed }) = question {
            let query = sqlx::query("INSERT INTO questions VALUES ($1, $2, $3, $4, $5, $6)");
            let query = query.bind(id.as_str()).bind(class.as_str()).bind(fen).bind(word(variant));
            query.bind(i64::from(*revealed)).bind(now()).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The class's question, if it was asked after `since`.
    pub async fn question(&self, class: ClassId, since: i64) -> Result<Option<Question>> {
        let sql = "SELECT id, fen, variant, revealed FROM questions WHERE class_id = $1 AND asked_at > $2";
        let query = sqlx::query_as(sql).bind(class.as_str()).bind(since);
        let question = |(id, fen, variant, revealed): (String, String, String, i64)| {
            let (id, variant) = (from_word(id)?, from_word(variant)?);
            Ok(Question { id, fen, variant, revealed: revealed != 0 })
        };
        query.fetch_optional(&self.readers).await?.map(question).transpose()
    }

    pub async fn reveal_answers(&self, class: ClassId, revealed: bool) -> Result<()> {
        let query = sqlx::query("UPDATE questions SET revealed = $2 WHERE class_id = $1");
        query.bind(class.as_str()).bind(i64::from(revealed)).execute(&self.writer).await?;
        Ok(())
    }

    /// A pupil's later answer replaces the earlier. A conflict if the question is gone.
    pub async fn answer_question(&self, question: GameId, user: UserId, uci: &str) -> Result<()> {
        let sql = "INSERT INTO question_answers VALUES ($1, $2, $3)
            ON CONFLICT (question_id, user_id) DO UPDATE SET uci = $3";
        let query = sqlx::query(sql).bind(question.as_str()).bind(user.0).bind(uci);
        Ok(query.execute(&self.writer).await.map(drop)?)
    }

    pub async fn own_answer(&self, question: GameId, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT uci FROM question_answers WHERE question_id = $1 AND user_id = $2";
        let query = sqlx::query_scalar(sql).bind(question.as_str()).bind(user.0);
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// Each move with the number of pupils who chose it, the commonest first.
    pub async fn answer_counts(&self, question: GameId) -> Result<Vec<(String, i64)>> {
        let sql = "SELECT uci, COUNT(*) AS pupils FROM question_answers WHERE question_id = $1
            GROUP BY uci ORDER BY pupils DESC, uci";
        Ok(sqlx::query_as(sql).bind(question.as_str()).fetch_all(&self.readers).await?)
    }
}
