//! The values of the commands that programs put in comments, such as `[%clk 0:03:00]`.

use std::fmt;
use std::time::Duration;

use tabiya_rules::Square;

/// An engine's opinion, from White's side. `Display` gives it as `[%eval]` does: `0.35`, `#-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Eval {
    /// White's advantage in hundredths of a pawn.
    Centipawns(i32),
    /// Mate in this many moves; negative when Black mates.
    Mate(i32),
}

/// An arrow, or a highlighted square when both ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Its colour.
    pub brush: Brush,
    /// Where it starts.
    pub from: Square,
    /// Where it points.
    pub to: Square,
}

/// The colour of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Eval {
    /// A search depth may follow a comma or a slash. A whole number before one is in centipawns, as
    /// ChessBase writes it; any other number is in pawns.
    pub(super) fn parse(text: &str) -> Option<Eval> {
        let (score, depth) = text.split_once([',', '/']).unwrap_or((text, ""));
        let score = score.trim();
        if let Some(moves) = score.strip_prefix('#') {
            return moves.parse().ok().map(Eval::Mate);
        }
        if let Some(centipawns) = score.parse().ok().filter(|_| !depth.trim().is_empty()) {
            return Some(Eval::Centipawns(centipawns));
        }
        let pawns = score.parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
        Some(Eval::Centipawns((pawns * 100.0).round() as i32))
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Eval::Centipawns(score) => write!(f, "{:.2}", f64::from(score) / 100.0),
            Eval::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

impl Brush {
    fn letter(self) -> char {
        match self {
            Brush::Green => 'G',
            Brush::Red => 'R',
            Brush::Yellow => 'Y',
            Brush::Blue => 'B',
        }
    }
}

impl Shape {
    pub(super) fn parse(text: &str) -> Option<Shape> {
        let brushes = [Brush::Green, Brush::Red, Brush::Yellow, Brush::Blue];
        let brush = brushes.into_iter().find(|brush| text.starts_with(brush.letter()))?;
        let (from, rest) = text[1..].split_at_checked(2)?;
        let to = if rest.is_empty() { from } else { rest };
        Some(Shape { brush, from: Square::from_name(from)?, to: Square::from_name(to)? })
    }
}

/// As in `[%cal]` and `[%csl]`: `Ge2e4`, `Rd5`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.brush.letter(), self.from)?;
        if self.from == self.to { Ok(()) } else { write!(f, "{}", self.to) }
    }
}

/// Reads `1:02:03`, `2:03` or `0:00:09.8`, to the millisecond.
pub(super) fn parse_clock(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let add = |total: u64, part: &str| total.checked_mul(60)?.checked_add(part.parse().ok()?);
    let seconds = whole.splitn(3, ':').try_fold(0, add)?;
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let millis = digits.try_fold(0, |total, digit| Some(total * 10 + digit.to_digit(10)?))?;
    Some(Duration::new(seconds, millis * 1_000_000))
}

pub(super) fn clock_text(time: Duration) -> String {
    let (seconds, millis) = (time.as_secs(), time.subsec_millis());
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    let fraction = format!(".{millis:03}");
    format!("{hours}:{minutes:02}:{seconds:02}{}", fraction.trim_end_matches(['0', '.']))
}
