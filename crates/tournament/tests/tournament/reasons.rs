use tabiya_tournament::Decision::*;
use tabiya_tournament::{
    Absence, Breach, ColorRule, Detour, Expected, FloatCause, Format, Obstacle, Rule, Score,
    Settings, Side, TermBasis,
};

use crate::evening::{Evening, favourite, settings};
use crate::read;

#[test]
fn a_board_is_explained_by_what_was_known_then() {
    let mut evening = Evening::swiss(8, 4);
    evening.decide(KeepApart { players: vec![1, 5] }).unwrap();
    evening.play_round(favourite);
    let breach = Breach { player: 1, opponent: Some(5), obstacle: Obstacle::KeptApart };
    let reasons = [1, 2, 3].map(|board| evening.explain(board).unwrap());
    assert_eq!(
        reasons.each_ref().map(|it| it.expected),
        [
            Some(Expected { opponent: 5, detour: Detour::Forbidden { breach } }),
            Some(Expected { opponent: 6, detour: Detour::Taken { by: 1 } }),
            None
        ]
    );
    assert_eq!((reasons[0].colors, reasons[0].players[1].place), (ColorRule::Lot, 6));

    evening.pair(&[]).unwrap();
    let top = evening.explain(5).unwrap();
    let detour = Detour::SamePreference { color: Side::Black };
    assert_eq!((top.expected, top.float), (Some(Expected { opponent: 3, detour }), None));
    evening.decide(SetScore { pairing: 1, score: Some(Score::BlackWins) }).unwrap();
    assert_eq!(evening.explain(5), Some(top));
    evening.decide(Swap { one: 1, other: 8 }).unwrap();
    assert_eq!(evening.explain(5), None, "the organiser made this board");
}

#[test]
fn a_float_has_its_cause() {
    let mut evening = Evening::swiss(6, 4);
    evening.play_round(favourite);
    evening.pair(&[]).unwrap();
    let floats = [4, 5, 6].map(|board| evening.explain(board).unwrap().float);
    assert_eq!(floats, [None, Some(FloatCause::OddGroup), None]);
}

#[test]
fn a_round_without_a_legal_pairing_has_causes_and_ways_out() {
    let mut evening = Evening::swiss(4, 5);
    (0..2).for_each(|_| evening.play_round(favourite));
    evening.decide(KeepApart { players: vec![1, 4] }).and_then(|()| evening.pair(&[])).unwrap();
    assert!(evening.is_deadlocked && evening.rounds.len() == 2);
    let deadlock = evening.crosstable().deadlock().unwrap();
    let apart = Breach { player: 1, opponent: Some(4), obstacle: Obstacle::KeptApart };
    assert_eq!((deadlock.left_over, deadlock.causes), (vec![1, 4], vec![apart]));
    let ways: Vec<_> =
        deadlock.ways_out.iter().map(|it| (&it.waived[..], it.breaches.len())).collect();
    assert_eq!(ways, [(&[Rule::KeptApart][..], 1), (&[Rule::Rematch], 2)]);
    evening.pair(&[Rule::KeptApart]).unwrap();
    assert_eq!((evening.is_deadlocked, evening.breaches()), (false, vec![apart]));
}

#[test]
fn an_event_that_runs_by_itself_ends_at_a_deadlock_and_can_be_reopened() {
    let (starts_at, pause_seconds) = (Some(0), Some(0));
    let timed = Settings { starts_at, pause_seconds, ..settings(Format::Swiss { rounds: 3 }) };
    let mut evening = Evening::new(timed, 2);
    evening.wait(1);
    evening.score(favourite);
    evening.wait(1);
    assert!(evening.is_deadlocked && evening.finished_at.is_some());
    evening.decide(Reopen).unwrap();
    evening.wait(1);
    evening.pair(&[Rule::Rematch]).unwrap();
    assert_eq!(evening.boards(), [[2, 1]]);
    evening.decide(Excuse { player: 1, round: 2, absence: Some(Absence::Zero) }).unwrap();
    assert_eq!(evening.unseated(), [2]);
}

#[test]
fn a_tie_break_shows_each_rounds_share() {
    let players = [
        "3 w 1,5 b +,2 w =",
        "4 w 1,3 b 1,1 b =",
        "1 b 0,2 w 0,5 w 1",
        "2 b 0,0000 - H,0000 - Z",
        "0000 - U,1 w -,3 b 0",
    ];
    let table = read("", &players).crosstable;
    let terms = |code: &str, player| {
        let terms = table.tie_break_terms(&[code.parse().unwrap()], player).remove(0);
        Vec::from_iter(terms.iter().map(|it| (f64::from(it.value), it.basis, it.is_cut)))
    };
    use TermBasis::*;
    assert_eq!(terms("BH", 1), [(1.0, Plain, false), (1.0, Unplayed, false), (2.5, Plain, false)]);
    assert_eq!(
        terms("BH/C1", 5),
        [(1.0, Unplayed, false), (1.0, Unplayed, true), (1.0, Plain, false)]
    );
    assert_eq!(terms("SB", 2), [(1.0, Adjusted, false), (1.0, Plain, false), (1.25, Plain, false)]);
    assert_eq!(terms("DE", 1), [(0.5, Plain, false)]);
}
