//! Homework as it was set. Its positions are JSON that the store does not read.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::database::bulk::{self, cells};
use crate::database::text::from_word;
use crate::{ClassId, Computer, GameId, Result, Store, now};

/// Eight letters and digits, like a game's.
pub type HomeworkId = GameId;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Homework {
    pub id: HomeworkId,
    pub title: String,
    pub due_at: i64,
    pub tasks: Vec<HomeworkTask>,
}

/// Stored as JSON for good: add fields with defaults, and rename none.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct HomeworkTask {
    pub title: String,
    pub kind: TaskKind,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TaskKind {
    /// A stage of the course.
    Lesson { stage: String },
    /// Puzzles, or the teacher's own.
    Positions { count: u32 },
    /// From `fen` the pupil has the side to move.
    Game { computer: Computer, fen: Option<String>, must_win: bool },
}

impl Store {
    /// `positions` has a list for each task.
    pub async fn add_homework(
        &self,
        class: ClassId,
        homework: &Homework,
        positions: Vec<Vec<String>>,
    ) -> Result<()> {
        let Homework { id, title, due_at, tasks } = homework;
        let mut transaction = self.begin().await?;
        let query = sqlx::query("INSERT INTO homework VALUES ($1, $2, $3, $4, $5, $6)");
        let query = query.bind(id.as_str()).bind(class.as_str()).bind(title).bind(due_at);
        query.bind(now()).bind(serde_json::to_string(tasks)?).execute(&mut *transaction).await?;
        let mut rows = Vec::new();
        for (task, list) in (0_u32..).zip(positions) {
            rows.extend((0_u32..).zip(list).map(|(item, json)| cells![*id, task, item, json]));
        }
        bulk::execute(&mut transaction, "INSERT INTO homework_positions VALUES", &rows).await?;
        Ok(transaction.commit().await?)
    }

    /// All of the class's, the last due first, or `only` one.
    pub async fn homework(
        &self,
        class: ClassId,
        only: Option<HomeworkId>,
    ) -> Result<Vec<Homework>> {
        let sql = "SELECT id, title, due_at, tasks FROM homework WHERE class_id = $1 AND id = COALESCE($2, id)
            ORDER BY due_at DESC, created_at DESC";
        let query = sqlx::query_as(sql).bind(class.as_str()).bind(only.map(String::from));
        let homework = |(id, title, due_at, tasks): (String, String, i64, String)| {
            Ok(Homework { id: from_word(id)?, title, due_at, tasks: serde_json::from_str(&tasks)? })
        };
        query.fetch_all(&self.readers).await?.into_iter().map(homework).collect()
    }

    /// One task's, in order.
    pub async fn homework_positions(&self, id: HomeworkId, task: u32) -> Result<Vec<String>> {
        let sql = "SELECT json FROM homework_positions WHERE homework_id = $1 AND task = $2 ORDER BY item";
        let query = sqlx::query_scalar(sql).bind(id.as_str()).bind(i64::from(task));
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// All that the class has ever been set.
    pub async fn class_positions(&self, class: ClassId) -> Result<Vec<String>> {
        let sql = "SELECT json FROM homework JOIN homework_positions ON homework_id = id WHERE class_id = $1";
        Ok(sqlx::query_scalar(sql).bind(class.as_str()).fetch_all(&self.readers).await?)
    }

    pub async fn change_homework(&self, id: HomeworkId, title: &str, due_at: i64) -> Result<()> {
        let query = sqlx::query("UPDATE homework SET title = $2, due_at = $3 WHERE id = $1");
        query.bind(id.as_str()).bind(title).bind(due_at).execute(&self.writer).await?;
        Ok(())
    }

    /// With all work on it. Games and stars stay with the pupils.
    pub async fn delete_homework(&self, id: HomeworkId) -> Result<()> {
        let query = sqlx::query("DELETE FROM homework WHERE id = $1").bind(id.as_str());
        Ok(query.execute(&self.writer).await.map(drop)?)
    }
}
