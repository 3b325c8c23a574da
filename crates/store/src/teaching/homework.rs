//! Homework as it was set. Its positions are JSON that the store does not read.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::database::bulk;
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

from_row!(Homework { id, title, due_at, tasks });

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
        let sql = "INSERT INTO homework VALUES ($1, $2, $3, $4, $5, $6)";
        query!(sql, id, class, title, due_at, now(), serde_json::to_string(tasks)?)
            .run(&mut *transaction)
            .await?;
        let mut rows = Vec::new();
        for (task, list) in (0_u32..).zip(positions) {
            rows.extend((0_u32..).zip(list).map(|(item, json)| cells![id, task, item, json]));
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
        query!(sql, class, only).all(&self.readers).await
    }

    /// One task's, in order.
    pub async fn homework_positions(&self, id: HomeworkId, task: u32) -> Result<Vec<String>> {
        let sql = "SELECT json FROM homework_positions WHERE homework_id = $1 AND task = $2 ORDER BY item";
        query!(sql, id, task).all(&self.readers).await
    }

    /// All that the class has ever been set.
    pub async fn class_positions(&self, class: ClassId) -> Result<Vec<String>> {
        let sql = "SELECT json FROM homework JOIN homework_positions ON homework_id = id WHERE class_id = $1";
        query!(sql, class).all(&self.readers).await
    }

    pub async fn change_homework(&self, id: HomeworkId, title: &str, due_at: i64) -> Result<()> {
        let sql = "UPDATE homework SET title = $2, due_at = $3 WHERE id = $1";
        query!(sql, id, title, due_at).run(&self.writer).await
    }

    /// With all work on it. Games and stars stay with the pupils.
    pub async fn delete_homework(&self, id: HomeworkId) -> Result<()> {
        query!("DELETE FROM homework WHERE id = $1", id).run(&self.writer).await
    }
}
