//! The result at the end of a game.

use super::{is_dash, is_space};
use crate::GameResult;

/// Reads `1-0`, `0-1`, `1/2-1/2` or `*`, or one of their many spellings, such as `½ – ½` or `1:0`.
/// It also gives the marker's end.
pub fn marker_at(text: &str, at: usize) -> Option<(GameResult, usize)> {
    let rest = &text[at..];
    if rest.starts_with('*') {
        return Some((GameResult::Unknown, at + 1));
    }
    let (white, after_white) = half_points(rest)?;
    let after_dash = skip_spaces(after_white).strip_prefix(|char| is_dash(char) || char == ':');
    let (result, rest) = match (white, after_dash.map(skip_spaces).and_then(half_points)) {
        (2, Some((0, rest))) => (GameResult::WhiteWins, rest),
        (0, Some((2, rest))) => (GameResult::BlackWins, rest),
        (1, Some((1, rest))) => (GameResult::Draw, rest),
        // A lone 0.5 is more likely an evaluation.
        (1, None) if after_dash.is_none() && !rest.starts_with('0') => {
            (GameResult::Draw, after_white)
        }
        _ => return None,
    };
    let goes_on = rest.starts_with(|char: char| char.is_ascii_alphanumeric() || is_dash(char));
    (!goes_on).then_some((result, text.len() - rest.len()))
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    [("1/2", 1), ("½", 1), ("1⁄2", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)]
        .into_iter()
        .find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|char| char != '\n' && is_space(char))
}
