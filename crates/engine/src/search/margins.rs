//! The numbers that steer the search. Scores are in centipawns and depths in half-moves.
//! Change one only with the result of a match, or of `tabiya tune`.

use super::tuning::margins;

/// The unit of reductions.
pub const ONE_PLY: i32 = 1024;

margins! {
    // Aspiration windows.
    aspiration_min_depth = 4;
    aspiration_window = 8;

    // From this evaluation, and over this span, each point of material comes to count so much more.
    material_from = 400;
    material_span = 300;
    material_per_point = 45;

    // Correcting the evaluation: the units of a tally in a centipawn, and how fast it learns, in 128ths.
    correction_grain = 32;
    correction_rate = 32;
    doubt_max = 60;

    // Cutting a node short before its moves are tried.
    reverse_futility_max_depth = 9;
    reverse_futility_per_depth = 45;
    reverse_futility_least = 10;
    reverse_futility_doubt = 64;
    razor_max_depth = 3;
    razor_max_score = 1000;
    razor_base = 200;
    razor_per_depth_squared = 130;
    null_move_min_depth = 3;
    null_move_lead = 75;
    null_move_slack_per_depth = 10;
    null_move_reduction = 4;
    null_move_lead_per_ply = 100;
    null_move_verify_depth = 12;
    probcut_min_depth = 5;
    probcut_margin = 120;
    probcut_reduction = 4;
    unexplored_min_depth = 4;

    // Passing over moves.
    late_move_base = 3;
    futility_max_depth = 8;
    futility_base = 80;
    futility_per_depth = 55;
    history_prune_max_depth = 4;
    history_prune_per_depth = -3000;
    quiet_loss_per_depth_squared = -22;
    capture_loss_per_depth = -95;
    check_loss_per_depth = -150;
    quiescence_futility = 100;
    quiescence_loss = -50;

    // Extensions. The first margin is in 64ths of a centipawn for each half-move.
    singular_margin = 36;
    singular_min_depth = 6;
    singular_double_margin = 8;
    singular_triple_margin = 45;

    // Late-move reductions, in fractions of a half-move.
    reduction_base = 922;
    reduction_growth = 394;
    reduce_capture_less = 1100;
    reduce_check_less = 900;
    reduce_principal_less = 900;
    reduce_doubtful_less = 14;
    reduce_cut_node_more = 1500;
    reduce_stagnant_more = 600;
    reduce_beside_capture_more = 700;
    reduce_often_refuted_more = 800;
    history_per_ply = 10_000;
    deeper_margin = 22;
    shallower_margin = 4;
    good_move_max_depth = 12;
    hindsight_min_reduction = 3;
    hindsight_loss = -70;

    // Ordering and history.
    check_bonus = 12_000;
    bonus_per_depth = 260;
    bonus_offset = 150;
    bonus_max = 2200;
    gain_tempo = 25;
    gain_bonus = 10;
    gain_bonus_max = 500;

    // Time, in thousandths of an even share of the clock, and the factors on it.
    time_soft_share = 680;
    time_hard_share = 4000;
    time_when_unstable = 1350;
    time_per_stable_iteration = 60;
    time_when_spread = 2300;
    time_less_when_focused = 1700;
    time_per_centipawn_dropped = 12;
}
