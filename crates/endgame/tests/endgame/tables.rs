use fastrand::Rng;
use tabiya_endgame::{Verdict, line_to_mate, probe, probe_without_waiting, rank_moves};
use tabiya_rules::Position;

use crate::{position, random};

/// A table in which this holds everywhere is right, by induction from the mates.
fn assert_follows_from_its_moves(position: &Position) {
    let finished = if position.is_check() { Verdict::Loss(0) } else { Verdict::Draw };
    let best = rank_moves(position).unwrap().first().map_or(finished, |&(_, verdict)| verdict);
    assert_eq!(probe(position), Some(best), "{position}");
}

#[test]
fn every_verdict_follows_from_those_of_its_moves() {
    let mut rng = Rng::with_seed(1);
    (0..100_000).for_each(|_| assert_follows_from_its_moves(&random::ending(&mut rng)));
}

#[test]
fn a_double_step_counts_the_capture_en_passant() {
    let mut rng = Rng::with_seed(2);
    let offers_capture = |position: &Position| {
        position.legal_moves().iter().any(|&mv| position.after_unchecked(mv).en_passant().is_some())
    };
    let positions = std::iter::repeat_with(|| random::with_men("Pp", &mut rng));
    positions.filter(offers_capture).take(3000).for_each(|it| assert_follows_from_its_moves(&it));

    assert_eq!(
        probe(&position("8/8/8/8/Pp6/8/8/K6k b - - 0 1")).map(|it| it < Verdict::Draw),
        Some(true)
    );
    assert_eq!(probe(&position("8/8/8/8/Pp6/8/8/K6k b - a3 0 1")), Some(Verdict::Draw));
}

#[test]
fn the_longest_mates_are_those_of_the_literature() {
    let mut rng = Rng::with_seed(3);
    for (men, moves) in [("Q", 10), ("R", 16), ("P", 28), ("BB", 19), ("BN", 33)] {
        let wins = (0..400_000).filter_map(|_| match probe(&random::with_men(men, &mut rng))? {
            Verdict::Win(plies) => Some(plies),
            _ => None,
        });
        assert_eq!(wins.max(), Some(2 * moves - 1), "{men}");
    }
}

#[test]
fn the_best_line_mates_on_time() {
    // Saavedra's study, where only a rook wins at once.
    let mut position = position("8/8/1KP5/3r4/8/8/8/k7 w - - 0 1");
    let Some(Verdict::Win(plies)) = probe(&position) else { panic!("White wins") };
    let line: Vec<_> = line_to_mate(position).collect();
    line.iter().for_each(|&mv| position.play(mv).unwrap());
    assert!(position.is_checkmate() && line.len() == usize::from(plies));

    let climax = crate::position("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1");
    assert_eq!(climax.san(rank_moves(&climax).unwrap()[0].0).to_string(), "c8=R");
}

#[test]
fn five_men_and_castling_rights_are_beyond_the_tables() {
    assert_eq!(probe(&position("4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1")), None);
    assert_eq!(rank_moves(&position("4k3/8/8/8/8/8/8/4K2R w K - 0 1")), None);
}

#[test]
fn an_ordered_table_arrives() {
    let position = position("8/8/3k4/8/8/8/1r6/Q3K3 w - - 0 1");
    let ordered = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        probe_without_waiting(&position)
    });
    assert_eq!(ordered, probe(&position));
}
