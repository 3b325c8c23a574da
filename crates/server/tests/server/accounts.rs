//! Guests, accounts and their administration.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tabiya_server::protocol::{Color, EndCause, GameRequest};

use crate::client::setup;
use crate::site::{Duel, FOOLS_MATE, PASSWORD, Site, credentials, ending, name_of};

#[tokio::test]
async fn a_guest_who_signs_up_keeps_games_and_values() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    let [rival, guest] = duel.clients.clone();
    duel.play(FOOLS_MATE).await;
    guest.send("PUT", "/me/values/board", json!("moss")).await.ok();
    let mut unfinished = Duel::between(&rival, &guest, setup(None)).await;

    let ada = guest.enter("/sign-up", credentials("Ada")).await;
    assert_eq!(ada.get("/me/values").await.ok(), json!({"board": "moss"}));
    assert_eq!(site.get("/users/ada/games").await.ok()["games"][0]["info"]["id"], duel.id);
    assert_eq!(name_of(&guest).await, Value::Null, "the guest's cookie must not open the account");
    unfinished.white.until(|game| game.info.players.black.name == "Ada").await;
}

#[tokio::test]
async fn bad_names_and_passwords_are_refused_with_the_reason() {
    let site = Site::start().await;
    site.account("Ada").await;
    site.post("/sign-up", credentials("aDA")).await.refused(409, "taken");
    for name in ["a", "<b>x</b>", "two words", "esc\u{1b}[2J", "quote\"", &"x".repeat(21)] {
        site.post("/sign-up", credentials(name)).await.refused(400, "2 to 20");
    }
    for name in ["guest-abc", "Computer"] {
        site.post("/sign-up", credentials(name)).await.refused(400, "reserved");
    }
    site.post("/sign-up", json!({"name": "Bo", "password": "short"}))
        .await
        .refused(400, "8 to 128");
    site.post("/sign-up", json!({"name": "Bo"})).await.refused(400, "password");
    site.post("/sign-in", credentials("nobody")).await.refused(401, "wrong");
}

#[tokio::test]
async fn a_class_signs_in_at_once_while_guessing_is_slowed() {
    let site = Site::start().await;
    let names: Vec<_> = (0..30).map(|pupil| format!("pupil{pupil}")).collect();
    join_all(names.iter().map(|name| site.account(name))).await;
    site.account("victim").await;

    let guess = || site.post("/sign-in", json!({"name": "victim", "password": "a wrong guess"}));
    let statuses: Vec<_> =
        join_all((0..20).map(|_| guess())).await.iter().map(|reply| reply.status).collect();
    assert!(statuses.iter().all(|status| [401, 429].contains(status)), "{statuses:?}");
    assert!(statuses.iter().filter(|&&status| status == 401).count() < 10, "{statuses:?}");
    join_all(names.iter().map(|name| site.enter("/sign-in", credentials(name)))).await;
}

#[tokio::test]
async fn secrets_are_not_stored_and_the_cookie_is_guarded() {
    let site = Site::start_in(tempfile::tempdir().unwrap()).await;
    let reply = site.post("/sign-up", credentials("Ada")).await;
    let (cookie, attributes) = reply.header("set-cookie").unwrap().split_once(';').unwrap();
    assert!(attributes.contains("HttpOnly") && attributes.contains("SameSite=Lax"));
    let token = site
        .with("cookie", cookie)
        .post("/me/tokens", json!({"label": "bot"}))
        .await
        .field("secret");

    let folder = site.stop().await;
    let stored = String::from_utf8_lossy(&std::fs::read(folder.path().join("tabiya.db")).unwrap())
        .into_owned();
    assert!(stored.contains("$argon2id$"));
    for secret in [PASSWORD, &token, cookie.split_once('=').unwrap().1] {
        assert!(!stored.contains(secret));
    }
}

#[tokio::test]
async fn signing_out_everywhere_and_a_new_password_cut_other_devices() {
    let site = Site::start().await;
    let laptop = site.account("Ada").await;
    let phone = site.enter("/sign-in", credentials("ada")).await;
    let mut socket = phone.socket("/socket").await;
    laptop
        .post("/me/password", json!({"current": "not it at all", "new": "new password"}))
        .await
        .refused(403, "password");
    laptop.post("/me/password", json!({"current": PASSWORD, "new": "new password"})).await.ok();
    socket.closes().await;
    assert_eq!((name_of(&laptop).await, name_of(&phone).await), (json!("Ada"), Value::Null));
    site.post("/sign-in", credentials("Ada")).await.refused(401, "wrong");

    let phone = site.enter("/sign-in", json!({"name": "Ada", "password": "new password"})).await;
    let mut socket = laptop.socket("/socket").await;
    phone.poke("/me/sign-out-everywhere").await.ok();
    socket.closes().await;
    assert_eq!((name_of(&laptop).await, name_of(&phone).await), (Value::Null, Value::Null));
}

