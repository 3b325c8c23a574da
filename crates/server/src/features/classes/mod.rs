//! Classes, their teachers and their pupils. Who may see a pupil is decided in `platform::roster`.

mod access;
mod cards;
mod enrolment;
mod export;
mod homework;
mod lesson;
mod list;
mod manage;
mod pupils;

pub use self::cards::Card;
pub use self::enrolment::import;
pub use self::list::ClassList;
use crate::games::Games;
use crate::platform::http::Routes;
use crate::platform::{Platform, builds_on_platform, files};

#[derive(Clone)]
pub struct Classes {
    platform: Platform,
    games: Games,
}

builds_on_platform!(Classes);

impl Classes {
    pub fn new(platform: Platform, games: Games) -> Self {
        Self { platform, games }
    }
}

pub fn routes() -> Routes<Classes> {
    Routes::new()
        .post("classes.readList", "/classes/{class}/list", enrolment::read_list)
        .post("classes.drawCards", "/classes/{class}/cards/sheet", cards::sheet)
        .post("classes.addPupils", "/classes/{class}/pupils", enrolment::add)
        .with(files::admit)
        .get("classes.list", "/classes", manage::list)
        .post("classes.create", "/classes", manage::create)
        .get("classes.view", "/classes/{class}", manage::view)
        .put("classes.change", "/classes/{class}", manage::change)
        .delete("classes.delete", "/classes/{class}", manage::delete)
        .put("classes.addTeacher", "/classes/{class}/teachers/{name}", manage::add_teacher)
        .delete("classes.removeTeacher", "/classes/{class}/teachers/{name}", manage::remove_teacher)
        .post("classes.newCards", "/classes/{class}/cards", cards::renew)
        .post("classes.movePupils", "/classes/{class}/moves", pupils::move_on)
        .put("classes.renamePupil", "/classes/{class}/pupils/{name}", pupils::rename)
        .delete("classes.deletePupil", "/classes/{class}/pupils/{name}", pupils::delete)
        .get("classes.exportPupil", "/classes/{class}/pupils/{name}/export", export::pupil)
        .run_to_end()
        .merge(homework::routes())
        .merge(lesson::routes())
}
