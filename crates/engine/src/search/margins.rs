//! The numbers that steer the search. Scores are in centipawns and depths in half-moves.
//! Change one only with the result of a match, or of `tabiya tune`.

use super::tuning::margins;

/// The unit of reductions.
pub const ONE_PLY: i32 = 1024;

margins! {
    // Aspiration windows.
    aspiration_min_depth = 4;
    aspiration_window = 10;

    // From this evaluation, and over this span, each point of material comes to count so much more.
    material_from = 400;
    material_span = 300;
    material_per_point = 45;

    // Correcting the evaluation: the weight of each table in 2048ths, and how fast they learn in 128ths.
    correction_by_pawns = 49;
    correction_by_pieces = 71;
    correction_by_moves = 75;
    correction_rate = 35;
    doubt_max = 63;

    // Cutting a node short before its moves are tried.
    reverse_futility_max_depth = 9;
    reverse_futility_per_depth = 36;
    reverse_futility_improving = 32;
    reverse_futility_opponent = 6;
    reverse_futility_new = 12;
    reverse_futility_least = 10;
    reverse_futility_doubt = 62;
    razor_max_depth = 3;
    razor_max_score = 1000;
    razor_base = 190;
    razor_per_depth_squared = 111;
    null_move_min_depth = 3;
    null_move_lead = 84;
    null_move_slack_per_depth = 9;
    null_move_lead_per_ply = 96;
    null_move_verify_depth = 12;
    probcut_min_depth = 4;
    probcut_margin = 96;
    probcut_improving_margin = 73;
    probcut_reduction = 4;
    unexplored_min_depth = 5;

    // Passing over moves. Those that say when a move is late are in 64ths of a move.
    improving_lead = 25;
    late_move_base = 247;
    late_move_growth = 80;
    late_stagnant_base = 120;
    late_stagnant_growth = 38;
    history_per_pruning_ply = 4240;
    capture_history_per_centipawn = 58;
    futility_max_depth = 8;
    futility_base = 46;
    futility_per_depth = 27;
    history_prune_max_depth = 4;
    history_prune_per_depth = -3140;
    quiet_loss_per_depth_squared = -18;
    capture_loss_per_depth = -110;
    check_loss_per_depth = -122;
    quiescence_futility = 115;
    quiescence_loss = -50;

    // Extensions. The first margin is in 64ths of a centipawn for each half-move.
    singular_margin = 36;
    hidden_margin = 15;
    singular_min_depth = 6;
    singular_double_margin = 8;
    singular_triple_margin = 45;

    // Reductions, in fractions of a half-move.
    reduction_base = 1160;
    reduction_growth = 394;
    reduce_capture_less = 940;
    reduce_check_less = 900;
    reduce_principal_less = 840;
    reduce_doubtful_less = 13;
    reduce_unguided_more = 900;
    reduce_cut_node_more = 1530;
    reduce_stagnant_more = 650;
    reduce_beside_capture_more = 610;
    reduce_often_refuted_more = 820;
    history_per_ply = 10_440;
    capture_history_per_ply = 8760;
    null_move_reduction = 4390;
    deeper_margin = 23;
    shallower_margin = 4;
    good_move_max_depth = 12;
    hindsight_min_reduction = 3;
    hindsight_loss = -65;

    // Ordering and history. The weights of its tables are in 64ths.
    check_bonus = 10_840;
    safety_bonus = 11_720;
    capture_gain_weight = 20;
    history_by_squares = 41;
    history_by_last = 73;
    history_by_own = 60;
    history_by_older = 27;
    history_by_pawns = 32;
    malus_per_depth = 392;
    malus_offset = 152;
    malus_max = 1610;
    malus_sharing = 20;
    bonus_per_depth = 331;
    bonus_offset = 127;
    bonus_max = 2730;
    gain_tempo = 27;
    gain_bonus = 11;
    gain_bonus_max = 590;

    // Time, in thousandths of an even share of the clock, and the factors on it.
    time_soft_share = 780;
    time_hard_share = 4000;
    time_when_unstable = 1350;
    time_per_stable_iteration = 60;
    time_when_spread = 2300;
    time_less_when_focused = 1700;
    time_per_centipawn_dropped = 12;
}
