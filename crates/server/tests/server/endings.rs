//! What a game's end comes to, and what is said of it.

use serde_json::json;
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause};

use crate::api::program::Program;
use crate::client::{setup, with};
use crate::site::{Duel, FOOLS_MATE, Site, ending};

#[tokio::test]
async fn resigning_against_a_side_that_cannot_mate_is_a_draw() {
    let site = Site::start().await;
    let queen_ending = with(setup(None), "fen", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1");
    let (mut drawn, mut lost) =
        (site.duel(queen_ending.clone()).await, site.duel(queen_ending).await);
    drawn.play("Qd2 Kf7").await;
    drawn.white.act(Resign).await.unwrap();
    assert_eq!(ending(&drawn.white.game), Some((None, EndCause::Resignation)));
    lost.play("Qd2 Kf7").await;
    lost.black.act(Resign).await.unwrap();
    assert_eq!(ending(&lost.black.game), Some((Some(Color::White), EndCause::Resignation)));

    let pgn = site.get(&format!("/games/{}/pgn", drawn.id)).await.body;
    let words = Vec::from_iter(pgn.split_whitespace()).join(" ");
    assert!(words.contains("resigned, but the other could not checkmate"), "{pgn}");
    assert!(words.ends_with("1/2-1/2"), "{pgn}");
    let program = Program::anonymous(&site);
    let program = Program { client: program.client.with("accept", "application/json"), ..program };
    let game = program.get(&format!("/game/export/{}", drawn.id)).await.ok();
    assert_eq!((&game["status"], game.get("winner")), (&json!("resign"), None));
}

#[tokio::test]
async fn the_end_of_overlapping_games_tells_the_ratings_that_the_players_then_have() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let rated = with(setup(Some("30+0")), "rated", true);
    let duels =
        [Duel::between(&ada, &bo, rated.clone()).await, Duel::between(&ada, &bo, rated).await];
    for mut duel in duels {
        duel.play(FOOLS_MATE).await;
        let rating = async |name| {
            site.get(&format!("/users/{name}")).await.ok()["ratings"][0]["rating"].take()
        };
        let ratings = json!({"white": rating("Ada").await, "black": rating("Bo").await});
        assert_eq!(json!(duel.white.game.state.end)["ratingAfter"], ratings);
    }
}

#[tokio::test]
async fn a_game_that_nobody_watches_is_kept_in_memory_between_moves() {
    let site = Site::start().await;
    let [ada, bo] = crate::api::program::programs(&site, ["Ada", "Bo"]).await;
    let id = ada.pair(&bo, "").await;
    ada.play(&bo, &id, "e2e4 e7e5").await;
    assert_eq!(site.get("/lobby").await.ok()["gamesInPlay"], 1);
}
