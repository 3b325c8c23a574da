//! A guest who signs in to an account that exists.

use serde_json::{Value, json};
use tabiya_server::protocol::{Color, EndCause, GameRequest};

use crate::client::{Client, setup, with};
use crate::lessons::{scores, solve_rook};
use crate::postgres;
use crate::site::{Duel, FOOLS_MATE, Site, credentials, ending, name_of};

async fn sign_in(guest: &Client, take_along: bool) -> Client {
    guest.enter("/sign-in", with(credentials("Ada"), "takeAlong", take_along)).await
}

async fn past_games(client: &Client, path: &str) -> Vec<Value> {
    client.get(path).await.ok()["games"].as_array().unwrap().clone()
}

#[tokio::test]
async fn a_guest_is_asked_first_and_may_leave_everything_behind() {
    let site = Site::start().await;
    let (_, guest) = (site.account("Ada").await, site.guest().await);
    solve_rook(&guest, &[]).await;
    let wrong = json!({"name": "Ada", "password": "not it at all", "takeAlong": true});
    guest.post("/sign-in", wrong).await.refused(401, "wrong");
    assert_eq!(guest.post("/sign-in", credentials("Ada")).await.ok()["offer"]["stars"], 3);
    assert_eq!(scores(&guest).await, json!({"rook": [3]}));

    assert_eq!(scores(&sign_in(&guest, false).await).await, json!({}));
    assert_eq!(name_of(&guest).await, Value::Null);
}

#[tokio::test]
async fn games_stars_and_settings_are_merged_into_the_account() {
    let site = Site::start().await;
    let (ada, bo, guest) =
        (site.account("Ada").await, site.account("Bo").await, site.guest().await);
    for loser in [&ada, &guest] {
        Duel::between(loser, &bo, setup(None)).await.play(FOOLS_MATE).await;
    }
    ada.post("/me/lessons", json!({"scores": {"rook": [1, 2]}})).await.ok();
    solve_rook(&guest, &[]).await;
    for (client, key, value) in
        [(&ada, "board", "moss"), (&guest, "board", "slate"), (&guest, "theme", "dark")]
    {
        client.send("PUT", &format!("/me/values/{key}"), json!(value)).await.ok();
    }

    sign_in(&guest, true).await;
    assert_eq!(name_of(&guest).await, Value::Null, "the guest's cookie must not open the account");
    assert_eq!(scores(&ada).await, json!({"rook": [3, 2]}));
    assert_eq!(ada.get("/me/values").await.ok(), json!({"board": "moss", "theme": "dark"}));
    assert_eq!(site.get("/users/Ada").await.ok()["results"]["white"]["losses"], 2);
    for path in ["/users/Ada/games", "/users/Bo/games?opponent=Ada"] {
        let games = past_games(&site, path).await;
        let whites: Vec<_> =
            games.iter().map(|game| &game["info"]["players"]["white"]["name"]).collect();
        assert_eq!(whites, ["Ada", "Ada"], "{path}");
    }
}

async fn check_that_the_seat_passes(guests_site: &Site, rivals_site: &Site) {
    rivals_site.account("Ada").await;
    let (guest, bo) = (guests_site.guest().await, rivals_site.account("Bo").await);
    let mut duel = Duel::between(&guest, &bo, setup(Some("30+0"))).await;
    duel.play("f3").await;
    duel.white.ask(&GameRequest::Chat { id: 1, text: "hello".into() }).await.unwrap();

    let ada = rivals_site.welcome_back(&sign_in(&guest, true).await);
    duel.white.socket.closes().await;
    duel.black.until(|game| game.info.players.white.name == "Ada").await;
    assert_eq!(
        ada.socket("/socket").await.next_of("hello").await["games"][0]["info"]["id"],
        duel.id
    );
    duel.white = ada.sit(&duel.id).await;
    assert_eq!(duel.white.game.chat.as_ref().unwrap().len(), 1);
    duel.play("e5 g4 Qh4#").await;
    assert_eq!(past_games(&ada, "/users/Ada/games").await.len(), 1);
    assert_eq!(ada.socket("/socket").await.next_of("hello").await["games"], json!([]));
}

#[tokio::test]
async fn the_seat_in_a_running_game_comes_along() {
    let site = Site::start().await;
    check_that_the_seat_passes(&site, &site).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_seat_comes_along_from_another_server() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    check_that_the_seat_passes(&Site::start_on(&url).await, &Site::start_on(&url).await).await;
}

#[tokio::test]
async fn games_between_guest_and_account_count_once_and_nobody_gets_both_seats() {
    let site = Site::start().await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    let mut finished = Duel::between(&guest, &ada, setup(None)).await;
    finished.play(FOOLS_MATE).await;
    for client in [&ada, &guest] {
        client.poke(&format!("/games/{}/review", finished.id)).await.ok();
    }
    let mut running = Duel::between(&guest, &ada, setup(None)).await;
    running.play("e4 e5").await;
    guest.post("/challenges", json!({"opponent": "Ada", "setup": setup(None)})).await.ok();

    sign_in(&guest, true).await;
    let resigned = Some((Some(Color::Black), EndCause::Resignation));
    running.black.until(|game| ending(game) == resigned).await;
    let results = site.get("/users/Ada").await.ok()["results"].take();
    assert_eq!([&results["black"]["wins"], &results["white"]["losses"]], [2, 0]);
    let games = past_games(&site, "/users/Ada/games").await;
    assert!(
        games.len() == 2
            && games.iter().all(|game| game["info"]["players"]["white"]["name"] != "Ada")
    );
    assert_eq!(ada.get("/me/belongings").await.ok()["reviews"], 1);
    assert_eq!(ada.socket("/socket").await.next_of("hello").await["challenges"], json!([]));
}
