//! Small pieces of text that both front ends show.

use std::time::Duration;

use tabiya_pgn::Encoding;
use tabiya_rules::{Color, Game, Move, Position, TimeControl, Variant};

use crate::language::show;
use crate::output::steers_terminal;

/// What a saved game calls the person who plays the computer.
pub const UNNAMED_PLAYER: &str = "Player";

/// `text` for one line of the game's screen, with nothing in it that steers a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !steers_terminal(c))
        .collect()
}

/// `1:30:00`, `4:59`, or with tenths under ten seconds, `0:09.4`.
pub fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match time.as_secs() {
        0..10 => format!("0:0{seconds}.{}", time.subsec_millis() / 100),
        10..3600 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// `12. Nf3` or `12... Nf6`.
pub fn numbered_move(before: &Position, mv: Move) -> String {
    format!("{}{} {}", before.move_number(), before.turn().pick(".", "..."), show(before.san(mv)))
}

/// `Chess960 · 5+3`
pub fn game_title(game: &Game, control: Option<&TimeControl>) -> String {
    let control = control.map_or_else(|| tr!("terminal-no-clock"), TimeControl::to_string);
    match game.position().variant() {
        Variant::Chess960 => format!("{} · {control}", tr!("terminal-chess960")),
        _ => control,
    }
}

pub fn side_name(color: Color) -> String {
    tr!("terminal-side", color)
}

/// A file names its players in English where nobody gave their names.
pub fn player_name(in_file: Option<&str>, color: Color) -> String {
    match in_file {
        Some(UNNAMED_PLAYER) => tr!("terminal-player"),
        Some(name) if !["", "?", &color.to_string()].contains(&name) => printable(name),
        _ => side_name(color),
    }
}

pub fn guess_warning(guess: Encoding) -> String {
    tr!("command-guessed-encoding", encoding = guess.to_string())
}

/// `text` as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.into(), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_reordering_marks_are_dropped() {
        let hostile = "a\x1b[2J\u{9b}31m\x07b\r\nc\u{202e}é";
        assert_eq!(printable(hostile), "a[2J31mb  cé");
    }

    #[test]
    fn a_clock_shows_hours_and_tenths_only_when_they_matter() {
        let face = |millis| clock_face(Duration::from_millis(millis));
        assert_eq!(face(5_400_000), "1:30:00");
        assert_eq!(face(299_999), "4:59");
        assert_eq!(face(10_000), "0:10");
        assert_eq!(face(9_499), "0:09.4");
    }
}
