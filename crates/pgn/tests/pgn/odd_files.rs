use tabiya_pgn::Reader;

use crate::{move_text, only_game, read, summary};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(
            summary(text),
            *expected,
            "{text:?} gave {:?}",
            read(text).iter().find(|game| game.is_err())
        );
    }
}

#[test]
fn moves_are_read_in_any_spelling() {
    let spellings = [
        "1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.0-0",
        "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 dxc6 5. o-o",
        "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6 5. O-O",
        "1. e2-e4 e7–e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 a7-a6 4. Bb5xc6 d7:c6 5. O–O",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bc6 dc 5. O-O",
        "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗×c6 d×c6 5. О-О",
        "1.\u{a0}e4\u{2009}e5\t2.\u{200b}Nf3 2…Nc6 3 Bb5 3. ... a6 4.Bxc6,dxc6, 5.O-O.",
        "1.&nbsp;Pe4 e5<br>2. <b>Nf3</b> Nc6 3. Bb5!? N a6 +/- 4. Bc6$1 dxc6= 5. O-O",
    ];
    check(&spellings.map(|text| (text, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O *")));
    for capture in ["dxc6 e.p.", "dxc6e.p.", "dxc6ep", "dxc6 (ep)", "dxc6(e.p.)", "dxc6 ep"] {
        check(&[(&format!("1. d4 h6 2. d5 c5 3. {capture} *"), "d4 h6 d5 c5 dxc6 *")]);
    }
    check(&[("1. b4 c5 2. bxc d6 3. cd e:d *", "b4 c5 bxc5 d6 cxd6 exd6 *")]);
    for promotion in ["a8=Q+", "a8Q", "a8(Q)+", "a7a8q", "a8/Q", "a8=♕", "a8=Q++", "a8=Q +"] {
        check(&[(&format!("[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] 1. {promotion} *"), "a8=Q+ *")]);
    }
    for pass in ["--", "Z0", "0000", "@@@@", "––", "--!"] {
        check(&[(&format!("1. e4 {pass} 2. d4 *"), "e4 -- d4 *")]);
    }
}

#[test]
fn results_are_read_in_any_spelling() {
    for draw in ["1/2-1/2", "½-½", "½ – ½", "1/2 - 1/2", "1/2", "0.5-0.5", "½:½"] {
        check(&[(&format!("1. e4 e5 {draw}\n1. d4 *"), "e4 e5 1/2-1/2 | d4 *")]);
        check(&[(&format!("[Result \"{draw}\"] 1. e4"), "e4 1/2-1/2")]);
    }
    check(&[
        ("1. e4 1–0", "e4 1-0"),
        ("1. e4 e5 2. 0 - 1", "e4 e5 0-1"),
        ("1. f3 e5 2. g4 Qh4#0-1", "f3 e5 g4 Qh4# 0-1"),
        ("1. e4 1-0 1-0\n\n1. d4*", "e4 1-0 | d4 *"),
        ("1. e4 Black resigns. 1-0", "e4 1-0"),
        ("[Result \"0-0\"]\n\n0-0\n\n[Result \"*\"] 1. e4 *", "* | e4 *"),
        ("1. e4 (1. d4 1-0) e5 {0-1} 2. Nf3 *", "e4 e5 Nf3 *"),
    ]);
}

#[test]
fn games_are_told_apart_without_tags_results_or_blank_lines() {
    check(&[
        ("", ""),
        ("\u{feff} \n\n\u{1a}", ""),
        ("*", "*"),
        ("1. e4 e5 1-0 1. d4 d5 0-1", "e4 e5 1-0 | d4 d5 0-1"),
        ("1. e4 e5\n\n1. d4 d5\n1. c4", "e4 e5 * | d4 d5 * | c4 *"),
        ("1. e4\n1... e5\n2. Nf3", "e4 e5 Nf3 *"),
        ("1. e4 e5 (\n\n1... c5) (1... e6\n) *", "e4 e5 *"),
        ("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4", "* | e4 *"),
        ("[Event \"a\"]\n[Site \"s\"]\n[Event \"b\"]\n1. e4", "* | e4 *"),
        ("[White \"a\"] 1. e4 [White \"b\"] 1. d4", "e4 * | d4 *"),
        ("[White \"a\"]\n1. e4 *\u{feff}[White \"b\"]\n1. d4 *", "e4 * | d4 *"),
        ("[White \"a\"]\n; note\n{note}\n[Black \"b\"]\n1. e4 *", "e4 *"),
        ("  [Opening \"a\"]\n  1. e4\n  [Opening \"b\"]\n  1. d4", "e4 * | d4 *"),
    ]);
}

#[test]
fn titles_are_skipped_with_a_warning() {
    let titles = [
        "My games",
        "2024 Club Championship",
        "1. Runde",
        "Game1",
        "B4",
        "A1",
        "--",
        "e4 repertoire",
        "Notes on 1. d4",
        "1.e4 e5 repertoire",
        "1. d4 d5 2. c4: Damengambit\nfor the club",
        "[My games]",
        "# Games (draft",
        "***",
        "1-0 for us",
        "Été\n======",
    ];
    for title in titles {
        let text = format!(
            "{title}\n\n[White \"a\"]\n1. e4 *\n\n{title}\n[White \"b\"]\n1. d4 *\n\nThe end"
        );
        check(&[(&text, "e4 * | d4 *")]);
        let warnings = read(&text).into_iter().map(|game| game.unwrap().warnings().len());
        assert_eq!(warnings.collect::<Vec<_>>(), [1, 2], "{title}");
    }
    check(&[("Morphy - Allies, Paris 1858\n1. e4 e5", "e4 e5 *")]);
}

#[test]
fn tag_values_survive_bad_quoting() {
    let cases = [
        (r#"[Event "The "Spring" cup"]"#, r#"The "Spring" cup"#),
        (r#"[Event "The \"Spring\" cup \\"]"#, r#"The "Spring" cup \"#),
        (r#"[Event "Group ["A"] final"]"#, r#"Group ["A"] final"#),
        (r#"[Event "C:\games\"]"#, r"C:\games\"),
        (r#"[Event "a ] b { c ; d"]"#, "a ] b { c ; d"),
        ("[ event\u{a0} \"Open\" ]", "Open"),
        ("[Event\"Open\"]", "Open"),
        ("[Event “Open”]", "Open"),
        ("[Event 'Open']", "Open"),
        ("[Event &quot;Open&quot;]", "Open"),
        ("[Event St John's Open]", "St John's Open"),
        ("[Event \"Open]", "Open"),
        ("[Event \"Open\"", "Open"),
        ("[Event \"Long\nOpen\"]", "Long Open"),
    ];
    for (tag, value) in cases {
        let game = only_game(format!("{tag}\n[Site \"Here\"]\n\n1. e4 *"));
        assert_eq!(game.tags().get("Event"), Some(value), "{tag}");
        assert_eq!((game.tags().get("Site"), move_text(&game).as_str()), (Some("Here"), "1. e4 *"));
    }
}

#[test]
fn comments_stay_where_they_were() {
    let cases = [
        ("{a} 1. e4 {b} {c} e5 ; d\n*", "{ a } 1. e4 { b } { c } 1... e5 { d } *"),
        ("1. e4 {\u{a0}a\u{a0}b\u{a0}} *", "1. e4 { a\u{a0}b } *"),
        ("1. e4 {a {b} c} e5 *", "1. e4 { a (b) c } 1... e5 *"),
        ("1. e4 {a { b} e5 {c} *", "1. e4 { a { b } 1... e5 { c } *"),
        ("1. e4 {see\n[Event \"x\"]\n1. d4 1-0} *", "1. e4 { see [Event \"x\"] 1. d4 1-0 } *"),
        (
            "1. e4 ({a} 1. d4 {b}) {c} (1. c4) e5 *",
            "1. e4 { c } ({ a } 1. d4 { b }) (1. c4) 1... e5 *",
        ),
        ("1. e4 () ({a}) ($142 1. d4!) *", "1. e4 { a } (1. d4 $142 $1) *"),
        ("{a}\n[White \"w\"]\n1. e4 (=) 1-0 {b}", "{ a } 1. e4 { (=) } { b } 1-0"),
    ];
    for (text, written) in cases {
        assert_eq!(move_text(&only_game(text)), written);
    }
    let games = read("1. e4 *\n{first}\n\n{second}\n[White \"w\"] 1. d4 *");
    let texts: Vec<_> = games.iter().map(|game| move_text(game.as_ref().unwrap())).collect();
    assert_eq!(texts, ["1. e4 { first } *", "{ second } 1. d4 *"]);
}

#[test]
fn the_texts_of_the_items_make_up_the_file() {
    let file =
        "Title\n[White \"a\"]\n1. e4 * {x}\n\n1. e5 *\n\n[White \"c\"]\n1. d4 *\n\nThe end\n";
    let (mut reader, mut texts) = (Reader::new(file.as_bytes()), Vec::new());
    while reader.next().is_some() {
        texts.push(reader.text().unwrap().to_owned());
    }
    assert_eq!((texts.concat().as_str(), texts[1].as_str()), (file, "1. e5 *\n\n"));
}
