//! Inside the search a score is a plain number of centipawns, with mates at the ends of the range.

/// The longest line that is searched.
pub const MAX_PLY: usize = 120;

pub const DRAW: i32 = 0;
/// Mate on the board; each half-move before it is worth one less.
pub const MATE: i32 = 32_000;
pub const INFINITE: i32 = MATE + 1;
/// Scores from here outwards are mates.
pub const DECISIVE: i32 = MATE - 2 * MAX_PLY as i32;
/// A win that Syzygy files vouch for, without saying how far the mate is.
pub const KNOWN_WIN: i32 = 20_000;

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub fn is_win(value: i32) -> bool {
    value >= DECISIVE
}

pub fn is_loss(value: i32) -> bool {
    value <= -DECISIVE
}

pub fn is_mate(value: i32) -> bool {
    value.abs() >= DECISIVE
}

/// A score that beats `beta` is likely too good, the more so the less `depth` it rests on, unless it
/// is a known result.
pub fn doubted(value: i32, beta: i32, depth: i32) -> i32 {
    let is_known = value.abs().max(beta.abs()) >= KNOWN_WIN - MAX_PLY as i32;
    if is_known { value } else { (value * depth + beta) / (depth + 1) }
}
