//! Small pieces of text that both front ends show.

use std::time::Duration;

use tabiya_rules::{Game, Move, Position, TimeControl, Variant};

/// `text` without anything that a terminal would obey or that reorders what stands around it.
pub fn printable(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_bidi(c))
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
