//! The inputs in `cases.jsonl` are model-written, and their answers were checked with python-chess.

use serde_json::{Value, json};

use crate::pgn;

fn input_of(case: &Value) -> Vec<u8> {
    let Some(hex) = case["hex"].as_str() else { return case["text"].as_str().unwrap().into() };
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// One line, with no space just inside a bracket.
fn tidy(text: &str) -> String {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    line.replace("{ ", "{").replace(" }", "}")
}

#[test]
fn every_case_holds() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (id, expected) = (&case["id"], &case["expect"]);
        let convert = |format| {
            let (status, out, messages) = pgn(&["--to", format], input_of(&case));
            assert_eq!(i64::from(status), case["status"].as_i64().unwrap_or(0), "{id}: {messages}");
            assert!(case["warns"].is_null() || messages.contains("warning"), "{id}");
            out
        };
        match case["kind"].as_str().unwrap() {
            "pgn" => {
                let out = convert("uci");
                let lines = out.lines().map(|line| Vec::from_iter(line.split_whitespace()));
                assert_eq!(json!(Vec::from_iter(lines)), *expected, "{id}");
            }
            "pgn-json" => {
                let game: Value = serde_json::from_str(&convert("json")).unwrap();
                for (path, value) in expected.as_object().unwrap() {
                    let pointer = format!("/{}", path.replace('.', "/"));
                    let number = value.as_f64().map(Value::from);
                    assert_eq!(
                        game.pointer(&pointer),
                        Some(number.as_ref().unwrap_or(value)),
                        "{id}"
                    );
                }
            }
            _ => {
                let written = tidy(&convert("pgn"));
                for piece in expected.as_array().unwrap() {
                    assert!(written.contains(piece.as_str().unwrap()), "{id}: {written}");
                }
            }
        }
        if let Some(text) = case["comment"].as_str() {
            let written = convert("pgn");
            assert!(
                written.split(['{', '}']).skip(1).step_by(2).any(|it| it.contains(text)),
                "{id}"
            );
        }
    }
}
