//! Seeks, challenges and invitations.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::protocol::Action;

use crate::client::{setup, with};
use crate::site::{Duel, Site};

#[tokio::test]
async fn of_many_who_accept_one_seek_or_invitation_exactly_one_plays() {
    let site = Site::start().await;
    let (host, takers) = (site.guest().await, join_all((0..8).map(|_| site.guest())).await);
    let mut feed = host.socket("/socket").await;
    let seek = host.post("/seeks", setup(Some("30+0"))).await.ok()["seek"]["id"].take();
    let invitation =
        host.post("/challenges", json!({"setup": setup(None)})).await.ok()["id"].take();
    for (kind, id) in [("seeks", seek), ("challenges", invitation)] {
        let path = format!("/{kind}/{}/accept", id.as_str().unwrap());
        let mut statuses: Vec<_> = join_all(takers.iter().map(|taker| taker.poke(&path)))
            .await
            .iter()
            .map(|reply| reply.status)
            .collect();
        statuses.sort();
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
        assert_eq!(feed.next_of("gameStarted").await["game"]["info"]["id"], id);
    }
    assert_eq!(
        host.socket("/socket").await.next_of("hello").await["games"].as_array().unwrap().len(),
        2
    );
}

#[tokio::test]
async fn seeks_that_suit_each_other_pair_at_once() {
    let site = Site::start().await;
    let guests = join_all((0..4).map(|_| site.guest())).await;
    let _present = join_all(guests.iter().map(|guest| guest.socket("/socket"))).await;
    let seek = async |who: usize, clock, color: Option<&str>| {
        guests[who].post("/seeks", with(setup(Some(clock)), "color", color)).await.ok()
    };
    assert_eq!(seek(0, "5+3", None).await["seek"]["speed"], "blitz");
    assert_eq!(seek(0, "5+3", None).await["type"], "waiting", "nobody plays themselves");
    assert_eq!(seek(1, "10+0", Some("white")).await["type"], "waiting");
    assert_eq!(seek(2, "10+0", Some("white")).await["type"], "waiting");
    let started = seek(3, "300s+3", Some("black")).await;
    assert_eq!(
        guests[3].get(&format!("/games/{}", started["game"].as_str().unwrap())).await.ok()["you"],
        "black"
    );
    let lobby = site.get("/lobby").await.ok();
    assert_eq!(
        (lobby["seeks"].as_array().unwrap().len(), &lobby["playersOnline"], &lobby["gamesInPlay"]),
        (2, &json!(4), &json!(1))
    );
}

#[tokio::test]
async fn a_seek_leaves_the_lobby_with_its_owner() {
    let site = Site::start().await;
    let (guest, mut watcher) = (site.guest().await, site.socket("/socket").await);
    let present = guest.socket("/socket").await;
    guest.post("/seeks", setup(None)).await.ok();
    watcher.send(&json!({"type": "watchLobby", "on": true})).await.unwrap();
    assert!(watcher.next_of("lobby").await["lobby"]["seeks"][0].is_object());
    drop(present);
    while watcher.next_of("lobby").await["lobby"]["seeks"] != json!([]) {}
}

#[tokio::test]
async fn a_challenge_by_name_is_answered_only_by_the_right_people() {
    let site = Site::start().await;
    let (ada, bo, stranger) =
        (site.account("Ada").await, site.account("Bo").await, site.guest().await);
    let challenge =
        async |name| ada.post("/challenges", json!({"opponent": name, "setup": setup(None)})).await;
    challenge("nobody").await.refused(404, "no player");
    challenge("ADA").await.refused(400, "yourself");
    let path = format!("/challenges/{}", challenge("bo").await.field("id"));
    let (mut adas, mut bos) = (ada.socket("/socket").await, bo.socket("/socket").await);
    adas.next_of("hello").await;
    assert_eq!(bos.next_of("hello").await["challenges"][0]["from"]["name"], "Ada");

    for wrong in [&ada, &stranger] {
        wrong.poke(&format!("{path}/accept")).await.refused(403, "somebody else");
        wrong.poke(&format!("{path}/decline")).await.refused(403, "not sent to you");
    }
    bo.send("DELETE", &path, Value::Null).await.refused(403, "Only whoever made");
    bo.poke(&format!("{path}/decline")).await.ok();
    assert_eq!(adas.next_of("challenge").await["challenge"]["status"], "declined");
    bo.poke(&format!("{path}/accept")).await.refused(409, "declined");

    bo.send("PUT", "/me/preferences", json!({"autoClaim": true, "acceptChallenges": false}))
        .await
        .ok();
    challenge("bo").await.refused(403, "does not accept");
}

#[tokio::test]
async fn an_invitation_has_a_link_and_a_qr_code_until_it_is_cancelled() {
    let site = Site::start().await;
    let host = site.guest().await;
    let id = host.post("/challenges", json!({"setup": setup(None)})).await.field("id");
    let page = site.get(&format!("/challenges/{id}")).await.ok();
    assert_eq!(
        (&page["url"], &page["localOnly"]),
        (&json!(format!("http://{}/invite/{id}", site.address)), &json!(true))
    );
    assert!(page["qrSvg"].as_str().unwrap().contains("<svg"));
    host.send("DELETE", &format!("/challenges/{id}"), Value::Null).await.ok();
    site.guest().await.poke(&format!("/challenges/{id}/accept")).await.refused(409, "cancelled");
}

#[tokio::test]
async fn a_game_that_cannot_be_played_is_refused_with_the_reason() {
    let site = Site::start().await;
    let (ada, guest) = (site.account("Ada").await, site.guest().await);
    let rated = |clock| with(setup(clock), "rated", true);
    for (setup, words) in [
        (setup(Some("soon")), "not a time control"),
        (with(setup(None), "fen", "8/8/8/8/8/8/8/8 w - - 0 1"), "king"),
        (with(setup(None), "fen", "k7/8/8/8/8/8/8/K7 w - - 0 1"), "nothing to play"),
        (rated(None), "needs a clock"),
        (rated(Some("5+0:1+0")), "same for both"),
        (with(rated(Some("5+0")), "variant", "chess960"), "standard chess"),
    ] {
        ada.post("/seeks", setup).await.refused(400, words);
    }
    guest.post("/seeks", rated(Some("5+0"))).await.refused(403, "need an account");
    let id =
        ada.post("/challenges", json!({"setup": rated(Some("40/90+30,30+30"))})).await.field("id");
    guest.poke(&format!("/challenges/{id}/accept")).await.refused(403, "need an account");
    assert_eq!(
        site.get(&format!("/challenges/{id}")).await.ok()["challenge"]["speed"],
        "classical"
    );
}

#[tokio::test]
async fn a_timed_offer_waits_while_its_maker_plays_a_later_game() {
    let site = Site::start().await;
    let (ada, bo, cy) = (site.account("Ada").await, site.guest().await, site.guest().await);
    let timed = || setup(Some("30+0"));
    let invite = async || {
        let id = ada.post("/challenges", json!({"setup": timed()})).await.field("id");
        format!("/challenges/{id}/accept")
    };
    let old = invite().await;
    let mut duel = Duel::between(&ada, &bo, timed()).await;
    cy.poke(&old).await.refused(409, "Ada is playing another game");
    duel.white.act(Action::Abort).await.unwrap();
    cy.poke(&old).await.ok();
    // An offer made during a game is meant.
    bo.poke(&invite().await).await.ok();
}
