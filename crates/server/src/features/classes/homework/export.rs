//! The table of pupils by task, for a spreadsheet. Counts have a cell each, for "3/5" would become a date there.

use axum::response::Response;
use tabiya_store::{GameResult, TaskKind, WorkScope};

use super::progress::{Ledger, size};
use super::protocol::CsvQuery;
use super::{Classes, Teacher};
use crate::Result;
use crate::platform::http::Query;
use crate::platform::spreadsheet::{self, inert};
use crate::protocol::language;

pub async fn csv(
    classes: Classes,
    Teacher { class, .. }: Teacher,
    Query(CsvQuery { homework: only }): Query<CsvQuery>,
) -> Result<Response> {
    let mut all = classes.store.homework(class.id, only).await?;
    require!(only.is_none() || !all.is_empty(), NotFound, "homework-unknown");
    all.reverse();
    let ledger =
        Ledger::read(&classes, WorkScope { class: class.id, homework: only, pupil: None }).await?;
    let word = |message| language().word(&message);

    let mut titles = vec![msg!("homework-csv-name"), msg!("homework-csv-username")];
    for set in &all {
        let homework = &set.title;
        for set_task in &set.tasks {
            let (task, of) = (&set_task.title, size(&set_task.kind));
            titles.push(msg!("homework-csv-finished", homework, task, of));
            titles.push(match set_task.kind {
                TaskKind::Game { .. } => msg!("homework-csv-result", homework, task),
                _ => msg!("homework-csv-clean", homework, task),
            });
        }
        titles.push(msg!("homework-csv-state", homework));
    }
    let mut rows = vec![Vec::from_iter(titles.into_iter().map(|title| inert(word(title))))];

    let [won, drawn, lost, done, late, open] = [
        msg!("homework-csv-won"),
        msg!("homework-csv-drawn"),
        msg!("homework-csv-lost"),
        msg!("homework-csv-done"),
        msg!("homework-csv-late"),
        msg!("homework-csv-open"),
    ]
    .map(word);
    for pupil in classes.store.pupils(class.id).await? {
        let mut row = vec![inert(pupil.real_name), inert(pupil.user.name)];
        for homework in &all {
            let progress = ledger.progress(homework, pupil.user.id);
            for (task, progress) in homework.tasks.iter().zip(&progress) {
                row.push(progress.finished.to_string());
                row.push(match (&task.kind, progress.result) {
                    (_, Some(GameResult::Win)) => won.clone(),
                    (_, Some(GameResult::Draw)) => drawn.clone(),
                    (_, Some(GameResult::Loss)) => lost.clone(),
                    (TaskKind::Game { .. }, None) => String::new(),
                    (_, None) => progress.clean.to_string(),
                });
            }
            let is_open = progress.iter().any(|task| task.finished < task.of);
            let is_late = progress.iter().any(|task| task.late);
            row.push(
                if is_open {
                    &open
                } else if is_late {
                    &late
                } else {
                    &done
                }
                .clone(),
            );
        }
        rows.push(row);
    }
    Ok(spreadsheet::file("homework", &rows))
}
