//! What pupils have done of their homework.

use std::collections::HashMap;

use crate::{
    ClassId, GameId, HomeworkId, Query, Result, Store, Summary, TaskKind, User, UserId, now,
};

/// One pupil's go at a position, an exercise or a game.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub homework: HomeworkId,
    pub user: UserId,
    pub task: u32,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemWork {
    /// How many of the position's moves have been found.
    pub step: u32,
    pub slipped: bool,
    pub shown: bool,
    pub finished: bool,
}

pub struct TriedMove {
    /// How many of the pupil's moves came before it.
    pub step: u32,
    pub san: String,
    pub right: bool,
}

/// Over the items of one task.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub finished: u32,
    /// Those done right without a wrong move or any help.
    pub clean: u32,
    /// When the last was finished.
    pub at: i64,
}

pub struct HomeworkGame {
    pub item: Item,
    pub id: GameId,
    pub is_white: bool,
    pub summary: Option<Summary>,
}

/// Which part of a class's work is asked for.
#[derive(Clone, Copy)]
pub struct WorkScope {
    pub class: ClassId,
    pub homework: Option<HomeworkId>,
    pub pupil: Option<UserId>,
}

from_row!(Item { homework: homework_id, user: user_id, task, number: item });
from_row!(ItemWork { step, slipped, shown, finished });
from_row!(TriedMove { step, san, right: correct });
from_row!(Totals { finished, clean, at: last });
from_row!(HomeworkGame { id: game_id, is_white, summary; item });

impl WorkScope {
    pub fn whole(class: ClassId) -> Self {
        Self { class, homework: None, pupil: None }
    }

    /// `sql` with the class and the least and greatest user as its first three arguments. An index can follow a range.
    fn query(self, sql: &'static str) -> Query {
        let (least, greatest) = self.pupil.map_or((i64::MIN, i64::MAX), |user| (user.0, user.0));
        query!(sql, self.class, least, greatest)
    }
}

impl Item {
    /// `sql` with the item as its first four arguments.
    fn query(self, sql: &'static str) -> Query {
        query!(sql, self.homework, self.user, self.task, self.number)
    }

    /// A move that is tried again is kept once.
    fn note(self, tried: &TriedMove) -> Query {
        let sql = "INSERT INTO homework_tries VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
        self.query(sql).and(cells![tried.step, tried.san, tried.right, now()])
    }
}

impl Store {
    /// By item, for those that the pupil has begun.
    pub async fn task_work(
        &self,
        homework: HomeworkId,
        user: UserId,
        task: u32,
    ) -> Result<HashMap<u32, ItemWork>> {
        let sql = "SELECT item, step, slipped, shown, COALESCE(finished_at, 0) AS finished FROM homework_work
            WHERE homework_id = $1 AND user_id = $2 AND task = $3";
        query!(sql, homework, user, task).all(&self.readers).await.map(HashMap::from_iter)
    }

