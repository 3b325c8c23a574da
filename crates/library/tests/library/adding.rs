use std::ops::Range;
use std::sync::atomic::{AtomicI32, Ordering};

use tabiya_library::*;
use tabiya_pgn::Reader;
use tabiya_rules::Position;

use crate::{put, random_games, shelf_of, text_of};

fn exported(shelf: &dyn Shelf) -> String {
    (0..).map(|part| export(shelf, part).unwrap()).take_while(|text| !text.is_empty()).collect()
}

#[test]
fn games_come_back_as_they_went_in_however_they_are_portioned() {
    let games = random_games(300, 400);
    let text = text_of(&games);
    for rare in ["=N", "=Q", "O-O", "--", "Chess960"] {
        assert!(text.contains(rare), "no game has {rare}");
    }
    let shelf = Memory::default();
    for some in [&games[..1], &games[1..255], &games[255..]] {
        put(&shelf, &text_of(some)).unwrap();
    }
    assert_eq!(exported(&shelf), text);
    assert_eq!(pgn(&shelf, 257).unwrap(), Some(games[257].to_string()));
    assert_eq!(pgn(&shelf, 300).unwrap(), None);
}

#[test]
fn the_stored_format_never_changes() {
    let shelf = shelf_of(
        "[White \"A\"] [Black \"B\"] [Date \"2026.12.31\"] [BlackElo \"1500\"]
        1. e4 d5 2. e5 f5 3. exf6 Qd6 4. fxg7 Qxh2 5. gxh8=N Be6 6. Be2 Nc6 7. Nf3 O-O-O 0-1",
    );
    let hex = |part| {
        shelf.read(part, &[0]).unwrap()[0]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    };
    let moves = "02051c0000dc056f293501b4ed0700000000000f0e11c333f153f2a8f21f0fefff93509251af38";
    assert_eq!([hex(Part::Moves), hex(Part::Prints)], [moves, "e834a18bd9a3273a"]);
}

#[test]
fn a_copy_is_skipped_but_its_notes_are_kept_and_a_like_game_is_no_copy() {
    let game = |white: &str, date: &str, moves: &str| {
        format!("[White \"{white}\"]\n[Black \"Tal\"]\n[Date \"{date}\"]\n\n{moves} 1-0\n\n")
    };
    let first = game("Botvinnik, M", "1960.03.15", "1. e4 {Best by test} e5 (1... c5 $1)");
    let shelf = shelf_of(&first);
    let again = [
        first.clone(),
        game("BOTVINNIK,Mikhail", "1960.03.15", "1. e4 e5 {Solid}"),
        game("Botvinnik, M", "1960.03.17", "1. e4 e5"),
        game("Smyslov", "1960.03.15", "1. e4 e5"),
    ];
    let progress = put(&shelf, &again.concat().repeat(2)).unwrap();
    assert_eq!((progress.read, progress.added), (8, 2));
    assert_eq!(put(&shelf, &again.concat()).unwrap().added, 0);
    assert_eq!(put(&shelf, "[Event \"A\"] 1. e4 1-0 [Event \"B\"] 1. e4 1-0").unwrap().added, 2);
    let whole = pgn(&shelf, 0).unwrap().unwrap();
    assert!(
        whole.ends_with("1. e4 { Best by test } 1... e5 { Solid } (1... c5 $1) 1-0\n"),
        "{whole}"
    );
}

#[test]
fn each_bad_game_is_named_and_the_rest_are_kept() {
    let huge = format!("1. a3 {{{}}} *", "word ".repeat(120_000));
    let shelf = Memory::default();
    let progress =
        put(&shelf, &format!("1. e4 1-0\n\n1. e4 e4 0-1\n\n{huge}\n\n1. d4 1-0")).unwrap();
    let faults = Vec::from_iter(progress.faults.iter().map(|fault| (fault.number, fault.place)));
    assert_eq!((progress.added, faults), (2, vec![(2, Some((3, 7))), (3, None)]));
}

/// Does something else in place of one write.
struct Meddled<'a> {
    shelf: &'a Memory,
    writes_before: AtomicI32,
    meddle: &'a (dyn Fn() -> Result<()> + Sync),
}

impl Shelf for Meddled<'_> {
    fn games(&self) -> Result<u32> {
        self.shelf.games()
    }

    fn read(&self, part: Part, numbers: &[u64]) -> Result<Vec<Vec<u8>>> {
        self.shelf.read(part, numbers)
    }

    fn write(&self, rows: Vec<Row>, games: Option<Range<u32>>) -> Result<()> {
        if self.writes_before.fetch_sub(1, Ordering::Relaxed) == 0 {
            (self.meddle)()?;
        }
        self.shelf.write(rows, games)
    }
}

#[test]
fn an_import_that_is_killed_or_overtaken_loses_and_doubles_nothing() {
    let games = random_games(2100, 8);
    let text = text_of(&games);
    let start = |shelf: &Memory| {
        explore(&[(shelf, Filter::default())], &Position::start(), Order::Strongest).unwrap()
    };
    let expected = start(&shelf_of(&text));
    // The games take two writes, and the index the next eight.
    for writes in [1, 2, 9] {
        let shelf = Memory::default();
        let killed = Meddled {
            shelf: &shelf,
            writes_before: writes.into(),
            meddle: &|| Err(Error::Stopped),
        };
        assert!(put(&killed, &text).is_err());
        assert_eq!(start(&shelf) == expected, writes > 1);
        put(&shelf, &text).unwrap();
        assert_eq!((shelf.games().unwrap(), start(&shelf)), (2100, expected.clone()));
    }
    let shelf = Memory::default();
    let rival = || put(&shelf, &text_of(&games[..2060])).map(drop);
    let added = put(&Meddled { shelf: &shelf, writes_before: 1.into(), meddle: &rival }, &text)
        .unwrap()
        .added;
    assert_eq!((added, exported(&shelf)), (2088, text));
}

#[test]
fn damaged_rows_give_an_error_or_an_answer_but_no_panic() {
    let games = Vec::from_iter(
        Reader::new(text_of(&random_games(8, 200)).as_bytes()).map(|it| Entry::of(&it.unwrap())),
    );
    let mut random = fastrand::Rng::with_seed(3);
    let mut errors = 0;
    for _ in 0..300 {
        let shelf = Memory::of(&games).unwrap();
        let mut bytes = shelf.read(Part::Moves, &[0]).unwrap().remove(0);
        let place = random.usize(..bytes.len());
        bytes[place] = random.u8(..);
        shelf.write(vec![Row { part: Part::Moves, number: 0, bytes }], None).unwrap();
        let filter = Filter { material: Material::parse("R* v *"), ..Filter::default() };
        errors += usize::from(
            search(&[(&shelf, filter)], Order::Newest, 5).is_err() | export(&shelf, 0).is_err(),
        );
    }
    assert!(errors > 0);
}
