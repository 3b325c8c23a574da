//! The engine helps nobody with a rated game, and a rated game takes no position away from others.

use serde_json::{Value, json};
use tabiya_rules::Position;
use tabiya_server::protocol::Action;

use crate::client::{Client, Reply, setup, with};
use crate::coach::{import, pgn};
use crate::site::{Duel, Site};

const SHUFFLE: &str = "Nf3 Nf6 Nc3 Nc6 Ng5 Ng4 Nh3 Nh6 Nb5 Nb4 Na3 Na6 Ng1 Ng8 Nb1 Nb8";
const THEORY: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5";
const MIDDLEGAME: &str = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6";

fn fen_after(sans: &str) -> String {
    let play = |it: Position, san| it.after_unchecked(it.parse_san(san).unwrap());
    sans.split_whitespace().fold(Position::start(), play).fen()
}

async fn rated_game(site: &Site) -> Duel {
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    Duel::between(&ada, &bo, with(setup(Some("90+30")), "rated", true)).await
}

async fn is_analysed(client: &Client, fen: &str) -> bool {
    let line = json!({"fen": fen, "variant": "standard", "moves": []});
    let request = json!({"line": line, "effort": "glance"});
    client.post("/practice/evaluation", request).await.ok()["evaluated"].is_object()
}

async fn play_from(client: &Client, fen: Option<&str>) -> Reply {
    let request = json!({"computer": {"type": "classic"}, "setup": with(setup(None), "fen", fen)});
    client.post("/computer", request).await
}

async fn hint(client: &Client, game: &str) -> Reply {
    client.poke(&format!("/games/{game}/hint")).await
}

async fn advice(client: &Client, game: &str, text: &str) -> Reply {
    client.post(&format!("/games/{game}/advice"), json!({"ply": 0, "text": text})).await
}

/// The path of the review.
async fn imported(client: &Client, moves: &str) -> String {
    let answer: Value = import(client, &pgn("A", "B", moves), Some("")).await;
    format!("/reviews/{}", answer["imported"]["only"].as_str().unwrap())
}

#[tokio::test]
async fn its_players_get_no_help_until_a_rated_game_is_over() {
    let site = Site::start().await;
    let mut duel = rated_game(&site).await;
    let ada = duel.clients[0].clone();
    let adas = play_from(&ada, None).await.field("game");
    hint(&ada, &duel.id).await.refused(403, "against the computer");
    hint(&site.guest().await, &adas).await.refused(403, "your own games");
    hint(&ada, &adas).await.refused(403, "rated game");
    assert!(!is_analysed(&ada, &fen_after("")).await);
    duel.black.act(Action::Resign).await.unwrap();
    hint(&ada, &adas).await.ok();
}

#[tokio::test]
async fn a_rated_middlegame_is_refused_to_everybody_while_it_is_on_the_board() {
    let site = Site::start().await;
    let (mut duel, friend, fen) =
        (rated_game(&site).await, site.guest().await, fen_after(MIDDLEGAME));
    // Asking ahead, once the game has begun, does not unlock it.
    assert!(is_analysed(&friend, &fen).await);
    duel.play(MIDDLEGAME).await;
    assert!(!is_analysed(&site, &fen).await && !is_analysed(&friend, &fen).await);
    let disguised = fen.replace(" KQkq ", " - ");
    play_from(&friend, Some(&disguised)).await.refused(403, "cannot be analysed");
    let review = imported(&friend, &format!("{MIDDLEGAME} h4")).await;
    friend.get(&review).await.refused(403, "rated game");
    friend.get(&format!("{review}/pgn")).await.refused(403, "rated game");
    let earlier = fen_after(MIDDLEGAME.trim_end_matches(" g6"));
    let request = json!({
        "computer": {"type": "classic"},
        "setup": with(with(setup(None), "fen", earlier), "color", "black"),
    });
    let copy = friend.post("/computer", request).await.field("game");
    advice(&friend, &copy, "g6").await.refused(403, "cannot be analysed");

    duel.play("h3").await;
    friend.get(&review).await.ok();
    let next = fen_after(&format!("{MIDDLEGAME} h3"));
    assert!(is_analysed(&friend, &fen).await && !is_analysed(&friend, &next).await);
    duel.black.act(Action::Resign).await.unwrap();
    assert!(is_analysed(&friend, &next).await);
}

#[tokio::test]
async fn common_positions_are_never_refused() {
    let site = Site::start().await;
    let (mut duel, pupil) = (rated_game(&site).await, site.guest().await);
    duel.play(SHUFFLE).await;
    assert!(is_analysed(&pupil, &fen_after("")).await);
    let game = play_from(&pupil, None).await.field("game");
    hint(&pupil, &game).await.ok();
    pupil.get(&imported(&pupil, "d4 d5").await).await.ok();
    duel.play("e4").await;
    advice(&pupil, &game, "e4").await.ok();
    duel.play(THEORY.trim_start_matches("e4")).await;
    assert!(is_analysed(&pupil, &fen_after(THEORY)).await);
}

#[tokio::test]
async fn a_position_stays_open_to_those_who_had_it_before_a_rated_game() {
    let site = Site::start().await;
    let (teacher, pupil) = (site.guest().await, site.guest().await);
    let lesson = fen_after(&format!("{MIDDLEGAME} h3"));
    assert!(is_analysed(&teacher, &lesson).await);
    let mut duel = rated_game(&site).await;
    let game = play_from(&pupil, Some(&fen_after(MIDDLEGAME))).await.field("game");
    let _open = pupil.sit(&game).await;
    let review = imported(&pupil, MIDDLEGAME).await;

    duel.play(MIDDLEGAME).await;
    hint(&pupil, &game).await.ok();
    advice(&pupil, &game, "h4").await.ok();
    pupil.get(&review).await.ok();
    assert!(!is_analysed(&teacher, &fen_after(MIDDLEGAME)).await);
    duel.play("h3").await;
    assert!(is_analysed(&pupil, &lesson).await);
}
