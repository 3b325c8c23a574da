//! What the store promises on its own. The server's tests cover the queries through their routes.

#![allow(clippy::unwrap_used)]

use sqlx::{AnyConnection, Connection, Executor};
use tabiya_store::*;
use tempfile::TempDir;

const ADA: UserId = UserId(1);
const BO: UserId = UserId(2);

fn place() -> (TempDir, Location) {
    let folder = TempDir::new().unwrap();
    let location = Location::in_folder(folder.path());
    (folder, location)
}

async fn tamper(location: &Location, sql: &'static str) {
    sqlx::any::install_default_drivers();
    let mut connection =
        AnyConnection::connect(&format!("sqlite:{}?mode=rwc", location.path().display()))
            .await
            .unwrap();
    connection.execute(sql).await.unwrap();
    connection.close().await.unwrap();
}

async fn refused_untouched(location: &Location) -> Error {
    let before = std::fs::read(location.path()).unwrap();
    let error = Store::open(location, Access::Server).await.err().unwrap();
    assert!(std::fs::read(location.path()).unwrap() == before);
    error
}

async fn with_games(location: &Location, ids: &[GameId]) -> Store {
    let store = Store::open(location, Access::Server).await.unwrap();
    for (id, name) in [(ADA, "Ada"), (BO, "Bo")] {
        store
            .add_user(NewUser { id, name, password_hash: None, guest: false, admin: false })
            .await
            .unwrap();
    }
    let seats = ByColor::default();
    let terms = Terms {
        variant: Variant::Standard,
        fen: None,
        clock: None,
        speed: Speed::Blitz,
        rated: true,
        prompt_start: false,
        seats,
    };
    for &id in ids {
        let game = GameRecord {
            id,
            people: ByColor::default(),
            terms: terms.clone(),
            created_at: 0,
            summary: None,
        };
        store.start_game(&game, Origin::Direct).await.unwrap();
    }
    store
}

fn ids() -> [GameId; 2] {
    ["game0001", "game0002"].map(|id| GameId::parse(id).unwrap())
}

async fn white_wins(store: &Store, game: GameId, number: u32) -> Result<Option<ByColor<i32>>> {
    let ten_points: Rate = |before, _, _| {
        ByColor::from_fn(|color| {
            let old = before[color].unwrap_or(Rating::NEW);
            Rating {
                rating: old.rating + if color == Color::White { 10.0 } else { -10.0 },
                games: old.games + 1,
                ..old
            }
        })
    };
    let (winner, cause) = (Some(Color::White), EndCause::Resignation);
    let summary = Summary {
        end: GameEnd { winner, cause, rating_change: None },
        plies: 0,
        fen: String::new(),
        ended_at: now(),
    };
    let users = ByColor { white: Some(ADA), black: Some(BO) };
    let finish = Finish { game, users, speed: Speed::Blitz, summary, rate: Some(ten_points) };
    store
        .append(
            game,
            number,
            &[Happening::Ended { winner, cause, ms: 0 }.into()],
            Some(Box::new(finish)),
        )
        .await
}

#[tokio::test]
async fn a_taken_number_fails_its_own_write_and_no_other() {
    let ((_folder, location), [one, other]) = (place(), ids());
    let store = with_games(&location, &[one, other]).await;
    let events = [Happening::Move { uci: "e2e4".into(), ms: 0 }.into()];
    let append = |game| store.append(game, 1, &events, None);
    assert!(matches!(
        tokio::join!(append(one), append(one), append(other)),
        (Ok(_), Err(Error::Conflict), Ok(_))
    ));
    assert_eq!(store.events(one).await.unwrap(), events);
}

#[tokio::test]
async fn results_that_commit_together_both_count_and_none_counts_twice() {
    let ((_folder, location), [one, other]) = (place(), ids());
    let store = with_games(&location, &[one, other]).await;
    let (first, second) = tokio::join!(white_wins(&store, one, 1), white_wins(&store, other, 1));
    assert_eq!([first.unwrap(), second.unwrap()], [Some(ByColor { white: 10, black: -10 }); 2]);
    assert!(matches!(white_wins(&store, one, 2).await, Err(Error::Conflict)));
    assert_eq!(store.rating(ADA, Speed::Blitz).await.unwrap().unwrap().points(), 1520);
    assert_eq!(
        (store.results(BO).await.unwrap().black.losses, store.events(one).await.unwrap().len()),
        (2, 1)
    );
}

#[tokio::test]
async fn a_game_against_a_deleted_account_still_ends() {
    let ((_folder, location), [game, _]) = (place(), ids());
    let store = with_games(&location, &[game]).await;
    store.delete_user(BO).await.unwrap();
    assert_eq!(white_wins(&store, game, 1).await.unwrap(), None);
    assert_eq!(store.unfinished_games().await.unwrap(), []);
}

#[tokio::test]
async fn one_server_at_a_time_but_tools_beside_it() {
    let folder = TempDir::new().unwrap();
    let location = Location::in_folder(&folder.path().join("new ?#%20 földer"));
    let server = Store::open(&location, Access::Server).await.unwrap();
    assert!(matches!(Store::open(&location, Access::Server).await, Err(Error::InUse(_))));
    Store::open(&location, Access::Tool).await.unwrap().close().await;
    server.close().await;
    assert!(location.path().metadata().unwrap().len() > 0);
    Store::open(&location, Access::Server).await.unwrap();
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    let (_folder, newer) = place();
    Store::open(&newer, Access::Server).await.unwrap().close().await;
    tamper(&newer, "INSERT INTO tabiya_migrations VALUES ('from the future', 0)").await;
    assert!(matches!(refused_untouched(&newer).await, Error::Newer(_)));

    let (_folder, foreign) = place();
    tamper(&foreign, "CREATE TABLE recipes (name TEXT)").await;
    assert!(matches!(refused_untouched(&foreign).await, Error::Foreign(_)));
    std::fs::write(foreign.path(), "1. e4 e5 ".repeat(100)).unwrap();
    assert!(matches!(refused_untouched(&foreign).await, Error::Foreign(_)));
}

#[tokio::test]
async fn a_migration_that_fails_leaves_nothing_behind() {
    let (_folder, location) = place();
    tamper(&location, "CREATE TABLE tabiya_migrations (name TEXT, applied_at BIGINT); CREATE TABLE ratings (x TEXT)").await;
    assert!(Store::open(&location, Access::Tool).await.is_err());
    tamper(&location, "DROP TABLE ratings").await;
    Store::open(&location, Access::Tool).await.unwrap();
}
