use tabiya_engine::{Analysis, Engine, HINT_NODES, Limits, Line, Score, Stop, hint};

use crate::{START, record};

#[test]
fn hints_win_a_rook_ending_without_going_round() {
    let (stop, defence) = (Stop::default(), Limits { nodes: Some(100_000), ..Limits::default() });
    for fen in [
        "8/8/8/K7/1P6/1r6/7R/5k2 w - - 0 1",
        "R7/8/8/KPr5/8/8/8/7k w - - 0 1",
        "7K/7P/8/8/6R1/1r6/1k6/8 w - - 0 1",
    ] {
        let mut game = record(fen, "");
        while game.position().count_legal_moves() > 0 {
            let search = |limits: &Limits| Engine::small(4).search(&game, limits, &stop, |_| {});
            let mv = match game.moves().len() % 2 {
                0 => hint(&game, 200_000, &stop, search),
                _ => search(&defence).best_move(),
            };
            game.play(mv.unwrap()).unwrap();
            let is_new = !game.earlier_keys().contains(&game.position().key());
            assert!(is_new && game.claim().is_none(), "{fen}: {:?}", game.moves());
        }
        assert!(game.position().is_checkmate() && game.moves().len() % 2 == 1, "{fen}");
    }
}

/// The hint when going back by Ng1 scores `back`, and going on by e4 scores `onward`.
fn choice(back: i32, onward: i32, stop: &Stop) -> String {
    let game = record(START, "Nf3 Nf6");
    let search = |limits: &Limits| {
        let (san, score) = if limits.forbids_return { ("e4", onward) } else { ("Ng1", back) };
        let moves = vec![game.position().parse_san(san).unwrap()];
        let lines = vec![Line { score: Score::Centipawns(score), moves }];
        Analysis { lines, ..Analysis::default() }
    };
    hint(&game, HINT_NODES, stop, search).unwrap().to().to_string()
}

#[test]
fn a_hint_goes_back_for_the_win_or_the_draw() {
    assert_eq!(choice(400, 350, &Stop::default()), "e4");
    assert_eq!(choice(400, 100, &Stop::default()), "g1");
    assert_eq!(choice(0, 0, &Stop::default()), "g1");
}

#[test]
fn a_hint_does_not_trust_a_second_search_that_was_cut_short() {
    let stop = Stop::default();
    stop.stop();
    assert_eq!(choice(400, 400, &stop), "g1");
}
