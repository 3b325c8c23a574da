use std::sync::Arc;

use tabiya_nnue::standard::{
    Instructions, KingBuckets, LARGEST_HIDDEN_WEIGHT, LARGEST_OUTPUT_WEIGHT, RELATED, RELATIONS,
};
use tabiya_nnue::{ClassicNetwork, Evaluator, Network, classic};
use tabiya_rules::Position;

use super::weights;

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn afresh(mut evaluator: Evaluator, position: &Position) -> i32 {
    evaluator.reset(position);
    evaluator.evaluate(position)
}

fn score(fen: &str) -> i32 {
    afresh(Evaluator::new(Network::embedded()), &position(fen))
}

#[test]
fn vector_updates_agree_with_scalar_sums_up_and_down_random_lines() {
    let noise = |buckets| {
        let weights =
            weights(buckets, 96, || fastrand::i16(-60..=70), || fastrand::i16(-127..=127));
        Arc::new(Network::new(weights).unwrap())
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let [mut castlings, mut promotions, mut en_passants, mut longest] = [0; 4];
    for network in [Network::embedded(), noise(KingBuckets::Four), noise(KingBuckets::Eight)] {
        let unused = Evaluator::using(Instructions::PORTABLE, network.clone());
        for (game, instructions) in
            (0..45).zip(Instructions::available().collect::<Vec<_>>().into_iter().cycle())
        {
            let mut fast = Evaluator::using(instructions, network.clone());
            let mut line = vec![Position::chess960(game * 21).unwrap()];
            fast.reset(&line[0]);
            for _ in 0..700 {
                let before = line[line.len() - 1];
                match rng.choice(before.legal_moves()).filter(|_| rng.u8(..4) > 0) {
                    Some(mv) => {
                        castlings += usize::from(mv.castling_side().is_some());
                        promotions += usize::from(mv.promotion().is_some());
                        en_passants += usize::from(mv.is_en_passant());
                        fast.push(&before, mv);
                        line.push(before.after_unchecked(mv));
                    }
                    None => {
                        fast.pop();
                        line.truncate((line.len() - 1).max(1));
                    }
                }
                longest = longest.max(line.len());
                let now = line[line.len() - 1];
                if let Some(now) = [Some(now), now.after_pass(), None, None][rng.usize(..4)] {
                    assert_eq!(fast.evaluate(&now), afresh(unused.clone(), &now), "{now}");
                }
            }
        }
    }
    assert!(castlings > 0 && promotions > 0 && en_passants > 0 && longest > 256);
}

#[test]
fn the_largest_weights_overflow_nothing() {
    for sign in [1, -1] {
        let mut extreme = weights(
            KingBuckets::One,
            1024,
            || LARGEST_HIDDEN_WEIGHT,
            || sign * LARGEST_OUTPUT_WEIGHT,
        );
        extreme.relations = vec![LARGEST_HIDDEN_WEIGHT; RELATIONS * 2 * RELATED];
        extreme.output_biases.fill(i32::from(sign) * i32::MAX);
        let network = Arc::new(Network::new(extreme).unwrap());
        for instructions in Instructions::available() {
            let evaluator = Evaluator::using(instructions, network.clone());
            assert_eq!(afresh(evaluator, &Position::start()), i32::from(sign) * 10_000);
        }
    }
}

#[test]
fn colours_and_wings_are_judged_alike() {
    let original = score("6k1/5ppp/2n5/8/3P4/1B6/P4PPP/6K1 w - - 0 1");
    assert_eq!(score("6k1/p4ppp/1b6/3p4/8/2N5/5PPP/6K1 b - - 0 1"), original);
    assert_eq!(score("1k6/ppp5/5n2/8/4P3/6B1/PPP4P/1K6 w - - 0 1"), original);
}

#[test]
fn the_embedded_network_knows_more_than_material() {
    let start = score("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert!(start.abs() < 80);
    assert!(score("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") > 250);
    assert!(score("rnbqkbnr/pppppppp/8/8/2BPP3/2N2N2/PPP2PPP/R1BQ1RK1 w kq - 0 1") > start + 50);
    let passed_pawn = |rows| score(&format!("6k1/5ppp/{rows}/5PPP/6K1 w - - 0 1"));
    assert!(passed_pawn("P7/8/8/8") > passed_pawn("8/8/8/P7"));
}

#[test]
fn a_bare_king_is_driven_to_where_it_can_be_mated() {
    let centre = score("8/8/8/3k4/8/8/8/R3K3 w - - 0 1");
    let edge = score("3k4/8/3K4/8/8/8/8/R7 w - - 0 1");
    assert!(1000 < centre && centre < edge);
    assert_eq!(score("3k4/8/3K4/8/8/8/8/R7 b - - 0 1"), -edge);
    // The bishop on f1 can mate on a8 but not on h8.
    assert!(score("k7/8/1K6/8/8/8/8/4NB2 w - - 0 1") > score("7k/8/6K1/8/8/8/8/4NB2 w - - 0 1"));
    assert!(score("8/8/8/3k4/8/8/8/1N2K1N1 w - - 0 1") < 900);
}

#[test]
fn the_classic_network_reads_squares_and_scores_for_white() {
    let inputs = classic::inputs(Position::start().board());
    assert_eq!(inputs[..9], [0.04, 0.02, 0.03, 0.05, 0.06, 0.03, 0.02, 0.04, 0.01]);
    assert_eq!([inputs[30], inputs[48], inputs[60]], [0.0, -0.01, -0.06]);

    let score = |fen| ClassicNetwork::embedded().evaluate(position(fen).board());
    assert!(score("3r2k1/5ppp/8/8/8/2N5/2Q2PPP/4R1K1 b - - 0 1") > 200.0);
    assert!(score("4r1k1/2q2ppp/2n5/8/8/8/5PPP/3R2K1 b - - 0 1") < -200.0);
}
