//! The numbers that steer the search. Scores are in centipawns and depths in half-moves.
//! Change one only with the result of a match.

// Aspiration windows.
pub const ASPIRATION_MIN_DEPTH: i32 = 4;
pub const ASPIRATION_WINDOW: i32 = 10;

// Cutting a node short before its moves are tried.
pub const REVERSE_FUTILITY_MAX_DEPTH: i32 = 8;
pub const REVERSE_FUTILITY_PER_DEPTH: i32 = 85;
pub const REVERSE_FUTILITY_LEAST: i32 = 15;
pub const RAZOR_MAX_DEPTH: i32 = 3;
pub const RAZOR_MAX_SCORE: i32 = 1000;
pub const RAZOR_BASE: i32 = 350;
pub const RAZOR_PER_DEPTH_SQUARED: i32 = 220;
pub const NULL_MOVE_MIN_DEPTH: i32 = 3;
pub const NULL_MOVE_LEAD: i32 = 110;
pub const NULL_MOVE_SLACK_PER_DEPTH: i32 = 18;
pub const NULL_MOVE_REDUCTION: i32 = 4;
pub const NULL_MOVE_LEAD_PER_PLY: i32 = 220;
pub const NULL_MOVE_VERIFY_DEPTH: i32 = 12;
pub const PROBCUT_MIN_DEPTH: i32 = 5;
pub const PROBCUT_MARGIN: i32 = 220;
pub const PROBCUT_REDUCTION: i32 = 4;
pub const UNEXPLORED_MIN_DEPTH: i32 = 4;

// Passing over moves.
pub const LATE_MOVE_BASE: i32 = 3;
pub const FUTILITY_MAX_DEPTH: i32 = 8;
pub const FUTILITY_BASE: i32 = 150;
pub const FUTILITY_PER_DEPTH: i32 = 115;
pub const HISTORY_PRUNE_MAX_DEPTH: i32 = 4;
pub const HISTORY_PRUNE_PER_DEPTH: i32 = -3000;
pub const QUIET_LOSS_PER_DEPTH_SQUARED: i32 = -22;
pub const CAPTURE_LOSS_PER_DEPTH: i32 = -95;
pub const CHECK_LOSS_PER_DEPTH: i32 = -150;
pub const QUIESCENCE_FUTILITY: i32 = 180;
pub const QUIESCENCE_LOSS: i32 = -50;

// Extensions.
pub const SINGULAR_MIN_DEPTH: i32 = 6;
pub const SINGULAR_DOUBLE_MARGIN: i32 = 12;
pub const SINGULAR_TRIPLE_MARGIN: i32 = 80;

// Late-move reductions, in fractions of a half-move.
pub const ONE_PLY: i32 = 1024;
pub const REDUCTION_BASE: f64 = 0.9;
pub const REDUCTION_DIVISOR: f64 = 2.6;
pub const REDUCE_CAPTURE_LESS: i32 = 1100;
pub const REDUCE_CHECK_LESS: i32 = 900;
pub const REDUCE_PRINCIPAL_LESS: i32 = 900;
pub const REDUCE_CUT_NODE_MORE: i32 = 1500;
pub const REDUCE_STAGNANT_MORE: i32 = 600;
pub const REDUCE_BESIDE_CAPTURE_MORE: i32 = 700;
pub const HISTORY_PER_PLY: i32 = 9000;
pub const DEEPER_MARGIN: i32 = 40;

// Ordering and history.
pub const CHECK_BONUS: i32 = 12_000;
pub const BONUS_PER_DEPTH: i32 = 260;
pub const BONUS_OFFSET: i32 = 150;
pub const BONUS_MAX: i32 = 2200;
