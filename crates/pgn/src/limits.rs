//! The most that one game may hold. Each is far above real use; together they bound the memory,
//! time and stack that any input can take.

/// The bytes of one game's text, as UTF-8.
pub const GAME_BYTES: usize = 4 << 20;
/// The bytes of one comment.
pub const COMMENT_BYTES: usize = 1 << 20;
/// The bytes of one tag.
pub const TAG_BYTES: usize = 64 << 10;
/// The tags of one game.
pub const TAGS: usize = 500;
/// The half-moves of one game, variations included.
pub const PLIES: usize = 200_000;
/// The variations of one game.
pub const VARIATIONS: usize = 30_000;
/// How deep variations may lie within each other.
pub const NESTING: usize = 255;
/// The warnings that are kept for one game.
pub const WARNINGS: usize = 20;
