use tabiya_i18n::Language;
use tabiya_tournament::{Report, Trf};

use crate::{file, read};

#[test]
fn line_ends_letter_case_and_unknown_lines_change_nothing() {
    let plain = file("XXR 3", &["2 w 1,0000 - H", "1 b 0"]);
    let expected = plain.parse::<Trf>().unwrap().crosstable;
    for text in [
        plain.replace('\n', "\r"),
        plain.replace('\n', "   \r\n\r\n"),
        plain.to_uppercase(),
        plain.to_lowercase(),
        format!("Spring Open\n### a remark\n987 new\n{plain}"),
    ] {
        assert_eq!(text.parse::<Trf>().unwrap().crosstable, expected, "{text}");
    }
    assert_eq!(read("202 BH/C1, SB", &[""]).tie_breaks().unwrap().len(), 2);
}

#[test]
fn written_points_include_a_bye_that_is_only_announced() {
    let crosstable = &read("", &["2 w 1,0000 - H", "1 b 0"]).crosstable;
    let describe = &|_| ("Zoë".to_owned(), Some(1450));
    let report =
        Report { name: "Club", dates: None, clock: None, crosstable, tie_breaks: &[], describe };
    let line = format!("001    1      {:34}1450{:29}1.5    1     2 w 1  0000 - H\n", "Zoë", "");
    assert!(report.to_string().contains(&line), "{report}");
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (heading, players, expected) in [
        ("", &[][..], "line 1, column 1: the file has no player lines"),
        ("", &["2 w x", "1 b 0"], "line 2, column 99: \"X\" should be a result"),
        ("", &["2 w  ", "1 b  "], "line 2, column 99: this game has no result yet"),
        ("", &["2 w 1", "1 - 0"], "line 3, column 97: \"-\" should be the colour"),
        ("", &["2 w 1 ", "1 b 0"], "line 2, column 96: \"w\" should be a space"),
        (
            "",
            &["2 w 1", "1 b 1"],
            "line 2, column 92: the line of player 2 tells this game's result",
        ),
        (
            "",
            &["2 w 1", "1 w 0"],
            "line 2, column 92: the line of player 2 tells this game's colours",
        ),
        ("", &["1 w ="], "line 2, column 92: the line of player 1 tells this game's players"),
        ("", &["7 w 1"], "line 2, column 92: there is no player 7"),
        ("001    1", &[""], "line 2, column 5: start number 1 is used twice"),
        ("XXR  many", &[""], "line 1, column 6: \"MANY\" should be a round"),
        ("XXP 1 9", &[""], "line 1, column 7: there is no player 9"),
        ("240 Z 1 1", &["0000 - U"], "line 1, column 5: player 1 is absent here"),
        ("XXA 1 1.0", &[""], "line 1, column 1: acceleration is not supported"),
    ] {
        let error = file(heading, players).parse::<Trf>().unwrap_err();
        let error = Language::ENGLISH.word(&error.message());
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn no_damaged_file_causes_a_panic() {
    let players = ["3 w 1,2 b =", "4 b +,1 w =", "1 b 0,0000 - H", "2 w -,0000 - U", ""];
    let sound: Vec<char> =
        file("142 4\n162 W 3 D 1\n240 Z 3 2\n260 1 4 1 5", &players).chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut readable = 0;
    for _ in 0..5000 {
        let mut text = sound.clone();
        for _ in 0..3 {
            text[rng.usize(..sound.len())] =
                rng.choice("0129 wb+-=UHé\n".chars().collect::<Vec<_>>()).unwrap();
        }
        if let Ok(trf) = text.iter().collect::<String>().parse::<Trf>() {
            let _ = trf.crosstable.pair_next_round();
            trf.crosstable.standings(&["DE", "BH/C2", "SB/C1"].map(|code| code.parse().unwrap()));
            readable += 1;
        }
    }
    assert!(readable > 500);
}
