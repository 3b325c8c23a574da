//! Which stages there are, and in what order.

use std::sync::LazyLock;

use tabiya_i18n::{Message, msg};

use super::{Stage, file};

/// Stages that belong together.
pub struct Chapter {
    pub title: Message,
    pub stages: Vec<Stage>,
}

macro_rules! chapter {
    ($title:expr => $($id:literal)*) => {
        Chapter {
            title: $title,
            stages: vec![$(built_in($id, include_str!(concat!("stages/", $id, ".toml")))),*],
        }
    };
}

static COURSE: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    vec![
        chapter!(msg!("chapter-pieces") => "rook" "bishop" "queen" "king" "knight" "pawn"),
        chapter!(msg!("chapter-first-steps") => "squares" "setup" "capture" "protection" "values"),
        chapter!(msg!("chapter-check") => "check" "escape" "checkmate" "stalemate"),
        chapter!(msg!("chapter-special-moves") => "castling" "en-passant" "promotion"),
        chapter!(msg!("chapter-tactics") => "fork" "pin" "skewer" "discovered-attack"),
        chapter!(msg!("chapter-winning") => "back-rank-mate" "mate-in-two" "basic-mates"),
        chapter!(msg!("chapter-opening") => "centre" "development" "king-safety" "opening-traps"),
        chapter!(msg!("chapter-combinations") =>
            "double-check" "remove-defender" "deflection" "attraction" "trapped-piece" "intermezzo"),
        chapter!(msg!("chapter-endings") =>
            "king-and-pawn" "pawn-defence" "queen-against-pawn" "lucena" "philidor"
            "two-bishops" "bishop-and-knight"),
    ]
});

/// The files are part of the program, and its tests read every one.
fn built_in(id: &'static str, text: &str) -> Stage {
    file::read(id, text).unwrap_or_else(|fault| panic!("stages/{id}.toml: {fault}"))
}

/// Every chapter, in the order of teaching.
pub fn course() -> &'static [Chapter] {
    &COURSE
}

/// The stage whose page is `/learn/{id}`.
pub fn stage(id: &str) -> Option<&'static Stage> {
    stages().find(|stage| stage.id == id)
}

impl Stage {
    /// The stage that is taught after this one.
    pub fn next(&self) -> Option<&'static Stage> {
        stages().skip_while(|stage| stage.id != self.id).nth(1)
    }
}

pub(super) fn stages() -> impl Iterator<Item = &'static Stage> {
    course().iter().flat_map(|chapter| &chapter.stages)
}
