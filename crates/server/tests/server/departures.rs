//! Guests who sign out, and accounts that are deleted.

use serde_json::{Value, json};
use tabiya_server::Operator;
use tabiya_server::protocol::{Color, EndCause};

use crate::client::setup;
use crate::site::{Duel, PASSWORD, Site, ending, name_of};

#[tokio::test]
async fn a_guest_who_signs_out_resigns_and_is_deleted() {
    let site = Site::start().await;
    let mut duel = site.duel(setup(None)).await;
    duel.play("e4 e5").await;
    let guest = duel.clients[0].clone();
    let profile = format!("/users/{}", name_of(&guest).await.as_str().unwrap());
    assert_eq!(guest.get("/me/belongings").await.ok()["runningGames"], 1);
    assert!(guest.poke("/sign-out").await.header("set-cookie").unwrap().contains("Max-Age=0"));
    let resigned = Some((Some(Color::Black), EndCause::Resignation));
    duel.black.until(|game| ending(game) == resigned).await;
    site.get(&profile).await.refused(404, "no player");
}

#[tokio::test]
async fn a_deleted_account_is_in_no_file_even_while_the_server_runs() {
    let site = Site::start_in(tempfile::tempdir().unwrap()).await;
    let stored = |text: &str| {
        let files = std::fs::read_dir(site.folder.path()).unwrap();
        // Another process reads them: closing a file here would release SQLite's locks on it.
        let mut search = std::process::Command::new("grep");
        search.args(["-qiF", text]).args(files.map(|file| file.unwrap().path()));
        search.status().unwrap().success()
    };
    let account = site.account("Wilhelmina").await;
    assert!(stored("wilhelmina") && stored("$argon2id$"));
    account.post("/me/delete", json!({"password": PASSWORD})).await.ok();
    assert!(!stored("wilhelmina") && !stored("$argon2id$"));
}

#[tokio::test]
async fn the_last_administrator_stays_and_loses_no_game_by_trying_to_go() {
    let site = Site::start().await;
    let admin = site.admin().await;
    let mut duel = Duel::between(&admin, &site.guest().await, setup(None)).await;
    let delete = || admin.post("/me/delete", json!({"password": PASSWORD}));
    delete().await.refused(409, "only administrator");
    duel.play("e4").await;

    let operator = Operator::open(&site.location).await.unwrap();
    assert!(operator.set_admin("teacher", false).await.is_err());
    operator.add_user("deputy", Some(PASSWORD), true).await.unwrap();
    operator.close().await;
    admin.post("/admin/users/deputy/suspension", json!({"suspended": true})).await.ok();
    delete().await.refused(409, "only administrator");
    admin.post("/admin/users/deputy/suspension", json!({"suspended": false})).await.ok();
    delete().await.ok();
    assert_eq!(name_of(&admin).await, Value::Null);
}
