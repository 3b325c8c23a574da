use super::*;

use crate::puzzles::Puzzle;
use std::io;

const FEN: &str = "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1";
const MOVES: &str = "h8g8 a1a8";
const URL: &str = "https://example.org/game#3";

fn expected() -> Entry {
    Entry {
        rating: 1784,
        deviation: 77,
        themes: vec!["mate".into(), "mateIn1".into()],
        game_url: Some(URL.into()),
        ..Entry::of(&Puzzle::parse(FEN, MOVES).unwrap())
    }
}

fn clean() -> String {
    format!("{CSV_HEADER}\n{}\n", csv_row(&expected()))
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Entry, String>> {
    CsvReader::new(TextInput::new(bytes.as_ref(), None))
        .map(|row| row.map_err(|error| tabiya_i18n::Language::ENGLISH.word(&error.message())))
        .collect()
}

#[test]
fn spreadsheets_save_the_same_puzzle() {
    let quoted = |line: &str| format!("\"{}\"\r\n", line.replace(',', "\",\""));
    let forms = [
        clean(),
        clean().trim_end().to_owned(),
        format!("\u{feff}sep=;\r\n{}", clean().replace(',', ";")),
        clean().replace(',', "\t").replace('\n', "\r"),
        clean().replace(',', ", "),
        clean().lines().map(quoted).collect(),
        format!("Club puzzles,,,\n,,,\n{}\n,,,,\n", clean()),
        clean().replace("RatingDeviation", "rating deviation").replace("FEN", "Fen"),
        clean().replace("1784", "\"1,784\""),
        clean().replace("1784", "1784.0").replace(",77,", ",77.000,"),
        clean().replace("1784", "1.784E+03"),
        clean().replace(',', ";").replace("1784", "1.784,00"),
        clean().replace(' ', "\u{a0}"),
        clean().replace(',', "|"),
        clean().replace("1784", "１７８４"),
        clean().replace("mate mateIn1", "\"**mate**\n\tmateIn1\0\""),
        format!("```csv\n{}Total,,,1784,77\n```\n", clean()),
        clean().replace("Tags\n", "Tags\n,,,-,-,-,-,,,\n"),
        format!("FEN and moves, by Ada, for Monday\n{}", clean().replace(',', ";")),
        csv_row(&expected()),
        csv_row(&expected()).replace(',', ";"),
        format!(
            "Themes,Note,Moves,GameUrl,FEN,RatingDeviation,Rating\n\
             \"mateIn1, mate\",\"easy, this\",{MOVES},{URL},{FEN},77,1784"
        ),
    ];
    for form in forms {
        assert_eq!(read(&form), [Ok(expected())], "{form}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{}", clean()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), [Ok(expected())]);
}

#[test]
fn joined_files_are_read_each_by_its_header() {
    let rows = read(format!("{}\u{feff}Moves,FEN\n{MOVES},{FEN}", clean()));
    let worked_out = Entry::of(&Puzzle::parse(FEN, MOVES).unwrap());
    assert!(worked_out.themes.contains(&"backRankMate".to_owned()));
    assert_eq!(rows, [Ok(expected()), Ok(worked_out)]);
}

#[test]
fn a_bad_row_names_its_line_and_cause_and_costs_only_itself() {
    let faults = [
        ("a1a8", "a1b8", "its move 2, \"a1b8\", is not a legal move"),
        (" a1a8", "", "but there are 1"),
        (FEN, "", "its FEN is missing"),
        ("7k", "8", "its FEN is wrong"),
        ("1784", "hard", "its rating, \"hard\", is not a number from 100 to 4000"),
        ("1784", "1,784", "its rating, \"1\""),
        ("1784", "17.84", "its rating, \"17.84\""),
        ("mateIn1", "<b>", "\"<b>\" is not a theme"),
        ("#3,", "#3,a,b", "more cells than the table has columns"),
    ];
    for (right, wrong, cause) in faults {
        let row = csv_row(&expected());
        let rows = read(format!("{CSV_HEADER}\n{}\n{row}", row.replace(right, wrong)));
        let message = rows[0].as_ref().unwrap_err();
        assert!(message.starts_with("line 2 ") && message.contains(cause), "{message}");
        assert_eq!(rows[1..], [Ok(expected())]);
    }
}

#[test]
fn themes_may_be_in_any_script() {
    let rows = read(clean().replace("mate mateIn1", "вилка e\u{301}chec ✅"));
    assert_eq!(rows[0].as_ref().unwrap().themes, ["échec", "вилка"]);
}

#[test]
fn a_rating_marked_as_unknown_is_estimated() {
    for mark in ["n/a", "NaN", "#N/A"] {
        assert_eq!(read(clean().replace("1784", mark)), read(clean().replace("1784", "")));
    }
}

#[test]
fn a_quote_that_takes_in_other_rows_is_reported_at_its_line() {
    let row = csv_row(&expected());
    let rows = read(format!("{CSV_HEADER}\n\n{row}\"Sicilian\n{row}\n{row}\"\n\nx,,{MOVES}"));
    let [Err(first), Err(second)] = &rows[..] else { panic!("{rows:?}") };
    assert!(first.starts_with("line 3 ") && first.contains("never closed"), "{first}");
    assert!(second.starts_with("line 7 "), "{second}");
}

#[test]
fn only_a_web_address_becomes_a_link() {
    let rows = read(clean().replace(URL, "javascript:alert(1)"));
    assert_eq!(rows, [Ok(Entry { game_url: None, ..expected() })]);
}

#[test]
fn other_files_are_refused_once() {
    let endless = "x".repeat(2 << 20);
    let files = [
        ("", "no table of puzzles"),
        ("1. e4 e5 *\n", "no table of puzzles"),
        ("PK\x03\x04workbook", "office document"),
        ("F\0E\0N\0,\0", "--encoding utf-16le"),
        (&endless, "over a megabyte"),
    ];
    for (file, cause) in files {
        let [Err(message)] = &read(file)[..] else { panic!("{cause} was not the only result") };
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_row_that_a_failure_cuts_short_is_not_taken_for_whole() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let text = format!("{}x,{FEN},{MOVES},178", clean());
    let rows: Vec<_> =
        CsvReader::new(TextInput::new(text.as_bytes().chain(Broken), None)).collect();
    assert!(matches!(rows[..], [Ok(_), Err(CsvError::Unreadable(_))]), "{rows:?}");
}
