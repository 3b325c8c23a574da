//! Material given away when winning chances no longer show it.

use tabiya_engine::Stop;

use super::tests::{START, english, game};
use super::{Budget, Fault, Judgement, judge_last_move, review};

const TWO_PIECES_DOWN: &str = "e4 e5 Ba6 Nxa6 Nh3 d5 Ng5 Qxg5";
const QUEEN_UP: &str = "rnb1k2r/pppp1ppp/5n2/4p3/4P2N/N7/PPPP1PPP/R1BQKB1R w KQkq - 1 5";

/// What a review, advice and the hastiest advice say of the last move.
fn faults(fen: &str, sans: &str) -> [Option<Fault>; 3] {
    let (game, stop) = (game(fen, sans), Stop::default());
    let hasty = Budget { haste: 10, ..Budget::from(&stop) };
    let reviewed = review(&game, 1, &stop, |_| {}).unwrap().moves.pop();
    [reviewed, judge_last_move(&game, &stop), judge_last_move(&game, hasty)]
        .map(|reviewed| reviewed.unwrap().fault)
}

#[test]
fn a_piece_given_away_is_a_grave_fault_for_either_side_and_a_queen_a_blunder() {
    for (fen, sans, reply, piece) in [
        (START, format!("{TWO_PIECES_DOWN} Qh5").as_str(), "g5h5", "queen"),
        (START, "e4 e6 d4 Ba3 Nxa3 Nf6 e5 Ng4 Qxg4 Qh4", "g4h4", "queen"),
        (QUEEN_UP, "Qh5", "f6h5", "queen"),
        (QUEEN_UP, "Ba6", "a6", "bishop"),
        ("4k3/pp3ppp/2n5/8/8/8/PP3PPP/R1BQKB1R w", "Qd4", "c6d4", "queen"),
        ("8/8/8/4k3/8/8/8/R2QK3 w", "Qd5+", "e5d5", "queen"),
    ] {
        for fault in faults(fen, sans) {
            let fault = fault.unwrap_or_else(|| panic!("{sans} is not marked"));
            let (judgement, cost) = match piece {
                "queen" => (Judgement::Blunder, 15),
                _ => (Judgement::Mistake, 10),
            };
            assert_eq!((fault.judgement, fault.is_grave()), (judgement, true), "{sans}");
            assert!(fault.refutation[0].to_string().ends_with(reply), "{fault:?}");
            assert!(english(&fault).contains(piece) && fault.cost >= cost, "{fault:?}");
        }
    }
}

#[test]
fn what_is_sound_or_cannot_be_helped_is_not_marked() {
    for (why, fen, sans) in [
        ("a quiet move", START, format!("{TWO_PIECES_DOWN} O-O").as_str()),
        ("a mate", START, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"),
        ("a sacrifice that mates", "4r2k/6pp/7N/3Q4/8/8/R5PP/R6K w", "Qg8+"),
        ("buying the last piece", "6k1/5pp1/4r2p/8/8/1Q6/PP3PPP/R5K1 w", "Qxe6"),
        ("a forked rook", "r1bqk2r/pppp1ppp/8/8/8/8/PPn2PPP/R3K3 w", "Kd2"),
        ("a pinned queen sold dearly", "r1bqr1k1/pppn1ppp/5n2/8/8/8/PPP1QPPP/4K3 w", "Qxe8+"),
        (
            "an even trade",
            "r2qk2r/pppb1ppp/2n1pn2/8/8/8/PPP2PPP/3QK1B1 b",
            "Qe7 Qe2 Qb4+ Qd2 Qxd2+",
        ),
    ] {
        for fault in faults(fen, sans) {
            assert_eq!(fault, None, "{why}");
        }
    }
}
