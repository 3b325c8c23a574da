use serde_json::{Value, json};

use crate::client::{Client, setup, with};
use crate::site::{Duel, Site};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn line(fen: &str, moves: &str) -> Value {
    json!({"fen": fen, "variant": "standard", "moves": moves.split_whitespace().collect::<Vec<_>>()})
}

async fn import(site: &Site, text: &str) -> Value {
    site.upload("/practice/import", text).await.ok()["outcome"].take()
}

async fn evaluate(client: &Client, line: Value) -> Value {
    client.post("/practice/evaluation", json!({"line": line, "effort": "glance"})).await.ok()
}

#[tokio::test]
async fn a_line_gets_its_claims_and_endings() {
    let site = Site::start().await;
    let at = async |fen, moves: &str| site.post("/practice/position", line(fen, moves)).await;
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ";
    assert_eq!(at(START, &shuffle.repeat(2)).await.ok()["claim"]["score"], "1/2-1/2");
    let fivefold = at(START, &shuffle.repeat(4)).await.ok();
    assert_eq!((&fivefold["ending"]["score"], &fivefold["legal"]), (&json!("1/2-1/2"), &json!([])));
    at(START, "e2e5").await.refused(400, "e2e5 is not a legal move");
    at("8/8 w", "").await.refused(400, "8 ranks");
    at(START, &shuffle.repeat(1251)).await.refused(400, "at most 5000");
}

#[tokio::test]
async fn the_editor_is_told_every_fault_and_every_possible_right() {
    let site = Site::start().await;
    let check = async |fen: &str, variant: &str| {
        site.post("/practice/setup", json!({"fen": fen, "variant": variant})).await.ok()
    };
    let broken = check("P7/8/8/8/8/8/8/4K3 w", "standard").await;
    assert_eq!(broken["faults"].as_array().unwrap().len(), 2);
    assert_eq!(broken["squares"], json!(["a8"]));
    assert_eq!(check("nonsense", "standard").await["fen"], Value::Null);
    let fen = "1r2k2r/8/8/2pP4/8/8/8/R3K3 w - -";
    let report = check(fen, "standard").await;
    assert_eq!((&report["castling"], &report["enPassant"]), (&json!("Qk"), &json!(["c6"])));
    assert_eq!(check(fen, "chess960").await["castling"], "Qkq");
}

#[tokio::test]
async fn an_annotated_game_comes_back_as_it_went_in() {
    let site = Site::start().await;
    let moves = "{ Intro } 1. e4 $1 $200 { Best by test [%clk 0:01:00] } ({ Or } 1. d4 d5 \
                 (1... Nf6 2. -- e5) 2. c4) (1. c4) 1... e5 2. Nf3 1/2-1/2";
    let board = import(&site, &format!("[Annotator \"Zoë\"]\n\n{moves}")).await["opened"][0].take();
    let notes = &board["tree"]["nodes"][1]["notes"];
    assert_eq!((&notes["comment"], &notes["clockMs"]), (&json!("Best by test"), &json!(60_000)));
    let pgn = board["pgn"].as_str().unwrap().replace('\n', " ");
    assert!(pgn.contains("[Annotator \"Zoë\"]") && pgn.trim().ends_with(moves), "{pgn}");
}

#[tokio::test]
async fn a_file_is_decoded_here_and_its_encoding_can_be_named() {
    let site = Site::start().await;
    let file = b"[White \"\xd2\xe0\xeb\xfc\"]\n\n1. e4 *";
    let read = async |query| site.upload(&format!("/practice/import?{query}"), file).await;
    assert_eq!(read("encoding=windows-1251").await.field("sample"), "Таль");
    assert_eq!(read("encoding=windows-1252").await.field("sample"), "Òàëü");
    assert!(read("").await.ok()["sample"].is_string());
    read("encoding=runes").await.refused(400, "not a known encoding");
    assert!(site.upload("/practice/import", "{ Таль } 1. e4 *").await.ok()["sample"].is_null());
    site.upload("/practice/import", "1. e4 *\n\n".repeat(500_000)).await.refused(413, "4 MB");
}

#[tokio::test]
async fn a_fen_is_chess960_only_when_it_must_be() {
    let site = Site::start().await;
    for (fen, variant) in [
        (START, "standard"),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 20", "standard"),
        ("1r4k1/8/8/8/8/8/8/1R4K1 w Bb - 0 20", "chess960"),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1", "chess960"),
    ] {
        assert_eq!(import(&site, fen).await["opened"][0]["tree"]["variant"], variant, "{fen}");
    }
}

#[tokio::test]
async fn a_class_that_imports_at_once_takes_turns() {
    let site = Site::start().await;
    let answers = futures_util::future::join_all((0..12).map(|_| import(&site, "1. e4 *"))).await;
    assert!(answers.iter().all(|answer| answer["opened"][0]["tree"]["nodes"][1]["san"] == "e4"));
}

#[tokio::test]
async fn a_big_file_is_listed_in_part_and_bad_text_says_why() {
    let site = Site::start().await;
    let file = format!("1. e4 e5 2. Ke3 *\n\n{}", "[White \"A\"]\n\n1. d4 *\n\n".repeat(5000));
    let listing = &import(&site, &file).await["listed"];
    assert_eq!((listing[0].as_array().unwrap().len(), &listing[1]), (5000, &json!(true)));
    assert!(listing[0][0]["failed"].as_str().unwrap().contains("Ke3"));
    assert_eq!(listing[0][1]["read"], json!([[["White", "A"]], 1]));
    let chosen = site.upload("/practice/import?game=7", file).await.ok();
    assert_eq!(chosen["outcome"]["opened"][0]["tree"]["nodes"][1]["san"], "d4");
    let endless = "Nf3 Nf6 Ng1 Ng8 ".repeat(1251);
    for text in ["", "hello", "8/8/8/8 w", &endless] {
        assert!(import(&site, text).await["failed"].is_string(), "{text}");
    }
}

#[tokio::test]
async fn scores_are_from_whites_side() {
    let site = Site::start().await;
    let best = &evaluate(&site, line(START, "f2f3 e7e5 g2g4")).await["evaluated"]["lines"][0];
    assert_eq!([&best["score"], &best["text"]], ["#-1", "2… Qh4#"]);
    assert_eq!(best["whiteShare"], 0.0);
}

#[tokio::test]
async fn the_engine_does_not_help_with_a_rated_game() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("ann").await, site.account("ben").await);
    let mut duel = Duel::between(&ann, &ben, with(setup(Some("30+0")), "rated", true)).await;
    duel.play("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 a3").await;
    let on_board = line(&duel.white.game.moves.last().unwrap().position.fen, "");
    let elsewhere = line("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "");
    assert!(evaluate(&ann, elsewhere.clone()).await["withheld"].is_string());
    assert!(evaluate(&site, on_board.clone()).await["withheld"].is_string());
    assert!(evaluate(&site, elsewhere).await["evaluated"].is_object());
    duel.white.act(tabiya_server::protocol::Action::Resign).await.unwrap();
    duel.catch_up().await;
    assert!(evaluate(&ann, on_board).await["evaluated"].is_object());
}
