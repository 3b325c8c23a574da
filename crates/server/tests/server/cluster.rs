//! Two servers on one PostgreSQL. The program's own tests kill and stall them.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::protocol::Action::*;
use tabiya_server::protocol::{Color, EndCause, GameRequest};

use crate::api::program::programs;
use crate::client::{Client, setup, with};
use crate::postgres;
use crate::site::{Duel, FOOLS_MATE, Site, credentials, ending};

async fn two_sites() -> Option<[Site; 2]> {
    let url = postgres::new_database()?;
    Some(tokio::join!(Site::start_on(&url), Site::start_on(&url)).into())
}

async fn guests(sites: &[Site; 2]) -> [Client; 2] {
    [sites[0].guest().await, sites[1].guest().await]
}

async fn play(duel: &mut Duel, moves: &str) {
    for text in moves.split_whitespace() {
        let plies = duel.white.game.moves.len() + 1;
        duel.mover().play(text).await.unwrap();
        duel.white.until(|game| game.moves.len() == plies).await;
        duel.black.until(|game| game.moves.len() == plies).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn players_on_different_servers_meet_in_the_lobby_play_chat_and_play_again() {
    let [east, west] = two_sites().await.expect("PostgreSQL is running");
    let (ada, bo) = (east.account("Ada").await, west.account("Bo").await);
    let mut feed = ada.socket("/socket").await;
    feed.next_of("hello").await;
    let seek = ada.post("/seeks", with(setup(Some("90+30")), "rated", true)).await.ok();
    let lobby = bo.get("/lobby").await.ok();
    assert_eq!((&lobby["seeks"], &lobby["playersOnline"]), (&json!([seek["seek"]]), &json!(1)));
    assert_eq!(bo.get("/users/Ada").await.ok()["online"], true);

    let id = bo
        .poke(&format!("/seeks/{}/accept", seek["seek"]["id"].as_str().unwrap()))
        .await
        .field("game");
    assert_eq!(feed.next_of("gameStarted").await["game"]["info"]["id"], id);
    let lobby = ada.get("/lobby").await.ok();
    assert_eq!((&lobby["seeks"], &lobby["gamesInPlay"]), (&json!([]), &json!(1)));

    let mut duel = Duel::at(id.clone(), &ada, &bo).await;
    let spectator = west.sit(&id).await;
    duel.white.until(|game| game.state.present.black && game.state.spectators == 1).await;
    drop(spectator);
    duel.white.until(|game| game.state.spectators == 0).await;
    let say = |text: &str| GameRequest::Chat { id: fastrand::u32(..), text: text.into() };
    let (hello, hi) = (say("Hello"), say("Hi"));
    let said = tokio::join!(duel.white.ask(&hello), duel.black.ask(&hi));
    said.0.and(said.1).unwrap();
    for tab in [&mut duel.white, &mut duel.black] {
        tab.until(|game| game.chat.as_ref().unwrap().len() == 2).await;
    }
    assert_eq!(json!(duel.white.game.chat), json!(duel.black.game.chat));

    play(&mut duel, "f3 e6").await;
    duel.black.act(OfferTakeback).await.unwrap();
    duel.white.until(|game| game.state.takeback_offer.is_some()).await;
    duel.white.act(AcceptTakeback).await.unwrap();
    duel.black.until(|game| game.moves.len() == 1).await;
    play(&mut duel, "e5 g4 Qh4").await;
    assert_eq!(duel.white.sans(), FOOLS_MATE);
    assert_eq!(json!(duel.white.game.moves), json!(duel.black.game.moves), "with the same clocks");
    assert_eq!(duel.white.game.state.end.unwrap().rating_change.unwrap().white, -241);
    assert_eq!(feed.next_of("gameEnded").await["id"], id);

    // Offers that cross are an agreement, whichever server writes first.
    let offered = tokio::join!(duel.white.act(OfferRematch), duel.black.act(OfferRematch));
    offered.0.and(offered.1).unwrap();
    duel.white.until(|game| game.state.rematch.is_some()).await;
    duel.black.until(|game| game.state.rematch.is_some()).await;
    assert_eq!(duel.white.game.state.rematch, duel.black.game.state.rematch);
    assert_eq!(bo.get("/users/Ada").await.ok()["playing"].as_array().unwrap().len(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_takers_on_both_servers_one_gets_the_seek_and_seeks_that_cross_are_paired() {
    let sites = two_sites().await.expect("PostgreSQL is running");
    let [host, other] = guests(&sites).await;
    let takers = join_all((0..8).map(|number| sites[number % 2].guest())).await;
    let (mut feed, mut other_feed) = (host.socket("/socket").await, other.socket("/socket").await);
    let seek = host.post("/seeks", setup(None)).await.ok()["seek"]["id"].take();
    let invitation =
        host.post("/challenges", json!({"setup": setup(None)})).await.ok()["id"].take();
    for (kind, id) in [("seeks", seek), ("challenges", invitation)] {
        let path = format!("/{kind}/{}/accept", id.as_str().unwrap());
        let replies = join_all(takers.iter().map(|taker| taker.poke(&path))).await;
        let mut statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
        statuses.sort();
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
        assert_eq!(feed.next_of("gameStarted").await["game"]["info"]["id"], id);
    }

    let cancelled = host.post("/seeks", setup(None)).await.ok()["seek"]["id"].take();
    let path = format!("/seeks/{}", cancelled.as_str().unwrap());
    sites[1].welcome_back(&host).send("DELETE", &path, Value::Null).await.ok();
    takers[0].poke(&format!("{path}/accept")).await.refused(409, "withdrawn");

    let any_color = with(setup(None), "color", Value::Null);
    tokio::join!(host.post("/seeks", any_color.clone()), other.post("/seeks", any_color));
    feed.next_of("gameStarted").await;
    other_feed.next_of("gameStarted").await;
    let games = other.socket("/socket").await.next_of("hello").await["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_moves_or_results_sent_to_both_servers_at_once_one_counts() {
    let sites = two_sites().await.expect("PostgreSQL is running");
    let [white, black] = guests(&sites).await;
    for _ in 0..10 {
        let mut duel = Duel::between(&white, &black, setup(Some("30+0"))).await;
        let mut second = sites[1].welcome_back(&white).sit(&duel.id).await;
        let (e4, d4) = (duel.white.move_request("e4"), second.move_request("d4"));
        let (first_answer, second_answer) = tokio::join!(duel.white.ask(&e4), second.ask(&d4));
        assert_ne!(first_answer.is_ok(), second_answer.is_ok());
        let played = if first_answer.is_ok() { "e4" } else { "d4" };
        assert_eq!([duel.white.sans(), second.sans()], [played; 2]);

        duel.black.until(|game| game.moves.len() == 1).await;
        let mut second = sites[0].welcome_back(&black).sit(&duel.id).await;
        let resent = duel.black.move_request("Nf6");
        let answers = tokio::join!(duel.black.ask(&resent), second.ask(&resent));
        answers.0.and(answers.1).unwrap();

        let answers = tokio::join!(duel.white.act(Resign), duel.black.act(Resign));
        assert_ne!(answers.0.is_ok(), answers.1.is_ok());
        let winner = if answers.0.is_ok() { Color::Black } else { Color::White };
        for game in [&duel.white.game, &duel.black.game] {
            assert_eq!(
                (game.state.number, ending(game)),
                (3, Some((Some(winner), EndCause::Resignation)))
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn programs_may_send_each_request_to_another_server() {
    let [east, west] = two_sites().await.expect("PostgreSQL is running");
    let ([ada], [bo]) = (programs(&east, ["Ada"]).await, programs(&west, ["Bo"]).await);
    let mut events = bo.events().await;
    let id = ada.pair(&bo, "clock.limit=1800&clock.increment=0&rated=true").await;
    events.expect(json!({"type": "challenge", "challenge": {"id": id}})).await;
    events.expect(json!({"type": "gameStart", "game": {"gameId": id}})).await;
    let mut stream = bo.follow(&id).await;
    stream.expect(json!({"type": "gameFull"})).await;
    ada.play(&bo, &id, "f2f3 e7e5 g2g4 d8h4").await;
    for moves in ["f2f3", "f2f3 e7e5", "f2f3 e7e5 g2g4", "f2f3 e7e5 g2g4 d8h4"] {
        stream.until(json!({"type": "gameState", "moves": moves})).await;
    }
    events.expect(json!({"type": "gameFinish"})).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn play_goes_on_when_every_notification_is_lost() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    postgres::psql(&url, "CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql AS ''");
    let url = url + "?options=-csearch_path=public,pg_catalog";
    let sites = [Site::start_on(&url).await, Site::start_on(&url).await];
    let [white, black] = guests(&sites).await;
    let mut duel = Duel::between(&white, &black, setup(Some("30+0"))).await;
    play(&mut duel, FOOLS_MATE).await;
    assert_eq!(ending(&duel.white.game), Some((Some(Color::Black), EndCause::Checkmate)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn signing_out_suspension_names_and_settings_reach_the_other_server() {
    let [east, west] = two_sites().await.expect("PostgreSQL is running");
    let (admin, ada) = (east.admin().await, east.account("Ada").await);
    let mut socket = west.welcome_back(&ada).socket("/socket").await;
    socket.next_of("hello").await;
    ada.poke("/sign-out").await.ok();
    socket.closes().await;

    let (ada, guest) = (west.enter("/sign-in", credentials("Ada")).await, east.guest().await);
    let mut duel = Duel::between(&ada, &guest, setup(None)).await;
    play(&mut duel, "e4 e5").await;
    let bo = guest.enter("/sign-up", credentials("Bo")).await;
    duel.white.until(|game| game.info.players.black.name == "Bo").await;
    admin.post("/admin/users/Ada/suspension", json!({"suspended": true})).await.ok();
    duel.white.socket.closes().await;
    let game = west.welcome_back(&bo).sit(&duel.id).await.game;
    assert_eq!(ending(&game), Some((Some(Color::Black), EndCause::Resignation)));

    let closed = json!({"registration": false, "guests": false, "chat": false});
    admin.send("PUT", "/admin/settings", closed).await.ok();
    west.poke("/guest").await.refused(403, "switched off");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_joins_learns_the_clocks_and_the_lobby_and_one_that_leaves_hands_them_over() {
    let url = postgres::new_database().expect("PostgreSQL is running");
    let first = Site::start_on(&url).await;
    let (mut duel, seeker) = (first.duel(setup(Some("30+0"))).await, first.guest().await);
    let _present = seeker.socket("/socket").await;
    seeker.post("/seeks", setup(None)).await.ok();
    duel.play("e4 e5").await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;

    let second = Site::start_on(&url).await;
    let mut black = second.welcome_back(&duel.clients[1]).sit(&duel.id).await;
    black.until(|game| game.state.present.white).await;
    let clock = black.game.state.clock.unwrap();
    assert!(clock.delay_ms == 0 && clock.white_ms <= 1_798_100, "{clock:?}");
    let lobby = second.get("/lobby").await.ok();
    assert_eq!((lobby["seeks"].as_array().unwrap().len(), &lobby["playersOnline"]), (1, &json!(3)));

    first.stop().await;
    black.until(|game| !game.state.present.white).await;
    assert!(black.game.state.clock.unwrap().delay_ms > 0, "White's clock waits");
    let mut white = second.welcome_back(&duel.clients[0]).sit(&duel.id).await;
    assert_eq!(white.game.state.clock.unwrap().delay_ms, 0);
    white.play("Nf3").await.unwrap();
}
