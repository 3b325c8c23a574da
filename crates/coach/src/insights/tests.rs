use tabiya_i18n::Language;
use tabiya_rules::Color;

use super::*;

/// Games of thirty moves, in which `risk` gives the chance in a hundred of each move going wrong.
fn games(seed: u64, count: i64, risk: impl Fn(i64, &OwnMove) -> u64) -> Vec<Digest> {
    let mut state = seed;
    let mut roll = move |sides: u64| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % sides
    };
    let mut game = |at: i64| {
        // Some games are wilder than others.
        let wildness = roll(3);
        let own_move = |index: usize| {
            let tempo = Some(Tempo::ALL[roll(4) as usize]);
            let sound = OwnMove { phase: Phase::ALL[index / 10], tempo, cost: None, motif: None };
            let motif = Some([Motif::Fork, Motif::HangingPiece, Motif::HangingPiece][index % 3]);
            let is_wrong = roll(100) < wildness * risk(at, &sound);
            if is_wrong { OwnMove { cost: Some(20), motif, ..sound } } else { sound }
        };
        let moves = (0..30).map(own_move).collect();
        let opening = Some(["French Defense", "Sicilian Defense"][roll(2) as usize]);
        Digest { at, side: Color::Black, score: Some(roll(2) as f64), opening, moves }
    };
    (0..count).map(&mut game).collect()
}

fn findings(games: Vec<Digest>) -> String {
    let findings = Insights::of(games).findings;
    Vec::from_iter(findings.iter().map(|it| Language::ENGLISH.word(it))).join(" ")
}

#[test]
fn a_few_games_say_nothing() {
    let few = Insights::of(games(1, 4, |_, _| 30));
    assert!(few.phases.is_empty() && few.periods.is_empty() && few.next.is_none());
}

#[test]
fn chance_is_seldom_taken_for_a_finding() {
    for count in [5, 12, 60] {
        let fooled = (0..100).filter(|&seed| !findings(games(seed, count, |_, _| 10)).is_empty());
        assert!(fooled.count() <= 8, "{count} games");
    }
}

#[test]
fn what_is_really_there_is_found() {
    let weak = |is_weak: bool| if is_weak { 25 } else { 5 };
    let endings = games(1, 60, |_, it| weak(it.phase == Phase::Ending));
    assert!(findings(endings).contains("most often in the ending"));
    let haste = games(1, 60, |_, it| weak(it.tempo == Some(Tempo::Hasty)));
    assert!(findings(haste).contains("When you move quickly"));
    let learning = games(1, 60, |at, _| weak(at < 30));
    assert!(findings(learning).contains("fewer mistakes"));

    let mut french = games(1, 60, |_, _| 5);
    french
        .iter_mut()
        .for_each(|it| it.score = Some(f64::from(it.opening != Some("French Defense"))));
    assert!(findings(french).contains("French Defense as Black you score 0%"));
}

#[test]
fn the_costliest_habit_is_next_and_margins_shrink_with_games() {
    let [few, many] = [10, 160].map(|count| Insights::of(games(1, count, |_, _| 10)));
    assert_eq!(many.next.as_ref().unwrap().0, Motif::HangingPiece);
    assert_eq!((few.periods.len(), many.periods.len()), (2, 8));
    let [few, many] = [few, many].map(|it| it.phases[0].estimate.range());
    assert!(few[1] - few[0] > 2.0 * (many[1] - many[0]), "{few:?} {many:?}");
}
