use std::time::{Duration, Instant};

use tabiya_lab::uci::{Reply, Score, UciEngine, UciError};
use tabiya_rules::Position;

use super::stockfish;

fn in_a_minute() -> Instant {
    Instant::now() + Duration::from_secs(60)
}

#[test]
fn an_info_line_is_read_as_far_as_it_makes_sense() {
    let line = "info depth 7 multipv 2 score cp -31 upperbound nodes x pv e2e4  e7e5 e4e5 d2d4";
    let Reply::Info(info) = Reply::parse(line) else { panic!("{line}") };
    assert_eq!((info.depth, info.multipv, info.nodes), (Some(7), Some(2), None));
    assert_eq!((info.score, info.is_bound), (Some(Score::Centipawns(-31)), true));
    assert_eq!(info.line(&Position::start()).count(), 2);
    assert_eq!(Reply::parse("info string depth 3"), Reply::Info(Default::default()));
    assert_eq!(Reply::parse("copyprotection ok"), Reply::Other);
}

#[test]
fn an_engine_searches_falls_silent_and_dies() {
    let mut engine = UciEngine::start(stockfish()).unwrap();
    assert!(engine.name().starts_with("Stockfish"));
    engine.set_option("hash", 1).unwrap();
    assert!(matches!(engine.set_option("Charm", 1), Err(UciError::UnknownOption { .. })));
    engine.new_game().unwrap();
    assert!(matches!(engine.read_line(Instant::now()), Err(UciError::Timeout(_))));

    let start: Position = "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1".parse().unwrap();
    engine.set_position(&start, &[start.parse_san("Kg8").unwrap()]).unwrap();
    engine.send("go depth 3").unwrap();
    let mut score = None;
    let best = engine.read_best_move(in_a_minute(), |info| score = info.score.or(score)).unwrap();
    assert_eq!((best.text.as_str(), score), ("a1a8", Some(Score::Mate(1))));

    engine.send("quit").unwrap();
    assert!(matches!(engine.read_line(in_a_minute()), Err(UciError::Died(_))));
    assert!(matches!(UciEngine::start("./absent"), Err(UciError::Start { .. })));
}
