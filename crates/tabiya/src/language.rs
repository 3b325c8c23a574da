//! The language in which the program speaks to people. It is chosen once, at the start.
//!
//! `--help`, faults of usage, logs and the engine author's commands are English, and so is what a library or the
//! system says as the cause of a failure.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use tabiya_i18n::{Language, Message};
use tabiya_pgn::{LineError, input_fault};
use tabiya_rules::{FenError, GameError, Letters, Move, Position, Refusal, TimeControlError};
use tabiya_server::protocol::Problem;

/// A message of the catalogue, as for `msg!`, in the chosen language.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::language::word(&tabiya_i18n::msg!($($message)*))
    };
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Without `--lang`, the system's language counts only if no script can be feeding or reading us.
pub fn choose(flag: Option<Language>, figurines: bool) {
    let of_person = || {
        let has_person = io::stdin().is_terminal() && io::stdout().is_terminal();
        has_person.then(sys_locale::get_locales)?.find_map(|name| Language::find(&name))
    };
    CHOSEN.get_or_init(|| {
        flag.map(Language::chosen).or_else(of_person).unwrap_or_default().with_figurines(figurines)
    });
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

pub fn word(message: &Message) -> String {
    chosen().word(message)
}

/// Moves in standard notation, with the language's letters.
pub fn show(moves: impl ToString) -> String {
    chosen().write(moves)
}

pub fn read_move(position: &Position, typed: &str) -> Result<Move, Refusal> {
    position.read_move_in(typed, chosen().letters())
}

/// A file reads the same on every system, so only `--lang` counts.
pub fn letters_of_files() -> Letters {
    Some(chosen().letters()).filter(|it| !it.may_be_english()).unwrap_or_default()
}

/// An error and its causes, on one line.
pub fn describe(error: &anyhow::Error) -> String {
    let one = |cause| message_of(cause).map_or_else(|| cause.to_string(), |it| word(&it));
    Vec::from_iter(error.chain().map(one)).join(": ")
}

/// For the errors of other crates that `?` passes up.
fn message_of(error: &(dyn Error + 'static)) -> Option<Message> {
    (error.downcast_ref().map(FenError::message))
        .or_else(|| error.downcast_ref().map(GameError::message))
        .or_else(|| error.downcast_ref().map(TimeControlError::message))
        .or_else(|| error.downcast_ref().map(LineError::message))
        .or_else(|| error.downcast_ref().map(|it: &tabiya_pgn::Error| it.remark().placed_reason()))
        .or_else(|| error.downcast_ref().map(input_fault))
        .or_else(|| error.downcast_ref().map(|it: &Problem| it.message.0.clone()))
}
