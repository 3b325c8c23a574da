//! `tabiya position`, held to the cases in `cases.jsonl`. Their inputs are model-written, and their
//! answers were checked with python-chess.
#![cfg(test)]

use std::process::Command;

use serde_json::{Value, json};

fn position<'a>(args: impl IntoIterator<Item = &'a str>) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_tabiya")).arg("position").args(args).output();
    let output = output.unwrap();
    let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(reply.get("error").is_some().into()));
    reply
}

fn play<'a>(fen: &'a Value, moves: impl IntoIterator<Item = &'a str>) -> Value {
    position(["--fen", text(fen), "--"].into_iter().chain(moves))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(text)
}

/// The program's answer, in the shape of the case's `expect`.
fn answer(case: &Value) -> Value {
    let (fen, input, expect) = (&case["fen"], &case["input"], &case["expect"]);
    let moves = |reply: Value| match reply.get("error") {
        Some(error) => error.clone(),
        None => texts(&reply["uci"]).collect::<Vec<_>>().join(" ").into(),
    };
    match text(&case["kind"]) {
        "move" => moves(play(fen, [text(input)])),
        "line" => moves(position(text(input).split(' '))),
        "reason" => {
            let message = text(&play(fen, [text(input)])["message"]).to_lowercase();
            texts(expect).filter(|word| message.contains(word)).collect()
        }
        "fields" => {
            let reply = position(texts(&case["args"]));
            expect.as_object().unwrap().keys().map(|key| (key, reply[key].clone())).collect()
        }
        "outcome" => {
            let reply = play(fen, texts(&case["moves"]));
            reply["outcome"].as_str().or(reply["claim"].as_str()).unwrap_or("none").into()
        }
        "timeout" => {
            let opponent = if case["flagged"] == "white" { "black" } else { "white" };
            json!(if play(fen, [])["can_mate"][opponent] == true { "loss" } else { "draw" })
        }
        "fen" => play(input, []).get("fen").cloned().unwrap_or(json!("error")),
        kind => panic!("unknown kind {kind}"),
    }
}

#[test]
fn every_case_holds() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer(&case), case["expect"], "{}: {}", case["id"], case["why"]);
    }
}

#[test]
fn a_failure_tells_which_move_failed_and_what_it_could_mean() {
    let reply = position(["d4", "d5", "Nf3", "Nf6", "Nd2"]);
    assert_eq!((&reply["error"], &reply["played"]), (&json!("ambiguous"), &json!(4)));
    assert_eq!(reply["readings"], json!(["b1d2", "f3d2"]));
    assert_eq!(reply["squares"], json!(["b1", "d2", "f3"]));
}