    /// Writes `work`, which came of `tried`, unless the item has moved on from `step` in another tab.
    pub async fn advance_item(
        &self,
        item: Item,
        step: u32,
        work: ItemWork,
        tried: Option<&TriedMove>,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let sql = "INSERT INTO homework_work VALUES ($1, $2, $3, $4, $5, $6, $7, $8, NULL)
            ON CONFLICT (homework_id, user_id, task, item)
            DO UPDATE SET step = $5, slipped = homework_work.slipped | $6, shown = $7, finished_at = $8
            WHERE homework_work.step = $9 AND homework_work.finished_at IS NULL";
        let new = cells![work.step, work.slipped, work.shown, work.finished.then(now), step];
        let is_written = item.query(sql).and(new).changes(&mut *transaction).await?;
        if let Some(tried) = tried.filter(|_| is_written) {
            item.note(tried).run(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Keeps a move in an `exercise` of the course, from 1, for any homework of the user's that has its stage.
    pub async fn note_lesson_try(
        &self,
        user: &User,
        (stage, exercise): (&str, usize),
        tried: TriedMove,
    ) -> Result<()> {
        let Some(class) = user.class else { return Ok(()) };
        for homework in self.homework(class, None).await? {
            for (task, set) in (0..).zip(&homework.tasks) {
                if matches!(&set.kind, TaskKind::Lesson { stage: id } if id == stage) {
                    let number = exercise as u32 - 1;
                    let item = Item { homework: homework.id, user: user.id, task, number };
                    item.note(&tried).run(&self.writer).await?;
                }
            }
        }
        Ok(())
    }

    /// A pupil's moves in the order tried, each with its task and item.
    pub async fn tried_moves(
        &self,
        homework: HomeworkId,
        user: UserId,
    ) -> Result<Vec<(u32, u32, TriedMove)>> {
        let sql = "SELECT task, item, step, san, correct FROM homework_tries
            WHERE homework_id = $1 AND user_id = $2 ORDER BY tried_at, step, correct";
        query!(sql, homework, user).all(&self.readers).await
    }

    /// Writes the id of a game that is about to start, unless the item has one. Returns the one that stands.
    pub async fn reserve_homework_game(&self, item: Item, game: GameId) -> Result<GameId> {
        let sql = "INSERT INTO homework_work (homework_id, user_id, task, item, game_id) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (homework_id, user_id, task, item) DO UPDATE SET step = 0 RETURNING game_id";
        item.query(sql).and(cells![game]).one(&self.writer).await
    }

    /// Those that have started, the earliest first.
    pub async fn homework_games(&self, scope: WorkScope) -> Result<Vec<HomeworkGame>> {
        let sql = "SELECT homework_id, user_id, task, item, game_id, summary,
            CASE WHEN white_id = user_id THEN 1 ELSE 0 END AS is_white FROM homework
            JOIN homework_work ON homework_id = homework.id AND game_id IS NOT NULL JOIN games ON games.id = game_id
            WHERE class_id = $1 AND user_id BETWEEN $2 AND $3 AND homework.id = COALESCE($4, homework.id)
            ORDER BY item";
        scope.query(sql).and(cells![scope.homework]).all(&self.readers).await
    }

    /// Of the tasks of positions, by homework, pupil and task.
    pub async fn position_totals(
        &self,
        scope: WorkScope,
    ) -> Result<HashMap<(HomeworkId, UserId, u32), Totals>> {
        let sql = "SELECT homework_id, user_id, task, COUNT(finished_at) AS finished,
                COUNT(CASE WHEN slipped + shown = 0 THEN finished_at END) AS clean, COALESCE(MAX(finished_at), 0) AS last
            FROM homework_work WHERE homework_id IN (SELECT id FROM homework WHERE class_id = $1 AND id = COALESCE($4, id))
            AND user_id BETWEEN $2 AND $3 AND game_id IS NULL GROUP BY homework_id, user_id, task";
        let rows = scope.query(sql).and(cells![scope.homework]).all(&self.readers).await?;
        Ok(rows.into_iter().map(|(id, user, task, totals)| ((id, user, task), totals)).collect())
    }

    /// Of the course, by pupil and stage. An exercise is clean with `all_stars`.
    pub async fn stage_totals(
        &self,
        scope: WorkScope,
        all_stars: u8,
    ) -> Result<HashMap<(UserId, String), Totals>> {
        let sql = "SELECT user_id, stage, COUNT(*) AS finished, COUNT(CASE WHEN stars = $4 THEN 1 END) AS clean,
            COALESCE(MAX(solved_at), 0) AS last FROM lesson_progress
            WHERE user_id IN (SELECT id FROM users WHERE class_id = $1 AND id BETWEEN $2 AND $3) AND stars > 0
            GROUP BY user_id, stage";
        let rows = scope.query(sql).and(cells![all_stars]).all(&self.readers).await?;
        Ok(rows.into_iter().map(|(user, stage, totals)| ((user, stage), totals)).collect())
    }
}
