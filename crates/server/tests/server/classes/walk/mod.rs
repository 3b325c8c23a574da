//! Every route and socket, as those outside a class meet it. The routes come from the server's wiring and from the
//! API's own description, so a new one is walked too, and fails until [`Scene::fillings`] knows its parts.

mod route;
mod scene;

use futures_util::future::join_all;
use serde_json::json;

use self::route::{Route, hear_out};
use self::scene::Scene;
use crate::client::Client;
use crate::site::Site;

/// What an outsider has learnt or done that they must not.
async fn walk(scene: &Scene, routes: &[&Route], client: &Client) -> Vec<String> {
    let mut faults = Vec::new();
    for route in routes {
        for request in route.requests(scene) {
            let (status, said) = route.ask(client, &request).await;
            // A refusal may repeat what was asked.
            let asked = if status < 300 { String::new() } else { format!("{request:?}") };
            let told = scene
                .secrets_in(&said)
                .filter(|secret| !scene.secrets_in(&asked).any(|it| it == *secret));
            let told = Vec::from_iter(told);
            // Any other refusal may have come before the rule was reached.
            let is_refused = matches!(status, 401 | 403 | 404) || ["", "null"].contains(&&*said);
            if !told.is_empty()
                || request.is_private && !is_refused
                || status == 429
                || status >= 500
            {
                faults.push(format!(
                    "{} {}: {status} {told:?} {said:.200}",
                    route.method, request.path
                ));
            }
        }
    }
    faults
}

#[tokio::test]
async fn no_route_or_socket_shows_an_outsider_anything_of_a_pupil() {
    let site = Site::start().await;
    let other = site.class("Novak", &["Otto"]).await;
    other.ask("PUT", "", json!({"name": "Owls"})).await.ok();
    let outsiders = [
        ("a visitor", (*site).clone()),
        ("an account", site.account("Eve").await),
        ("a pupil of another class", other.pupils[0].clone()),
        ("a teacher of another class", other.teacher.clone()),
        ("the administrator", site.admin().await),
    ];
    let mut listeners = Vec::new();
    for (_, client) in &outsiders {
        let mut socket = client.socket("/socket").await;
        socket.send(&json!({"type": "watchLobby", "on": true})).await.unwrap();
        listeners.push(socket);
    }
    // The server closes a socket that stays silent, and on a busy machine the scene takes that long.
    let is_over = std::cell::Cell::new(false);
    let play = async {
        let scene = Scene::play(&site).await;
        is_over.set(true);
        scene
    };
    let listen = listeners.iter_mut().map(async |socket| {
        let mut heard = String::new();
        while !is_over.get() {
            heard += &hear_out(socket).await;
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        }
        heard + &hear_out(socket).await
    });
    let (scene, all_heard) = tokio::join!(play, join_all(listen));
    for heard in all_heard {
        assert!(heard.contains("lobby") && scene.secrets_in(&heard).next().is_none(), "{heard}");
    }

    let routes = Route::all(&site).await;
    let before = scene.state().await;
    let walks = outsiders.iter().map(async |(who, client)| {
        // An administrator may change the site under the others.
        let is_walked = |route: &&Route| !who.contains("administrator") || route.method == "GET";
        let routes = Vec::from_iter(routes.iter().filter(is_walked));
        Vec::from_iter(walk(&scene, &routes, client).await.iter().map(|it| format!("{who}: {it}")))
    });
    let mut faults = join_all(walks).await.concat();
    let changed = scene.state().await.into_iter().zip(before).filter(|(now, before)| now != before);
    faults.extend(changed.map(|(now, before)| format!("{before} has become {now}")));

    // The walk would prove nothing if it asked for things that do not exist.
    for route in routes.iter().filter(|route| route.method == "GET") {
        let requests =
            Vec::from_iter(route.requests(&scene).into_iter().filter(|it| it.is_private));
        let mut is_reached = requests.is_empty();
        for request in &requests {
            for member in [&scene.class.pupils[0], &scene.class.teacher] {
                is_reached = is_reached || route.ask(member, request).await.0 == 200;
            }
        }
        faults.extend((!is_reached).then(|| format!("not even the class reaches {}", route.path)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
