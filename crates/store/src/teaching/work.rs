//! What pupils have done of their homework.

use std::collections::HashMap;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::{Query, QueryAs};
use sqlx::{Any, AnyConnection, FromRow, Row};

use crate::database::text::from_word;
use crate::{ClassId, GameId, HomeworkId, Result, Store, Summary, TaskKind, User, UserId, now};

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

impl WorkScope {
    pub fn whole(class: ClassId) -> Self {
        Self { class, homework: None, pupil: None }
    }

    /// `sql` with the class and the least and greatest user as its first three arguments. An index can follow a range.
    fn query<Row>(self, sql: &'static str) -> QueryAs<'static, Any, Row, AnyArguments>
    where
        Row: for<'r> FromRow<'r, AnyRow>,
    {
        let (least, greatest) = self.pupil.map_or((i64::MIN, i64::MAX), |user| (user.0, user.0));
        sqlx::query_as(sql).bind(String::from(self.class)).bind(least).bind(greatest)
    }
}

impl Item {
    /// `sql` with the item as its first four arguments.
    fn query(self, sql: &'static str) -> Query<'static, Any, AnyArguments> {
        let query = sqlx::query(sql).bind(String::from(self.homework)).bind(self.user.0);
        query.bind(i64::from(self.task)).bind(i64::from(self.number))
    }

    /// A move that is tried again is kept once.
    async fn note(self, connection: &mut AnyConnection, tried: &TriedMove) -> Result<()> {
        let sql = "INSERT INTO homework_tries VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
        let query = self.query(sql).bind(i64::from(tried.step)).bind(tried.san.clone());
        Ok(query.bind(i64::from(tried.right)).bind(now()).execute(connection).await.map(drop)?)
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
        let sql = "SELECT item, step, slipped, shown, finished_at FROM homework_work
            WHERE homework_id = $1 AND user_id = $2 AND task = $3";
        let query = sqlx::query_as(sql).bind(homework.as_str()).bind(user.0).bind(i64::from(task));
        let work = |(item, step, slipped, shown, at): (i64, i64, i64, i64, Option<i64>)| {
            let (slipped, shown, finished) = (slipped != 0, shown != 0, at.is_some());
            (item as u32, ItemWork { step: step as u32, slipped, shown, finished })
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(work).collect())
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
        let query = item.query(sql).bind(i64::from(work.step)).bind(i64::from(work.slipped));
        let query = query.bind(i64::from(work.shown)).bind(work.finished.then(now));
        let written = query.bind(i64::from(step)).execute(&mut *transaction).await?;
        if let Some(tried) = tried.filter(|_| written.rows_affected() == 1) {
            item.note(&mut transaction, tried).await?;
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
                    item.note(&mut *self.writer.acquire().await?, &tried).await?;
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
        let query = sqlx::query_as(sql).bind(homework.as_str()).bind(user.0);
        let tried = |(task, item, step, san, right): (i64, i64, i64, String, i64)| {
            (task as u32, item as u32, TriedMove { step: step as u32, san, right: right != 0 })
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(tried).collect())
    }

    /// Writes the id of a game that is about to start, unless the item has one. Returns the one that stands.
    pub async fn reserve_homework_game(&self, item: Item, game: GameId) -> Result<GameId> {
        let sql = "INSERT INTO homework_work (homework_id, user_id, task, item, game_id) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (homework_id, user_id, task, item) DO UPDATE SET step = 0 RETURNING game_id";
        let mut transaction = self.begin().await?;
        let row = item.query(sql).bind(String::from(game)).fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        from_word(row.try_get(0)?)
    }

    /// Those that have started, the earliest first.
    pub async fn homework_games(&self, scope: WorkScope) -> Result<Vec<HomeworkGame>> {
        let sql = "SELECT homework_id, user_id, task, item, game_id, white_id, summary FROM homework
            JOIN homework_work ON homework_id = homework.id AND game_id IS NOT NULL JOIN games ON games.id = game_id
            WHERE class_id = $1 AND user_id BETWEEN $2 AND $3 AND homework.id = COALESCE($4, homework.id)
            ORDER BY item";
        let query = scope.query(sql).bind(scope.homework.map(String::from));
        type Found = (String, i64, i64, i64, String, Option<i64>, Option<String>);
        let game = |(homework, user, task, number, id, white, summary): Found| {
            let (homework, task, number) = (from_word(homework)?, task as u32, number as u32);
            Ok(HomeworkGame {
                item: Item { homework, user: UserId(user), task, number },
                id: from_word(id)?,
                is_white: white == Some(user),
                summary: summary.as_deref().map(serde_json::from_str).transpose()?,
            })
        };
        query.fetch_all(&self.readers).await?.into_iter().map(game).collect()
    }

    /// Of the tasks of positions, by homework, pupil and task.
    pub async fn position_totals(
        &self,
        scope: WorkScope,
    ) -> Result<HashMap<(HomeworkId, UserId, u32), Totals>> {
        let sql = "SELECT id, user_id, task, COUNT(finished_at),
                COUNT(CASE WHEN slipped + shown = 0 THEN finished_at END), COALESCE(MAX(finished_at), 0)
            FROM homework JOIN homework_work ON homework_id = id
            WHERE class_id = $1 AND user_id BETWEEN $2 AND $3 AND id = COALESCE($4, id) GROUP BY id, user_id, task";
        let query = scope.query(sql).bind(scope.homework.map(String::from));
        let entry = |(id, user, task, finished, clean, at): (String, i64, i64, i64, i64, i64)| {
            let totals = Totals { finished: finished as u32, clean: clean as u32, at };
            Ok(((from_word(id)?, UserId(user), task as u32), totals))
        };
        query.fetch_all(&self.readers).await?.into_iter().map(entry).collect()
    }

    /// Of the course, by pupil and stage. An exercise is clean with `all_stars`.
    pub async fn stage_totals(
        &self,
        scope: WorkScope,
        all_stars: u8,
    ) -> Result<HashMap<(UserId, String), Totals>> {
        let sql = "SELECT id, stage, COUNT(*), COUNT(CASE WHEN stars = $4 THEN 1 END), COALESCE(MAX(solved_at), 0)
            FROM users JOIN lesson_progress ON user_id = id
            WHERE class_id = $1 AND id BETWEEN $2 AND $3 AND stars > 0 GROUP BY id, stage";
        let query = scope.query(sql).bind(i64::from(all_stars));
        let entry = |(user, stage, finished, clean, at): (i64, String, i64, i64, i64)| {
            ((UserId(user), stage), Totals { finished: finished as u32, clean: clean as u32, at })
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(entry).collect())
    }
}
