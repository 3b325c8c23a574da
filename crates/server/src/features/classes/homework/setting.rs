//! Setting homework, changing it, and its sheet of positions.

use axum::Json;
use axum::http::StatusCode;
use chrono::DateTime;
use tabiya_coach::lessons;
use tabiya_store::{ClassId, GameSetup, Homework, HomeworkId, HomeworkTask, TaskKind, Variant};

use super::find_the_move::Checked;
use super::protocol::{HomeworkDraft, HomeworkHeading, HomeworkSheet, TaskDraft};
use super::{Classes, Teacher, find};
use crate::Result;
use crate::games::{computer, setup};
use crate::platform::http::{Body, DONE, Path};
use crate::platform::{limits, random};
use crate::protocol::Problem;

type Address = Path<(ClassId, HomeworkId)>;

pub async fn set(
    classes: Classes,
    Teacher { class, .. }: Teacher,
    Body(draft): Body<HomeworkDraft>,
) -> Result<Json<Homework>> {
    let limit = limits::TASKS_A_HOMEWORK;
    require!((1..=limit).contains(&draft.tasks.len()), Invalid, "homework-task-count", limit);
    let (count, limit) =
        (classes.store.homework(class.id, None).await?.len(), limits::HOMEWORK_A_CLASS);
    require!(count < limit, TooMany, "homework-too-much", limit);
    let HomeworkHeading { title, due_at } = check_heading(draft.heading)?;
    let (tasks, positions) = draft.tasks.into_iter().map(check_task).collect::<Result<_>>()?;
    let homework = Homework { id: random::game_id()?, title, due_at, tasks };
    classes.store.add_homework(class.id, &homework, positions).await?;
    Ok(Json(homework))
}

pub async fn change(
    classes: Classes,
    _: Teacher,
    Path((class, id)): Address,
    Body(heading): Body<HomeworkHeading>,
) -> Result<StatusCode> {
    let HomeworkHeading { title, due_at } = check_heading(heading)?;
    classes.store.change_homework(find(&classes, class, id).await?.id, &title, due_at).await?;
    Ok(DONE)
}

pub async fn delete(
    classes: Classes,
    _: Teacher,
    Path((class, id)): Address,
) -> Result<StatusCode> {
    classes.store.delete_homework(find(&classes, class, id).await?.id).await?;
    Ok(DONE)
}

pub async fn sheet(
    classes: Classes,
    _: Teacher,
    Path((class, id)): Address,
) -> Result<Json<HomeworkSheet>> {
    let (homework, mut positions) = (find(&classes, class, id).await?, Vec::new());
    for task in 0..homework.tasks.len() as u32 {
        let stored = classes.store.homework_positions(id, task).await?;
        let solved = stored.iter().map(|json| Checked::from_json(json).map(Checked::solved));
        positions.push(solved.collect::<Result<_>>()?);
    }
    Ok(Json(HomeworkSheet { homework, positions }))
}

fn check_heading(HomeworkHeading { title, due_at }: HomeworkHeading) -> Result<HomeworkHeading> {
    require!(DateTime::from_timestamp_millis(due_at).is_some(), Invalid, "homework-bad-date");
    Ok(HomeworkHeading { title: check_title(&title)?, due_at })
}

fn check_title(title: &str) -> Result<String> {
    let (title, limit) = (title.replace(char::is_control, " "), limits::NAME_CHARACTERS);
    let title = Vec::from_iter(title.split_whitespace()).join(" ");
    require!((1..=limit).contains(&title.chars().count()), Invalid, "homework-bad-title", limit);
    Ok(title)
}

/// The task as it is stored, and its positions as JSON.
fn check_task(TaskDraft { task, positions }: TaskDraft) -> Result<(HomeworkTask, Vec<String>)> {
    let mut stored = Vec::new();
    let kind = match task.kind {
        TaskKind::Lesson { stage } => {
            require!(lessons::stage(&stage).is_some(), NotFound, "lesson-unknown");
            TaskKind::Lesson { stage }
        }
        TaskKind::Game { computer, fen, must_win } => {
            computer::opponent(computer)?;
            TaskKind::Game { computer, fen: setup::check(game_setup(fen))?.fen, must_win }
        }
        TaskKind::Positions { .. } => {
            let limit = limits::POSITIONS_A_TASK;
            require!(
                (1..=limit).contains(&positions.len()),
                Invalid,
                "homework-position-count",
                limit
            );
            for find in positions {
                stored.push(serde_json::to_string(&find.check()?.find).map_err(Problem::failed)?);
            }
            TaskKind::Positions { count: stored.len() as u32 }
        }
    };
    Ok((HomeworkTask { title: check_title(&task.title)?, kind }, stored))
}

pub fn game_setup(fen: Option<String>) -> GameSetup {
    GameSetup { clock: None, rated: false, color: None, variant: Variant::Standard, fen }
}
