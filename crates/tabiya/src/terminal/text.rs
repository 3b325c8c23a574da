//! Small pieces of text that both front ends show.

use std::time::Duration;

use tabiya_pgn::Encoding;
use tabiya_rules::{Game, Move, Position, TimeControl, Variant};

use crate::output::steers_terminal;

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
    format!("{}{} {}", before.move_number(), before.turn().pick(".", "..."), before.san(mv))
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `Chess960 · 5+3`
pub fn game_title(game: &Game, control: Option<&TimeControl>) -> String {
    let variant = if game.position().variant() == Variant::Chess960 { "Chess960 · " } else { "" };
    let control = control.map_or("no clock".into(), TimeControl::to_string);
    format!("{variant}{control}")
}

pub fn guess_warning(guess: Encoding) -> String {
    format!(
        "The text was taken to be in {guess}. If it looks wrong, name its encoding with --encoding."
    )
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
