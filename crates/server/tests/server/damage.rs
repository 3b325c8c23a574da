//! A database that is damaged before a server starts, or taken away while it runs.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use tabiya_server::{Hosting, Location, Server};
use tabiya_store::{Access, NewUser, Store, UserId, backup};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::client::{PATIENCE, setup};
use crate::site::{Site, credentials};

async fn site_with(name: &str) -> Site {
    let site = Site::start_in(TempDir::new().unwrap()).await;
    site.account(name).await;
    site
}

async fn refusal_to_start(folder: &Path) -> String {
    let location = Location::in_folder(folder);
    let started = Server::start(([127, 0, 0, 1], 0).into(), &location, Hosting::default()).await;
    started.err().expect("the server started").to_string()
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

fn cut_to(file: &Path, length: u64) {
    File::options().write(true).open(file).unwrap().set_len(length).unwrap();
}

async fn assert_unhealthy(site: &Site) {
    let health = site.try_send("GET", "/healthz", &Value::Null).await.unwrap();
    health.refused(503, "deleted or replaced");
    site.post("/sign-up", credentials("Late")).await.refused(503, "deleted or replaced");
}

#[tokio::test]
async fn an_empty_or_truncated_database_is_refused_untouched() {
    let folder = site_with("Ada").await.stop().await;
    let file = folder.path().join("tabiya.db");
    let whole = fs::read(&file).unwrap();
    for length in [whole.len() - 1, whole.len() - 4096, whole.len() / 2, 4096, 100, 1, 0] {
        fs::write(&file, &whole[..length]).unwrap();
        let said = refusal_to_start(folder.path()).await;
        assert!(said.contains("is damaged") && said.contains("tabiya restore"), "{length}: {said}");
        assert!(fs::read(&file).unwrap() == whole[..length]);
    }
}

#[tokio::test]
async fn the_log_of_a_killed_server_neither_hides_damage_nor_is_taken_for_it() {
    let site = Site::start_in(site_with("Ada").await.stop().await).await;
    site.get("/next-puzzle").await.ok();
    let killed = || copy_of(site.folder.path());
    Site::start_in(killed()).await.post("/sign-in", credentials("Ada")).await.ok();

    let folder = killed();
    let [file, log] = ["tabiya.db", "tabiya.db-wal"].map(|name| folder.path().join(name));
    let logged = fs::read(&log).unwrap();
    for length in [8192, 0] {
        cut_to(&file, length);
        assert!(refusal_to_start(folder.path()).await.contains("is damaged"));
        assert!(fs::read(&log).unwrap() == logged && file.metadata().unwrap().len() == length);
    }
    fs::remove_file(&file).unwrap();
    assert!(refusal_to_start(folder.path()).await.contains("is gone"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_game_goes_on_from_the_rescue_of_a_deleted_folder() {
    let site = site_with("Ada").await;
    let mut duel = site.duel(setup(Some("30+0"))).await;
    duel.play("e4 e5").await;
    let next = duel.white.move_request("Nf3");
    fs::remove_dir_all(site.folder.path()).unwrap();
    assert!(!matches!(duel.white.try_ask(&next).await, Some(Ok(()))));
    assert_unhealthy(&site).await;

    let rescued = site.folder.path().join("tabiya.db.rescued");
    let saved = async {
        while !rescued.exists() {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(PATIENCE, saved).await.unwrap();
    assert_unhealthy(&site).await;
    let folder = site.stop().await;
    assert!(refusal_to_start(folder.path()).await.contains("tabiya restore"));
    backup::restore(&rescued, &Location::in_folder(folder.path())).await.unwrap();
    let site = Site::start_in(folder).await;
    assert_eq!(site.welcome_back(&duel.clients[0]).sit(&duel.id).await.sans(), "e4 e5");
}

#[cfg(unix)]
#[tokio::test]
async fn no_write_succeeds_once_the_file_or_its_log_is_deleted() {
    for name in ["tabiya.db", "tabiya.db-wal"] {
        let folder = TempDir::new().unwrap();
        let store = Store::open(&Location::in_folder(folder.path()), Access::Server).await.unwrap();
        let user = |id, name| NewUser {
            id: UserId(id),
            name,
            password_hash: None,
            guest: false,
            admin: false,
        };
        store.add_user(user(1, "Ada")).await.unwrap();
        fs::write(folder.path().join("tabiya.db.rescued"), "from an earlier time").unwrap();
        fs::remove_file(folder.path().join(name)).unwrap();
        assert!(store.add_user(user(2, "Bo")).await.is_err());
        let rescued = backup::rescue(&store).await.unwrap().unwrap();
        assert!(rescued.ends_with("tabiya.db.rescued"));
        assert_eq!(backup::check(&rescued).await.unwrap().rows("users"), 1);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_is_put_in_the_place_of_a_running_one_stays_whole() {
    for in_place in [false, true] {
        let (site, other) = (site_with("Ada").await, site_with("Bo").await.stop().await);
        let [file, new] = [&site.folder, &other].map(|folder| folder.path().join("tabiya.db"));
        if in_place { fs::copy(new, file).map(drop) } else { fs::rename(new, file) }.unwrap();
        assert_unhealthy(&site).await;
        // The old server leaves a connection open for its process to end, which here goes on.
        let site = Site::start_in(copy_of(site.stop().await.path())).await;
        site.post("/sign-in", credentials("Bo")).await.ok();
        assert_eq!(site.post("/sign-in", credentials("Ada")).await.status, 401);
        let rescued = backup::check(&site.folder.path().join("tabiya.db.rescued")).await;
        assert_eq!(rescued.ok().map(|it| it.rows("users")), (!in_place).then_some(1));
    }
}
