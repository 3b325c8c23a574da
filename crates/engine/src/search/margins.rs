//! The numbers that steer the search. Scores are in centipawns and depths in half-moves.
//! Change one only with the result of a match, or of `tabiya tune`.

use super::tuning::margins;

/// The unit of reductions.
pub const ONE_PLY: i32 = 1024;

margins! {
    // Aspiration windows.
    aspiration_min_depth = 4;
    aspiration_window = 10;

    // Cutting a node short before its moves are tried.
    reverse_futility_max_depth = 8;
    reverse_futility_per_depth = 85;
    reverse_futility_least = 15;
    razor_max_depth = 3;
    razor_max_score = 1000;
    razor_base = 350;
    razor_per_depth_squared = 220;
    null_move_min_depth = 3;
    null_move_lead = 110;
    null_move_slack_per_depth = 18;
    null_move_reduction = 4;
    null_move_lead_per_ply = 220;
    null_move_verify_depth = 12;
    probcut_min_depth = 5;
    probcut_margin = 220;
    probcut_reduction = 4;
    unexplored_min_depth = 4;

    // Passing over moves.
    late_move_base = 3;
    futility_max_depth = 8;
    futility_base = 150;
    futility_per_depth = 115;
    history_prune_max_depth = 4;
    history_prune_per_depth = -3000;
    quiet_loss_per_depth_squared = -22;
    capture_loss_per_depth = -95;
    check_loss_per_depth = -150;
    quiescence_futility = 180;
    quiescence_loss = -50;

    // Extensions.
    singular_min_depth = 6;
    singular_double_margin = 12;
    singular_triple_margin = 80;

    // Late-move reductions, in fractions of a half-move.
    reduction_base = 922;
    reduction_growth = 394;
    reduce_capture_less = 1100;
    reduce_check_less = 900;
    reduce_principal_less = 900;
    reduce_cut_node_more = 1500;
    reduce_stagnant_more = 600;
    reduce_beside_capture_more = 700;
    history_per_ply = 9000;
    deeper_margin = 40;

    // Ordering and history.
    check_bonus = 12_000;
    bonus_per_depth = 260;
    bonus_offset = 150;
    bonus_max = 2200;

    // Time, in thousandths of an even share of the clock, and the factors on it.
    time_soft_share = 680;
    time_hard_share = 4000;
    time_when_unstable = 1350;
    time_per_stable_iteration = 60;
    time_when_spread = 2300;
    time_less_when_focused = 1700;
    time_per_centipawn_dropped = 12;
}