#[tokio::test]
async fn an_api_token_plays_but_does_not_manage_and_can_be_revoked() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let made = ada.post("/me/tokens", json!({"label": "bot"})).await.ok();
    let program = site.with_token(made["secret"].as_str().unwrap());
    assert_eq!(name_of(&program).await, "Ada");
    program.post("/me/tokens", json!({"label": "another"})).await.refused(403, "API token");
    program.poke("/me/sign-out-everywhere").await.refused(403, "API token");

    let path = format!("/me/tokens/{}", made["token"]["id"].as_str().unwrap());
    bo.send("DELETE", &path, Value::Null).await.refused(404, "no such token");
    ada.send("DELETE", &path, Value::Null).await.ok();
    assert_eq!(
        (name_of(&program).await, ada.get("/me/tokens").await.ok()),
        (Value::Null, json!([]))
    );
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_no_name_or_chat() {
    let site = Site::start().await;
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let mut duel = Duel::between(&ada, &bo, setup(Some("30+0"))).await;
    duel.play("e4 e5").await;
    duel.white
        .ask(&GameRequest::Chat { id: fastrand::u32(..), text: "hello".into() })
        .await
        .unwrap();
    ada.post("/me/delete", json!({"password": "not it at all"})).await.refused(403, "password");
    ada.post("/me/delete", json!({"password": PASSWORD})).await.ok();

    duel.black
        .until(|game| ending(game) == Some((Some(Color::Black), EndCause::Resignation)))
        .await;
    site.get("/users/Ada").await.refused(404, "no player");
    let site = Site::start_in(site.stop().await).await;
    site.account("Ada").await;
    let game = site.welcome_back(&bo).sit(&duel.id).await.game;
    assert_eq!(
        (game.info.players.white.name.to_string().as_str(), game.chat.unwrap().len()),
        ("Deleted player", 0)
    );
}

#[tokio::test]
async fn an_administrator_resets_suspends_and_switches_things_off() {
    let site = Site::start().await;
    let (admin, ada, guest) = (site.admin().await, site.account("Ada").await, site.guest().await);
    admin.post("/admin/users/ada/password", json!({"password": "from the teacher"})).await.ok();
    assert_eq!(name_of(&ada).await, Value::Null);
    let new_credentials = json!({"name": "Ada", "password": "from the teacher"});
    let ada = site.enter("/sign-in", new_credentials.clone()).await;
    let mut duel = Duel::between(&ada, &guest, setup(None)).await;

    admin
        .send(
            "PUT",
            "/admin/settings",
            json!({"registration": false, "guests": false, "chat": false}),
        )
        .await
        .ok();
    site.post("/sign-up", credentials("Bo")).await.refused(403, "closed");
    site.poke("/guest").await.refused(403, "switched off");
    guest.post("/seeks", setup(None)).await.refused(401, "have an account");
    duel.black = guest.sit(&duel.id).await;
    assert!(
        duel.white
            .ask(&GameRequest::Chat { id: fastrand::u32(..), text: "hello".into() })
            .await
            .is_err()
    );

    admin
        .post("/admin/users/teacher/suspension", json!({"suspended": true}))
        .await
        .refused(400, "yourself");
    admin.post("/admin/users/ada/suspension", json!({"suspended": true})).await.ok();
    duel.white.socket.closes().await;
    duel.black.until(|game| game.state.end.is_some()).await;
    site.post("/sign-in", new_credentials).await.refused(403, "suspended");
    assert_eq!(admin.get("/admin/users?prefix=a").await.ok()["users"][0]["suspended"], true);
    admin.post("/admin/users/ada/suspension", json!({"suspended": false})).await.ok();
    assert_eq!(name_of(&ada).await, "Ada");

    let site = Site::start_in(site.stop().await).await;
    assert_eq!(site.get("/session").await.ok()["settings"]["registration"], false);
}

#[tokio::test]
async fn stored_values_are_bounded() {
    let site = Site::start().await;
    let guest = site.guest().await;
    for key in 0..64 {
        guest.send("PUT", &format!("/me/values/{key}"), json!(key)).await.ok();
    }
    guest.send("PUT", "/me/values/more", json!(1)).await.refused(429, "64");
    guest.send("PUT", "/me/values/0", json!("again")).await.ok();
    guest.send("PUT", "/me/values/0", json!("x".repeat(33_000))).await.refused(413, "more than");
    guest.send("PUT", "/me/values/0", json!("x".repeat(32_000))).await.ok();
    guest.send("PUT", "/me/values/2", json!("x".repeat(32_000))).await.refused(429, "in all");
    guest.send("DELETE", "/me/values/1", Value::Null).await.ok();
    let set = async |key| guest.send("PUT", &format!("/me/values/{key}"), json!(1)).await.status;
    let statuses = futures_util::future::join_all((100..108).map(set)).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 204).count(), 1, "one place was free");
    assert_eq!(site.guest().await.get("/me/values").await.ok(), json!({}));
}
