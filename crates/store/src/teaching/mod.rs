//! What a teacher does with a class: the lesson, homework, and looking at its mistakes.

mod homework;
mod mistakes;
mod questions;
mod rounds;
mod work;

pub use self::homework::{Homework, HomeworkId, HomeworkTask, TaskKind};
pub use self::mistakes::{ClassMistake, MistakeKind, SharedMistakes};
pub use self::questions::Question;
pub use self::rounds::{LessonRound, RecentGame};
pub use self::work::{HomeworkGame, Item, ItemWork, Totals, TriedMove, WorkScope};
