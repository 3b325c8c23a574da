//! A site with registration and guests off.

use serde_json::{Value, json};

use crate::client::{Client, setup};
use crate::guards::path_of;
use crate::site::{Duel, Site, calls, credentials};

async fn close(admin: &Client) {
    admin
        .send("PUT", "/admin/settings", json!({"registration": false, "guests": false}))
        .await
        .ok();
}

#[tokio::test]
async fn visitors_and_earlier_guests_get_nothing_from_any_route() {
    let site = Site::start().await;
    let (admin, ada, guest) = (site.admin().await, site.account("Ada").await, site.guest().await);
    let token = ada.post("/me/tokens", json!({"label": "bot"})).await.field("secret");
    let api = site.try_send("GET", "/api/openapi.json", &Value::Null).await.unwrap().ok();
    close(&admin).await;

    let ways_in = ["/session", "/guest", "/sign-up", "/sign-in", "/sign-out", "/me/belongings"];
    let own = calls().await.iter().filter(|call| !ways_in.contains(&call.path));
    let mut routes =
        Vec::from_iter(own.map(|call| (call.method.to_owned(), format!("/app{}", path_of(call)))));
    for (path, methods) in api["paths"].as_object().unwrap() {
        let path = path.replace(['{', '}'], "");
        let methods = methods.as_object().unwrap().keys();
        routes.extend(methods.map(|method| (method.to_uppercase(), path.clone())));
    }
    routes.push(("GET".into(), "/app/a-route-of-the-future".into()));
    assert!(routes.len() > 80, "{routes:?}");
    for (method, path) in routes {
        for client in [&*site, &guest] {
            let reply = client.try_send(&method, &path, &Value::Null).await.unwrap();
            assert_eq!(reply.status, 401, "{method} {path}: {reply:?}");
        }
    }

    site.enter("/sign-in", credentials("Ada")).await.get("/leaderboard").await.ok();
    site.with_token(&token).try_send("GET", "/api/user/Ada", &Value::Null).await.unwrap().ok();
    admin.send("PUT", "/admin/settings", json!({"registration": true})).await.ok();
    site.get("/leaderboard").await.ok();
}

#[tokio::test]
async fn closing_cuts_onlookers_off_and_lets_a_guest_finish_a_game() {
    let site = Site::start().await;
    let (admin, ada, guest) = (site.admin().await, site.account("Ada").await, site.guest().await);
    let mut duel = Duel::between(&ada, &guest, setup(None)).await;
    let others = Duel::between(&ada, &admin, setup(None)).await;
    let (mut onlooker, mut lobby) = (guest.sit(&others.id).await, site.socket("/socket").await);
    lobby.next_of("hello").await;
    close(&admin).await;

    onlooker.socket.closes().await;
    lobby.closes().await;
    assert!(site.try_socket("/socket").await.is_err());
    assert!(site.try_sit(&duel.id).await.is_none() && guest.try_sit(&others.id).await.is_none());
    guest.get(&format!("/games/{}", others.id)).await.refused(401, "account");
    guest.get(&format!("/games/{}", duel.id)).await.ok();
    duel.black = guest.sit(&duel.id).await;
    duel.play("e4 e5").await;
}
