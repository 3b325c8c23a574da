use std::collections::{HashMap, HashSet};

use tabiya_library::*;
use tabiya_pgn::{Game, GameResult};
use tabiya_rules::{Move, Position, PositionId};

use crate::{after, put, random_games, shelf_of, text_of};

type Slow = HashMap<PositionId, HashMap<Option<Move>, [u32; 3]>>;

fn count_slowly(games: &[Game]) -> Slow {
    let mut all = Slow::new();
    for game in games {
        let results = [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins];
        let Some(result) = results.iter().position(|&it| it == game.result()) else { continue };
        let (line, mut seen) = (game.main_line(), HashSet::new());
        for (ply, position) in line.positions().enumerate().filter(|(_, it)| seen.insert(it.id())) {
            let next = line.plies().get(ply).and_then(|ply| ply.mv());
            all.entry(position.id()).or_default().entry(next).or_default()[result] += 1;
        }
    }
    all
}

fn ask(shelf: &dyn Shelf, position: &Position, filter: Filter) -> Tally {
    explore(&[(shelf, filter)], position, Order::Strongest).unwrap()
}

#[test]
fn the_index_and_the_scan_both_agree_with_counting_every_position() {
    let games = random_games(2700, 90);
    // The second file is too small to be indexed, so answers come from the index and from blocks after it.
    let shelf = shelf_of(&text_of(&games[..2300]));
    put(&shelf, &text_of(&games[2300..])).unwrap();
    assert!(!shelf.read(Part::Index, &[0]).unwrap()[0].is_empty());
    let (slow, mut random) = (count_slowly(&games), fastrand::Rng::with_seed(2));
    for (number, game) in games.iter().enumerate().take(1000) {
        let positions = Vec::from_iter(game.main_line().positions().take([8, 20, 90][number % 3]));
        let position = random.choice(positions).unwrap();
        let (tally, mut expected) = (
            ask(&shelf, &position, Filter::default()),
            slow.get(&position.id()).cloned().unwrap_or_default(),
        );
        assert_eq!(tally.total.games(), expected.values().flatten().sum::<u32>(), "{position}");
        expected.remove(&None);
        let found = tally
            .moves
            .iter()
            .map(|it| (Some(it.mv), [it.counts.white, it.counts.draws, it.counts.black]));
        assert_eq!(HashMap::from_iter(found), expected, "{position}");
        assert_eq!(
            tally,
            ask(&shelf, &position, Filter { only: Some(&|_, _| true), ..Filter::default() })
        );
    }
}

#[test]
fn a_position_is_the_same_by_any_way_unless_a_capture_en_passant_differs() {
    let shelf = shelf_of(
        "1. e4 e6 2. d4 d5 1-0  1. d4 e6 2. e4 c5 0-1  1. e4 e6 2. d4 *
        1. Nf3 Nf6 2. Ng1 Ng8 3. c4 1/2-1/2
        1. e4 e6 2. e5 d5 3. exd6 1-0  1. e3 e6 2. e4 d6 3. e5 d5 0-1",
    );
    let told = |moves| {
        let (position, tally) = (after(moves), ask(&shelf, &after(moves), Filter::default()));
        let moves =
            tally.moves.iter().map(|it| format!(" {} {}", position.san(it.mv), it.counts.games()));
        format!("{}:{}", tally.total.games(), String::from_iter(moves))
    };
    assert_eq!(told("e4 e6 d4"), "2: c5 1 d5 1");
    assert_eq!(told(""), "5: e4 2 e3 1 Nf3 1 d4 1");
    assert_eq!(told("e4 e6 e5 d5"), "1: exd6 1");
    assert_eq!(told("e3 e6 e4 d6 e5 d5"), "1:");
}

#[test]
fn the_shipped_books_know_the_main_lines_and_are_small() {
    let najdorf = after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
    for (book, least) in [(Book::Masters, 390_000), (Book::Amateurs, 140_000)] {
        let start = book.explore(&Position::start());
        assert!(start.total.games() > least);
        assert_eq!(Position::start().san(start.moves[0].mv).to_string(), "e4");
        assert!(book.explore(&najdorf).moves.len() > 5);
        assert_eq!(book.explore(&after("a4 h5 Ra3 Rh6 Rh3 Ra6")), Tally::default());
    }
    let books = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/books")).unwrap();
    assert!(books.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() < 3_000_000);
}
