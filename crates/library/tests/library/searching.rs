use tabiya_library::*;
use tabiya_pgn::GameResult;
use tabiya_rules::Color;

use crate::{after, shelf_of};

const GAMES: &str = r#"
[White "Carlsen,M"] [Black "Réti, Richard"] [Date "2020.05.17"] [WhiteElo "2800"] [BlackElo "2600"]
1. e4 c5 2. Nf3 d6 1-0

[White "Reti"] [Black "Carlsen, Magnus"] [Date "2020.??.??"] [BlackElo "2850"]
1. Nf3 c5 2. e4 0-1

[White "Carlsen, Henrik"] [Black "Carl"] [Date "17.06.2021"]
1. e4 e6 1/2-1/2

[White "ann_1"] [Black "Carlsen,M"] [FEN "4k2r/p7/8/8/8/8/1q6/1R2K2R w - - 0 1"]
1. Rxb2 Rxh1+ *
"#;

fn openings() -> Openings {
    let named = [
        ("e4", "B00", "King's Pawn Game"),
        ("e4 c5", "B20", "Sicilian Defense"),
        ("e4 c5 Nf3", "B27", "Sicilian Defense"),
        ("e4 c5 Nf3 d6", "B50", "Sicilian Defense: Modern Variations"),
        ("e4 e6", "C00", "French Defense"),
    ];
    named.into_iter().map(|(moves, eco, name)| (after(moves), Opening { eco, name })).collect()
}

fn found(filter: Filter) -> Vec<u32> {
    search(&[(&shelf_of(GAMES), filter)], Order::Newest, 9)
        .unwrap()
        .hits
        .iter()
        .map(|hit| hit.game)
        .collect()
}

#[test]
fn players_are_found_as_people_type_them() {
    let player = |name| Filter { player: Some(Name::new(name)), ..Filter::default() };
    assert_eq!(found(player("carlsen")), [2, 0, 1, 3]);
    for name in ["Magnus Carlsen", "Carlsen, M."] {
        assert_eq!(found(player(name)), [0, 1, 3]);
    }
    assert_eq!(found(player("Carl")), [2]);
    assert_eq!(found(player("RETI")), [0, 1]);
    assert!(found(player("ann")).is_empty() && found(player(" , ")).is_empty());
    assert_eq!(found(Filter { color: Some(Color::Black), ..player("Carlsen") }), [1, 3]);
    assert_eq!(
        found(Filter {
            opponent: Some(Name::new("Réti")),
            color: Some(Color::White),
            ..player("Carlsen")
        }),
        [0]
    );
}

#[test]
fn dates_results_and_ratings_narrow_a_search() {
    let dates = |since, until| Filter {
        dates: Date::span(Date::parse(since), Date::parse(until)),
        ..Filter::default()
    };
    assert_eq!(found(dates("2020", "2020")), [0, 1]);
    assert_eq!(found(dates("2020-05", "2020-05")), [0]);
    assert_eq!(found(dates("2020-05-18", "")), [2]);
    assert_eq!(found(dates("", "2021")), [2, 0, 1]);
    assert_eq!(found(Filter { result: Some(GameResult::BlackWins), ..Filter::default() }), [1]);
    assert_eq!(found(Filter { ratings: Some(0..=2700), ..Filter::default() }), [0]);
}

#[test]
fn openings_positions_and_material_narrow_a_search() {
    let all = openings();
    let opening =
        |text| found(Filter { opening: Some((&all, &all.matching(text))), ..Filter::default() });
    assert_eq!(
        [opening("sicilian defence"), opening("b2"), opening("B50-C00")],
        [vec![0, 1], vec![1], vec![2, 0]]
    );
    assert!(opening("B20").is_empty());
    assert_eq!(found(Filter { position: Some(after("e4 c5 Nf3")), ..Filter::default() }), [0, 1]);
    let material = |text| {
        found(Filter { material: Some(Material::parse(text).unwrap()), ..Filter::default() })
    };
    for text in ["KRP v KR", "r vs. rp", "R* - R*", "RR v QR*"] {
        assert_eq!(material(text), [3], "{text}");
    }
    assert!(material("R v R").is_empty());
    assert_eq!([Material::parse("KRP"), Material::parse("T v R")], [None, None]);
}

#[test]
fn results_are_summed_by_family_with_the_way_into_it() {
    let results = openings().results(&shelf_of(GAMES), Filter::default()).unwrap();
    let told = Vec::from_iter(
        results.iter().map(|it| format!("{} {} {:?}", it.family, it.counts.games(), it.line)),
    );
    assert_eq!(told, ["French Defense 1 [e2e4, e7e6]", "Sicilian Defense 2 [e2e4, c7c5]"]);
}

#[test]
fn only_an_export_has_a_main_player() {
    assert_eq!(main_player(&shelf_of(GAMES)).unwrap(), None);
    let export = r#"[White "ann"] [Black "bo"] 1. e4 1-0 [White "cy"] [Black "ann"] 1. d4 0-1"#;
    assert_eq!(main_player(&shelf_of(export)).unwrap().as_deref(), Some("ann"));
}
