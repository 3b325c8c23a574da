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

    // By how much the network overrates having the move.
    tempo_less = 8;

    // How much of the evaluation is gone when the fifty-move rule applies, in 1024ths.
    fade_at_fifty_moves = 519;

    // Correcting the evaluation: the weight of each table in 2048ths, and how fast they learn in 128ths.
    correction_by_pawns = 43;
    correction_by_pieces = 72;
    correction_by_moves = 67;
    correction_rate = 39;
    doubt_max = 63;

    // Cutting a node short before its moves are tried.
    reverse_futility_max_depth = 7;
    reverse_futility_per_depth = 32;
    reverse_futility_improving = 30;
    reverse_futility_least = 10;
    reverse_futility_doubt = 63;
    razor_max_depth = 3;
    razor_max_score = 1000;
    razor_base = 192;
    razor_per_depth_squared = 100;
    null_move_min_depth = 2;
    null_move_lead = 81;
    null_move_slack_per_depth = 10;
    null_move_lead_per_ply = 106;
    null_move_verify_depth = 12;
    probcut_min_depth = 3;
    probcut_margin = 105;
    probcut_improving_margin = 70;
    probcut_reduction = 5;
    unexplored_min_depth = 5;

    // Passing over moves. Those that say when a move is late are in 64ths of a move.
    improving_lead = 26;
    late_move_base = 231;
    late_move_growth = 68;
    late_stagnant_base = 134;
    late_stagnant_growth = 29;
    history_per_pruning_ply = 4590;
    capture_history_per_centipawn = 59;
    futility_max_depth = 8;
    futility_base = 42;
    futility_per_depth = 29;
    history_prune_max_depth = 4;
    history_prune_per_depth = -2988;
    quiet_loss_per_depth_squared = -19;
    capture_loss_per_depth = -98;
    check_loss_per_depth = -120;
    quiescence_futility = 123;
    quiescence_loss = -52;

    // Extensions. The first margin is in 64ths of a centipawn for each half-move.
    singular_margin = 39;
    hidden_margin = 15;
    singular_min_depth = 6;
    singular_double_margin = 8;
    singular_triple_margin = 45;

    // Reductions, in fractions of a half-move.
    reduction_base = 1494;
    reduction_growth = 460;
    reduce_early_more = 289;
    reduce_per_move_less = 40;
    reduce_capture_less = 895;
    reduce_check_less = 871;
    reduce_principal_less = 937;
    reduce_doubtful_less = 13;
    reduce_unguided_more = 910;
    reduce_cut_node_more = 1643;
    reduce_stagnant_more = 737;
    reduce_beside_capture_more = 509;
    history_per_ply = 10_467;
    capture_history_per_ply = 8492;
    null_move_reduction = 4821;
    deeper_margin = 23;
    shallower_margin = 5;
    good_move_max_depth = 11;
    hindsight_min_reduction = 3;
    hindsight_loss = -59;

    // Ordering and history. The weights of its tables are in 64ths.
    check_bonus = 11_942;
    safety_bonus = 10_708;
    capture_gain_weight = 21;
    history_by_squares = 44;
    history_by_last = 68;
    history_by_own = 60;
    history_by_older = 26;
    malus_per_depth = 389;
    malus_offset = 116;
    malus_max = 1083;
    bonus_per_depth = 329;
    bonus_offset = 129;
    bonus_max = 2980;
    gain_tempo = 25;
    gain_bonus = 12;
    gain_bonus_max = 559;

    // The number of moves over which the clock is spread, unless the time control names one.
    time_horizon = 16;

    // Time, in thousandths of an even share of the clock, and the factors on it.
    time_soft_share = 698;
    time_hard_share = 3910;
    time_when_stable = 749;
    time_per_unstable_iteration = 62;
    time_when_focused = 517;
    time_more_when_spread = 2161;
    time_relief_max = 154;
    time_worry_max = 438;
    time_per_centipawn_dropped = 12;
}
