//! The numbers that steer the search. Scores are in centipawns and depths in half-moves.
//! Change one only with the result of a match, or of `tabiya tune`.

use super::tuning::margins;

/// The unit of reductions.
pub const ONE_PLY: i32 = 1024;

margins! {
    // Aspiration windows.
    aspiration_min_depth = 4;
    aspiration_window = 9;

    // From this evaluation, and over this span, each point of material comes to count so much more.
    material_from = 400;
    material_span = 300;
    material_per_point = 45;

    // How much of the evaluation is gone when the fifty-move rule applies, in 1024ths.
    fade_at_fifty_moves = 535;

    // Correcting the evaluation: the weight of each table in 2048ths, and how fast they learn in 128ths.
    correction_by_pawns = 45;
    correction_by_pieces = 72;
    correction_by_moves = 67;
    correction_rate = 37;
    doubt_max = 58;

    // Cutting a node short before its moves are tried.
    reverse_futility_max_depth = 7;
    reverse_futility_per_depth = 32;
    reverse_futility_improving = 30;
    reverse_futility_least = 10;
    reverse_futility_doubt = 62;
    razor_max_depth = 3;
    razor_max_score = 1000;
    razor_base = 202;
    razor_per_depth_squared = 104;
    null_move_min_depth = 3;
    null_move_lead = 80;
    null_move_slack_per_depth = 10;
    null_move_lead_per_ply = 104;
    null_move_verify_depth = 12;
    probcut_min_depth = 3;
    probcut_margin = 105;
    probcut_improving_margin = 73;
    probcut_reduction = 5;
    unexplored_min_depth = 5;

    // Passing over moves. Those that say when a move is late are in 64ths of a move.
    improving_lead = 26;
    late_move_base = 247;
    late_move_growth = 74;
    late_stagnant_base = 125;
    late_stagnant_growth = 34;
    history_per_pruning_ply = 4463;
    capture_history_per_centipawn = 54;
    futility_max_depth = 8;
    futility_base = 46;
    futility_per_depth = 28;
    history_prune_max_depth = 4;
    history_prune_per_depth = -3131;
    quiet_loss_per_depth_squared = -19;
    capture_loss_per_depth = -99;
    check_loss_per_depth = -119;
    quiescence_futility = 118;
    quiescence_loss = -52;

    // Extensions. The first margin is in 64ths of a centipawn for each half-move.
    singular_margin = 39;
    hidden_margin = 15;
    singular_min_depth = 6;
    singular_double_margin = 8;
    singular_triple_margin = 40;

    // Reductions, in fractions of a half-move.
    reduction_base = 1364;
    reduction_growth = 441;
    reduce_early_more = 300;
    reduce_per_move_less = 40;
    reduce_capture_less = 919;
    reduce_check_less = 852;
    reduce_principal_less = 882;
    reduce_doubtful_less = 12;
    reduce_unguided_more = 887;
    reduce_cut_node_more = 1619;
    reduce_stagnant_more = 746;
    reduce_beside_capture_more = 519;
    reduce_often_refuted_more = 813;
    history_per_ply = 11_080;
    capture_history_per_ply = 7981;
    null_move_reduction = 4799;
    deeper_margin = 24;
    shallower_margin = 4;
    good_move_max_depth = 12;
    hindsight_min_reduction = 3;
    hindsight_loss = -56;

    // Ordering and history. The weights of its tables are in 64ths.
    check_bonus = 11_303;
    safety_bonus = 11_766;
    capture_gain_weight = 19;
    history_by_squares = 42;
    history_by_last = 65;
    history_by_own = 58;
    history_by_older = 27;
    malus_per_depth = 376;
    malus_offset = 123;
    malus_max = 1192;
    bonus_per_depth = 325;
    bonus_offset = 131;
    bonus_max = 2953;
    gain_tempo = 28;
    gain_bonus = 12;
    gain_bonus_max = 552;

    // The number of moves over which the clock is spread, unless the time control names one.
    time_horizon = 17;

    // Time, in thousandths of an even share of the clock, and the factors on it.
    time_soft_share = 662;
    time_hard_share = 3980;
    time_when_stable = 855;
    time_per_unstable_iteration = 60;
    time_when_focused = 553;
    time_more_when_spread = 1995;
    time_relief_max = 152;
    time_worry_max = 479;
    time_per_centipawn_dropped = 12;
}
