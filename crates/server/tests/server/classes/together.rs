//! A class as a whole: whom it plays with, its settings, its teachers, and the end of its year.

use serde_json::{Value, json};
use tabiya_server::protocol::GameRequest;

use super::by_code;
use crate::client::{Client, setup, with};
use crate::site::{Duel, FOOLS_MATE, PASSWORD, Site};
use crate::tournaments::swiss;

#[tokio::test]
async fn pupils_play_only_within_their_class() {
    let site = Site::start().await;
    let (class, outsider) =
        (site.class("Miller", &["Ada", "Ben"]).await, site.account("Eve").await);
    let [ada, ben] = &class.pupils[..] else { unreachable!() };
    let challenge = |name: &str| json!({"opponent": name, "setup": setup(None)});
    assert_eq!(outsider.post("/challenges", challenge(&class.names[0])).await.status, 404);
    ada.post("/challenges", challenge("Eve")).await.refused(403, "their own class");
    let link = outsider.post("/challenges", json!({"setup": setup(None)})).await.field("id");
    ada.poke(&format!("/challenges/{link}/accept")).await.refused(403, "their own class");

    let mut open = Vec::new();
    let mut seek = async |client: &Client| {
        open.push(client.socket("/socket").await);
        open.last_mut().unwrap().next_of("hello").await;
        client.post("/seeks", with(setup(Some("5+3")), "color", Value::Null)).await.ok()
    };
    assert!(seek(&outsider).await["seek"].is_object() && seek(ada).await["seek"].is_object());
    let game = seek(ben).await["game"].as_str().unwrap().to_owned();
    assert!(ada.sit(&game).await.game.you.is_some());
    assert_eq!(ada.get("/lobby").await.ok()["seeks"], json!([]));
}

#[tokio::test]
async fn the_teacher_decides_on_chat_and_language() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Ben"]).await;
    let mut duel = Duel::between(&class.pupils[0], &class.pupils[1], setup(None)).await;
    let say = |id| GameRequest::Chat { id, text: "Good luck".into() };
    assert!(duel.white.game.chat.is_none() && duel.white.ask(&say(1)).await.is_err());
    let language =
        async || class.pupils[0].get("/session").await.ok()["user"]["classLanguage"].take();
    assert_eq!(language().await, Value::Null);

    class.ask("PUT", "", json!({"chat": true, "language": "en"})).await.ok();
    duel.white.ask(&say(2)).await.unwrap();
    assert_eq!(language().await, "en");

    class.ask("PUT", "", json!({"language": "tlh"})).await.refused(400, "that language");
    class.ask("PUT", "", json!({"chat": false, "language": ""})).await.ok();
    assert!(duel.white.ask(&say(3)).await.is_err());
    assert_eq!(language().await, Value::Null);
}

#[tokio::test]
async fn a_class_changes_hands_and_always_has_a_teacher() {
    let site = Site::start().await;
    let (class, colleague) = (site.class("Miller", &["Ada"]).await, site.account("Novak").await);
    let teachers = async |method, name: &str| {
        class.ask(method, &format!("/teachers/{name}"), Value::Null).await
    };
    teachers("DELETE", "Miller").await.refused(409, "needs a teacher");
    class
        .teacher
        .post("/me/delete", json!({"password": PASSWORD}))
        .await
        .refused(409, "only teacher");
    teachers("PUT", &class.names[0]).await.refused(400, "not a pupil's");
    teachers("PUT", "novak").await.ok();
    teachers("DELETE", "Miller").await.ok();
    let profile = format!("/users/{}", class.names[0]);
    assert_eq!(class.teacher.get(&profile).await.status, 404);
    colleague.get(&profile).await.ok();
}

#[tokio::test]
async fn pupils_move_up_with_their_games_and_the_old_class_is_archived_and_deleted() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada", "Ben", "Cy"]).await;
    let [ada, ben, cy] = &class.pupils[..] else { unreachable!() };
    let mut duel = Duel::between(ada, ben, setup(None)).await;
    duel.play(FOOLS_MATE).await;
    let next = class.teacher.post("/classes", json!({"name": "6b"})).await.field("id");
    class.ask("POST", "/moves", json!({"pupils": [class.names[0]], "to": next})).await.ok();
    let game = format!("/games/{}", duel.id);
    for (client, status) in [(ada, 200), (ben, 200), (&class.teacher, 200), (cy, 404)] {
        assert_eq!(client.get(&game).await.status, status);
    }
    assert_eq!(ben.get(&format!("/users/{}", class.names[0])).await.status, 404);

    class.ask("DELETE", "", Value::Null).await.refused(409, "Archive the class");
    let sign_in = async |at: usize| site.post("/sign-in", by_code(&class.codes[at])).await;
    class.ask("PUT", "", json!({"archived": true})).await.ok();
    sign_in(1).await.refused(403, "archived");
    class.ask("PUT", "", json!({"archived": false})).await.ok();
    sign_in(1).await.ok();
    class.ask("PUT", "", json!({"archived": true})).await.ok();
    class.ask("DELETE", "", Value::Null).await.ok();
    sign_in(1).await.refused(401, "not the code");
    sign_in(0).await.ok();
    ada.get(&game).await.ok();
}

#[tokio::test]
async fn a_tournament_enters_those_present_and_shows_their_teacher_real_names() {
    let site = Site::start().await;
    let class = site.class("Miller", &["Ada Berg", "Ben Lund", "Cy Holm"]).await;
    let mut open = Vec::new();
    for pupil in &class.pupils[..2] {
        open.push(pupil.socket("/socket").await);
        open.last_mut().unwrap().next_of("hello").await;
    }
    let new = json!({"settings": swiss("everyone"), "players": ""});
    let public = class.teacher.post("/tournaments", new.clone()).await.field("id");
    let join = async |at: usize, id: &str| {
        class.pupils[at].post(&format!("/tournaments/{id}/join"), json!({})).await
    };
    join(0, &public).await.refused(403, "own class's tournaments");

    let made = class.teacher.post("/tournaments", with(new, "class", &class.id)).await.ok();
    let names = |view: &Value| {
        let players = view["players"].as_array().unwrap().iter();
        let mut names = Vec::from_iter(players.map(|it| it["name"].as_str().unwrap().to_owned()));
        names.sort();
        names
    };
    assert_eq!(names(&made), ["Ada Berg", "Ben Lund"]);
    assert_eq!(names(&join(2, made["id"].as_str().unwrap()).await.ok()), class.names);
}
