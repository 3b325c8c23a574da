use tabiya_engine::{Engine, Limits, Score, Stop};
use tabiya_rules::{Position, Record};

use crate::{START, analyse, record, to_depth};

fn best(record: &Record, depth: u8) -> (String, Score) {
    let analysis = analyse(record, &to_depth(depth));
    (record.position().san(analysis.best_move().unwrap()).to_string(), analysis.lines[0].score)
}

#[test]
fn mates_are_found_at_their_true_distance() {
    let smothered = "5r1k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1";
    assert_eq!(best(&record(smothered, ""), 12), ("Qg8+".into(), Score::Mate(2)));
    assert_eq!(best(&record(smothered, "Qg8+"), 12), ("Rxg8".into(), Score::Mate(-1)));
}

#[test]
fn a_queen_is_given_up_for_a_mate_by_quiet_checks() {
    let game = record("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9", "");
    assert_eq!(best(&game, 16), ("Qd8+".into(), Score::Mate(3)));
}

#[test]
fn a_pawn_underpromotes_to_fork() {
    assert_eq!(best(&record("8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", ""), 10).0, "e8=N+");
}

#[test]
fn the_losing_side_takes_a_third_repetition() {
    let game = record("3qk3/8/8/8/8/8/7P/6NK b - - 0 1", "Ke7 Nh3 Ke8 Ng1 Ke7 Nh3 Ke8");
    assert_eq!(best(&game, 8), ("Ng1".into(), Score::Centipawns(0)));
}

#[test]
fn the_fifty_move_rule_draws_unless_the_last_move_mates() {
    assert_eq!(best(&record("8/8/3k4/8/8/8/8/R3K3 w - - 99 90", ""), 8).1, Score::Centipawns(0));
    assert_eq!(
        best(&record("6k1/8/6K1/8/8/8/8/R7 w - - 99 90", ""), 8),
        ("Ra8#".into(), Score::Mate(1))
    );
}

#[test]
fn a_node_limit_is_kept_and_gives_the_same_result_each_time() {
    let limits = Limits { nodes: Some(20_000), ..Limits::default() };
    let [first, second] = [(); 2].map(|()| analyse(&record(START, "d4"), &limits));
    assert!((20_000..21_000).contains(&first.nodes));
    assert_eq!((first.nodes, first.lines), (second.nodes, second.lines));
}

#[test]
fn lines_are_legal_distinct_and_in_order_wherever_the_search_is_cut() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut engine = Engine::new(1, 2);
    for number in [518, 0, 333, 959] {
        let mut game = Record::new(Position::chess960(number).unwrap());
        while game.outcome().is_none() && game.moves().len() < 120 {
            let limits = Limits { nodes: Some(random.u64(..4000)), lines: 4, ..Limits::default() };
            let lines = engine.search(&game, &limits, &Stop::default(), |_| {}).lines;
            assert_eq!(lines.len(), game.position().count_legal_moves().min(4));
            assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
            for (index, line) in lines.iter().enumerate() {
                assert!(lines[..index].iter().all(|other| other.moves[0] != line.moves[0]));
                let mut position = *game.position();
                line.moves.iter().for_each(|&mv| position.play(mv).unwrap());
            }
            game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_board_full_of_queens_is_searched() {
    let game = record("kqqqqqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQQQQK w - - 0 1", "");
    let limits = Limits { nodes: Some(50_000), ..Limits::default() };
    assert!(game.position().is_legal(analyse(&game, &limits).best_move().unwrap()));
}
