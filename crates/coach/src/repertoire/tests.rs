use tabiya_pgn::Reader;

use super::*;

fn game(text: &str) -> Game {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

fn repertoire(color: Color, chapters: &[&str]) -> Repertoire {
    let mut repertoire = Repertoire::new(color);
    chapters.iter().for_each(|text| repertoire.add_chapter(&game(text)));
    repertoire
}

/// Opponents who know only these moves, and like them in these shares.
fn forecast(repertoire: &Repertoire, liked: &[(&str, f64)]) -> Forecast {
    repertoire.forecast(|game| {
        let legal =
            |&(san, share): &(&str, f64)| Some((game.position().parse_san(san).ok()?, share));
        liked.iter().filter_map(legal).collect()
    })
}

fn way(repertoire: &Repertoire, id: PositionId) -> String {
    let record = repertoire.record(repertoire.node(id).unwrap());
    Vec::from_iter(record.sans().map(|san| san.to_string())).join(" ")
}

fn cards(repertoire: &Repertoire, forecast: &Forecast) -> Vec<String> {
    forecast.cards.iter().map(|&(id, chance)| format!("{chance} {}", way(repertoire, id))).collect()
}

#[test]
fn the_likeliest_lines_come_first_and_unanswered_replies_are_holes() {
    let own =
        repertoire(Color::White, &["1. e4 (1. g4? e5 2. f3) e6 (1... c5 2. Nf3) (1... e5) 2. d4"]);
    let forecast = forecast(&own, &[("c5", 0.5), ("e5", 0.375), ("e6", 0.125)]);
    assert_eq!(cards(&own, &forecast), ["1 ", "0.5 e4 c5", "0.125 e4 e6"]);
    let Hole { before, reply, chance } = forecast.holes[0];
    let san = own.node(before).unwrap().position.san(reply).to_string();
    assert_eq!((way(&own, before).as_str(), san.as_str(), chance), ("e4", "e5", 0.375));
}

#[test]
fn a_transposition_adds_its_chance_and_is_no_hole_even_if_it_is_not_written_down() {
    let own = repertoire(Color::Black, &["1. d4 e6 2. c4 d5", "1. c4 e6"]);
    let forecast = forecast(&own, &[("d4", 0.5), ("c4", 0.25)]);
    assert_eq!(cards(&own, &forecast), ["0.5 d4", "0.25 c4", "0.25 d4 e6 c4"]);
    assert!(forecast.holes.is_empty());
}

#[test]
fn a_repetition_counts_once() {
    let own = repertoire(Color::White, &["1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3"]);
    assert_eq!(cards(&own, &forecast(&own, &[("Nf6", 0.5), ("Ng8", 1.0)])), ["1 ", "0.5 Nf3 Nf6"]);
}

#[test]
fn a_game_leaves_at_the_last_position_that_is_known() {
    let own =
        repertoire(Color::Black, &["1. e4 c5", "1. d4 Nf6 (1... Nf6 2. c4 e6 3. Nc3 Bb4) 1-0"]);
    let played = game("1. c4 e6 2. d4 Nf6 3. Nf3 b6").record().unwrap();
    let (ply, node) = own.last_known(&played).unwrap();
    let path = Vec::from_iter(own.path(node).iter().map(Step::to_string)).join(" ");
    assert_eq!((ply, node.chapter, path.as_str()), (4, 1, "d2d4 g8f6' c2c4 e7e6"));
}

#[test]
fn real_games_shift_the_models_odds() {
    let (start, mut opponents) = (Record::new(Position::start()), Opponents::rated(1500));
    let odd = start.position().parse_san("a4").unwrap();
    for (games, least, most) in [(0, 0.0, 0.05), (20, 0.25, 0.3), (100_000, 0.49, 0.55)] {
        let replies = opponents.replies(&start, &[(odd, games)]);
        assert!((replies.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-4);
        assert!((least..most).contains(&replies.iter().find(|it| it.0 == odd).unwrap().1));
    }
}
