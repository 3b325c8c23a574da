//! Who has done what. It is worked out from the pupils' work each time, so nothing has to be handed in.

use std::collections::HashMap;

use axum::Json;
use tabiya_coach::lessons::{self, MOST_STARS};
use tabiya_store::{
    ClassId, Color, GameResult, Homework, HomeworkGame, HomeworkId, Item, TaskKind, Totals,
    TriedMove, UserId, WorkScope,
};

use super::protocol::{
    HomeworkRow, HomeworkTable, ItemMark, ItemReport, ListedHomework, OwnHomework, TaskProgress,
};
use super::{Classes, Member, Teacher, find, pupils, solving};
use crate::Result;
use crate::platform::http::Path;

type Key = (HomeworkId, UserId, u32);

/// What has been done within a [`WorkScope`].
pub struct Ledger {
    positions: HashMap<Key, Totals>,
    stages: HashMap<(UserId, String), Totals>,
    games: HashMap<Key, Vec<HomeworkGame>>,
}

impl Ledger {
    pub async fn read(classes: &Classes, scope: WorkScope) -> Result<Self> {
        let store = &classes.store;
        let (positions, stages, all_games) = tokio::try_join!(
            store.position_totals(scope),
            store.stage_totals(scope, MOST_STARS),
            store.homework_games(scope),
        )?;
        let mut games = HashMap::<_, Vec<_>>::new();
        for game in all_games {
            let Item { homework, user, task, .. } = game.item;
            games.entry((homework, user, task)).or_default().push(game);
        }
        Ok(Self { positions, stages, games })
    }

    pub fn progress(&self, homework: &Homework, user: UserId) -> Vec<TaskProgress> {
        let mut progress = Vec::new();
        for (number, task) in (0..).zip(&homework.tasks) {
            let (key, of) = ((homework.id, user, number), size(&task.kind));
            let (totals, result) = match &task.kind {
                TaskKind::Lesson { stage } => {
                    (self.stages.get(&(user, stage.clone())).copied(), None)
                }
                TaskKind::Positions { .. } => (self.positions.get(&key).copied(), None),
                TaskKind::Game { must_win, .. } => game_totals(self.games(key), *must_win),
            };
            let Totals { finished, clean, at } = totals.unwrap_or_default();
            let late = finished >= of && at > homework.due_at;
            progress.push(TaskProgress {
                finished: finished.min(of),
                clean: clean.min(of),
                of,
                late,
                result,
            });
        }
        progress
    }

    fn games(&self, key: Key) -> &[HomeworkGame] {
        self.games.get(&key).map_or(&[], Vec::as_slice)
    }
}

/// How many items must be finished.
pub fn size(kind: &TaskKind) -> u32 {
    match kind {
        TaskKind::Lesson { stage } => {
            lessons::stage(stage).map_or(0, |it| it.exercises.len() as u32)
        }
        TaskKind::Positions { count } => *count,
        TaskKind::Game { .. } => 1,
    }
}

fn result(game: &HomeworkGame) -> Option<GameResult> {
    game.summary.as_ref()?.end.result_for(if game.is_white { Color::White } else { Color::Black })
}

/// The task is finished by the first game that meets it. The best result stands.
fn game_totals(games: &[HomeworkGame], must_win: bool) -> (Option<Totals>, Option<GameResult>) {
    let best = games.iter().filter_map(result).min_by_key(|&result| result as u8);
    let meets =
        |game: &&HomeworkGame| result(game).is_some_and(|it| !must_win || it == GameResult::Win);
    let at = games.iter().find(meets).and_then(|game| Some(game.summary.as_ref()?.ended_at));
    (at.map(|at| Totals { finished: 1, clean: (best == Some(GameResult::Win)).into(), at }), best)
}

pub async fn list(
    classes: Classes,
    Teacher { class, .. }: Teacher,
) -> Result<Json<Vec<ListedHomework>>> {
    let pupils = classes.store.pupils(class.id).await?;
    let ledger = Ledger::read(&classes, WorkScope::whole(class.id)).await?;
    let listed = |homework| {
        let is_done = |user| ledger.progress(&homework, user).iter().all(|it| it.finished == it.of);
        let finished = pupils.iter().filter(|pupil| is_done(pupil.user.id)).count() as u32;
        ListedHomework { homework, finished }
    };
    Ok(Json(classes.store.homework(class.id, None).await?.into_iter().map(listed).collect()))
}

pub async fn own(
    classes: Classes,
    Member { user, class, .. }: Member,
) -> Result<Json<Vec<OwnHomework>>> {
    let scope = WorkScope { class: class.id, homework: None, pupil: Some(user.id) };
    let ledger = Ledger::read(&classes, scope).await?;
    let own = |homework| OwnHomework { progress: ledger.progress(&homework, user.id), homework };
    Ok(Json(classes.store.homework(class.id, None).await?.into_iter().map(own).collect()))
}

pub async fn table(
    classes: Classes,
    _: Teacher,
    Path((class, id)): Path<(ClassId, HomeworkId)>,
) -> Result<Json<HomeworkTable>> {
    let homework = find(&classes, class, id).await?;
    let ledger =
        Ledger::read(&classes, WorkScope { class, homework: Some(id), pupil: None }).await?;
    let rows = classes.store.pupils(class).await?.into_iter().map(|pupil| HomeworkRow {
        progress: ledger.progress(&homework, pupil.user.id),
        name: pupil.user.name,
        real_name: pupil.real_name,
    });
    Ok(Json(HomeworkTable { rows: rows.collect(), homework }))
}

/// Each item of each task.
pub async fn pupil(
    classes: Classes,
    _: Teacher,
    Path((class, id, name)): Path<(ClassId, HomeworkId, String)>,
) -> Result<Json<Vec<Vec<ItemReport>>>> {
    let (homework, store) = (find(&classes, class, id).await?, &classes.store);
    let user = pupils::one(&classes, class, name).await?.user.id;
    let scope = WorkScope { class, homework: Some(id), pupil: Some(user) };
    let (stars, ledger) = (store.lesson_stars(user).await?, Ledger::read(&classes, scope).await?);
    let mut tasks = Vec::new();
    for (number, task) in (0..).zip(&homework.tasks) {
        let (items, work) = (0..size(&task.kind), store.task_work(id, user, number).await?);
        let marked = |mark| ItemReport { mark, ..ItemReport::default() };
        tasks.push(match &task.kind {
            TaskKind::Lesson { stage } => {
                let stars = |item: u32| stars.get(stage)?.get(item as usize).copied();
                Vec::from_iter(items.map(|item| match stars(item) {
                    None | Some(0) => marked(ItemMark::Open),
                    Some(MOST_STARS) => marked(ItemMark::Clean),
                    Some(_) => marked(ItemMark::Slipped),
                }))
            }
            TaskKind::Positions { .. } => {
                let work = |item| work.get(&item).copied().unwrap_or_default();
                items.map(|item| marked(solving::mark(work(item)))).collect()
            }
            TaskKind::Game { .. } => {
                let played = |game: &HomeworkGame| ItemReport {
                    game: Some((game.id, result(game))),
                    ..ItemReport::default()
                };
                ledger.games((id, user, number)).iter().map(played).collect()
            }
        });
    }
    for (task, item, TriedMove { san, right, .. }) in store.tried_moves(id, user).await? {
        if let Some(report) = tasks.get_mut(task as usize).and_then(|it| it.get_mut(item as usize))
        {
            report.tries.push((san, right));
        }
    }
    Ok(Json(tasks))
}
