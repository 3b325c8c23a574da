//! Homework: setting it, doing it, and the table of who has done what.
//!
//! Puzzles, the class's mistakes, a study and the teacher's own positions all become [`find_the_move`] when they are
//! set. So every pupil has the same ones, and changing their source changes no homework.

mod export;
mod find_the_move;
mod game;
mod mistakes;
mod progress;
mod protocol;
mod setting;
mod solving;
mod sources;

use tabiya_store::{ClassId, Homework, HomeworkId, TaskKind};

use super::access::{Member, Teacher};
use super::{Classes, pupils};
use crate::Result;
use crate::platform::files;
use crate::platform::http::Routes;

pub fn routes() -> Routes<Classes> {
    let large = Routes::new().post("homework.set", "/classes/{class}/homework", setting::set).post(
        "homework.read",
        "/classes/{class}/positions",
        sources::read,
    );
    Routes::new()
        .post("homework.play", "/classes/{class}/homework/{id}/tasks/{task}/game", game::play)
        .run_to_end()
        .merge(large.with(files::admit))
        .get("homework.list", "/classes/{class}/homework", progress::list)
        .get("homework.own", "/classes/{class}/own-homework", progress::own)
        .get("homework.table", "/classes/{class}/homework/{id}", progress::table)
        .put("homework.change", "/classes/{class}/homework/{id}", setting::change)
        .delete("homework.delete", "/classes/{class}/homework/{id}", setting::delete)
        .get("homework.pupil", "/classes/{class}/homework/{id}/pupils/{name}", progress::pupil)
        .get("homework.sheet", "/classes/{class}/homework/{id}/sheet", setting::sheet)
        .get("homework.position", "/classes/{class}/homework/{id}/tasks/{task}", solving::view)
        .post("homework.move", "/classes/{class}/homework/{id}/tasks/{task}", solving::play)
        .get("homework.csv", "/classes/{class}/homework-csv", export::csv)
        .get("homework.puzzles", "/classes/{class}/puzzles", sources::puzzles)
        .get("homework.mistakes", "/classes/{class}/mistakes", mistakes::ranking)
        .get(
            "homework.mistakePositions",
            "/classes/{class}/mistakes/positions",
            mistakes::positions,
        )
}

async fn find(classes: &Classes, class: ClassId, id: HomeworkId) -> Result<Homework> {
    classes
        .store
        .homework(class, Some(id))
        .await?
        .pop()
        .ok_or(problem!(NotFound, "homework-unknown"))
}

async fn find_task(
    classes: &Classes,
    class: ClassId,
    id: HomeworkId,
    task: u32,
) -> Result<(String, TaskKind)> {
    let task = find(classes, class, id).await?.tasks.into_iter().nth(task as usize);
    task.map(|task| (task.title, task.kind)).ok_or(problem!(NotFound, "homework-unknown"))
}
