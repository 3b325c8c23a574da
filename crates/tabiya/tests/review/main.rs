//! `tabiya review`
#![cfg(test)]

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::{Value, json};
use tabiya_pgn::{Glyph, Reader};

const BACK_RANK: &str = "[White \"Ada\"] [FEN \"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 30\"]
30... Rd2 31. Rxd2 1-0\n";
const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4# 0-1\n";

/// The exit status, standard output and standard error.
fn review(args: &[&str], input: &str) -> (i32, String, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    let output = command.arg("review").args(args).arg("-").stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_every_move_with_its_claims() {
    let (status, out, _) = review(&["--to", "json"], FOOLS_MATE);
    let [game] = &objects(&out)[..] else { panic!("{out}") };
    assert_eq!(status, 0);
    assert!(
        game["accuracy"]["white"].as_f64().unwrap() < game["accuracy"]["black"].as_f64().unwrap()
    );
    let [.., blunder, mate] = &game["moves"].as_array().unwrap()[..] else { panic!("{out}") };
    let fields = ["uci", "judgement", "refutation", "explanation", "claims"];
    let claim = json!({
        "motif": "mate", "kind": "allowed", "line": ["d8h4"], "squares": ["h4", "e1"], "at": 1, "mate": 1
    });
    assert_eq!(
        json!(fields.map(|field| &blunder[field])),
        json!(["g2g4", "blunder", ["d8h4"], "This allows checkmate with Qh4#.", [claim]])
    );
    assert_eq!(json!(fields.map(|field| &mate[field])), json!(["d8h4", null, [], null, []]));
    assert_eq!(
        (&mate["best"], &mate["eval"]),
        (&json!("d8h4"), &json!({"mate": 0, "chances": 0.0}))
    );
}

#[test]
fn text_counts_and_explains_from_a_set_position() {
    let (status, out, _) = review(&[], BACK_RANK);
    assert_eq!(status, 0);
    for part in [
        "Ada - Black, 1-0\n",
        "0 inaccuracies, 0 mistakes, 1 blunder\n",
        "\n30... Rd2?? (blunder, #-1 to ",
        "  This misses a back-rank mate with Rxd1#: the king is shut in by its own pieces.\n",
        "  Refutation: 31. Rxd2 ",
        "  Better:     30... Rxd1#\n",
    ] {
        assert!(out.contains(part), "{part:?} is not in {out}");
    }
}

#[test]
fn a_review_is_at_the_level_of_the_tags_unless_a_rating_is_given() {
    let game = format!("[BlackElo \"1800\"] {BACK_RANK}");
    for (args, rating) in
        [(&["--to", "json"][..], 1800), (&["--to", "json", "--rating", "500"], 500)]
    {
        let level = &objects(&review(args, &game).1)[0]["moves"][0]["level"];
        assert_eq!((&level["rating"], &level["moment"]), (&json!(rating), &json!(true)));
    }
}

#[test]
fn annotated_pgn_reads_back_with_the_same_moves() {
    let (status, out, _) = review(&["--to", "pgn"], &[FOOLS_MATE, BACK_RANK].concat());
    let games: Vec<_> = Reader::new(out.as_bytes()).map(Result::unwrap).collect();
    assert_eq!((status, games.len()), (0, 2));
    let plies = games[1].main_line().plies();
    assert_eq!((plies.len(), plies[0].notes().glyphs()), (2, &[Glyph::BLUNDER][..]));
    assert!(plies[0].variations()[0].end().is_checkmate());
    assert!(plies[1].notes().eval().is_some() && games[1].tags().get("BlackAccuracy").is_some());
}

#[test]
fn chess960_castles_onto_the_rook() {
    let game = "[Variant \"Chess960\"] [FEN \"4rkr1/4p1p1/8/8/8/8/8/1K5R w H - 0 1\"] 1. O-O# 1-0";
    let (_, out, _) = review(&["--to", "json"], game);
    let reviewed = &objects(&out)[0];
    assert_eq!(
        (&reviewed["chess960"], &reviewed["moves"][0]["uci"]),
        (&json!(true), &json!("b1h1"))
    );
    assert_eq!(reviewed["moves"][0]["judgement"], Value::Null);
}

#[test]
fn bad_games_are_reported_and_the_rest_reviewed() {
    let games = "1. e4 Ke3 *\n\n1. e4 -- *\n\n[White \"Nobody\"]\n*\n\n1. e4 *\n";
    let (status, out, errors) = review(&["--to", "json", "missing.pgn"], games);
    let reviewed = objects(&out);
    assert_eq!((status, &reviewed[0]["number"], &reviewed[1]["number"]), (1, &json!(3), &json!(4)));
    assert_eq!(reviewed[0]["accuracy"], json!({ "white": null, "black": null }));
    for start in ["missing.pgn: error: ", "<stdin>:1:7: error: ", "<stdin>: game 2: error: "] {
        assert!(errors.lines().any(|line| line.starts_with(start)), "{start:?} is not in {errors}");
    }
    assert_eq!(
        review(&[], ""),
        (1, "".into(), "<stdin>: error: The file holds no games.\n".into())
    );
}
