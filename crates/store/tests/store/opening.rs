//! Locations, locks and migrations.

use std::io::{Read, Write};
use std::net::TcpListener;

use futures_util::future::join_all;
use tabiya_store::{Access, Error, Location, Store};
use tempfile::TempDir;

use crate::place::{Place, places, shared_place};
use crate::postgres::psql;

fn contents(place: &Place) -> Vec<u8> {
    let catalogue = "SELECT relname, xmin, pg_relation_size(oid) FROM pg_class
        WHERE relnamespace = 'public'::regnamespace ORDER BY relname";
    place
        .location
        .file()
        .map_or_else(|| psql(&place.url, catalogue).into(), |file| std::fs::read(file).unwrap())
}

async fn refused_untouched(place: &Place) -> Error {
    let before = contents(place);
    let error = Store::open(&place.location, Access::Server).await.err().unwrap();
    assert!(contents(place) == before);
    error
}

#[tokio::test]
async fn one_server_at_a_time_on_a_file_but_tools_beside_it() {
    let folder = TempDir::new().unwrap();
    let location = Location::in_folder(&folder.path().join("new ?#%20 földer"));
    let server = Store::open(&location, Access::Server).await.unwrap();
    assert!(matches!(Store::open(&location, Access::Server).await, Err(Error::InUse(_))));
    Store::open(&location, Access::Tool).await.unwrap().close().await;
    server.close().await;
    assert!(location.file().unwrap().metadata().unwrap().len() > 0);
    Store::open(&location, Access::Server).await.unwrap();
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    for place in places() {
        place.open().await.close().await;
        // A migration of ours is missing too, and must not be made up for.
        place
            .tamper(
                "DROP TABLE bots; UPDATE tabiya_migrations SET name = 'later' WHERE name = 'bots'",
            )
            .await;
        assert!(matches!(refused_untouched(&place).await, Error::Newer(_)));
    }
}

#[tokio::test]
async fn a_foreign_database_is_refused_untouched() {
    for place in places() {
        place.tamper("CREATE TABLE recipes (name TEXT)").await;
        assert!(matches!(refused_untouched(&place).await, Error::Foreign(_)));
        if let Some(file) = place.location.file() {
            std::fs::write(file, "1. e4 e5 ".repeat(100)).unwrap();
            assert!(matches!(refused_untouched(&place).await, Error::Foreign(_)));
        }
    }
}

#[tokio::test]
async fn a_migration_that_fails_leaves_nothing_behind() {
    for place in places() {
        place.tamper("CREATE TABLE tabiya_migrations (name TEXT, applied_at BIGINT); CREATE TABLE ratings (x TEXT)").await;
        assert!(Store::open(&place.location, Access::Tool).await.is_err());
        place.tamper("DROP TABLE ratings").await;
        Store::open(&place.location, Access::Tool).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn servers_that_start_together_migrate_once() {
    let place = shared_place().expect("PostgreSQL is running");
    join_all((0..6).map(|_| place.open())).await;
    assert_eq!(psql(&place.url, "SELECT COUNT(*) FROM settings"), "1");
}

#[tokio::test]
async fn no_password_is_ever_shown() {
    for url in [
        "postgres://ada:hunter2@127.0.0.1/chess",
        "postgresql://127.0.0.1/chess?password=hunter2",
        "postgres://ada:12/hunter2@127.0.0.1/chess",
        "postgres://ada:12?hunter2@127.0.0.1/chess",
        "postgres://ada:12#hunter2@127.0.0.1/chess",
        "postgres://ada:hunter2/@127.0.0.1/chess",
        "postgres://127.0.0.1/chess?sslmode=hunter2",
        "postgres://127.0.0.1/chess?sslpassword=hunter2",
        "mysql://ada:hunter2@127.0.0.1/chess",
    ] {
        let shown = match Location::from_url(url) {
            Ok(location) => format!("{location} {location:?}"),
            Err(error) => format!("{error} {error:?}"),
        };
        assert!(!shown.contains("hunter2"), "{shown}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_wrong_password_is_not_shown() {
    let place = shared_place().expect("PostgreSQL is running");
    let (_, address) = place.url.split_once('@').unwrap();
    let wrong = Location::from_url(&format!("postgres://tabiya:hunter2@{address}")).unwrap();
    let said = Store::open(&wrong, Access::Server).await.err().unwrap().to_string();
    assert!(said.contains("authentication failed") && !said.contains("hunter2"), "{said}");
}

#[tokio::test]
async fn a_pgbouncer_that_refuses_the_driver_is_told_how_to_accept_it() {
    let pooler = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://ada@{}/chess?sslmode=disable", pooler.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut line, _) = pooler.accept().unwrap();
        assert!(line.read(&mut [0; 1024]).unwrap() > 0);
        let fields = b"SFATAL\0C08P01\0Munsupported startup parameter: extra_float_digits\0\0";
        let length = (fields.len() as u32 + 4).to_be_bytes();
        line.write_all(&[b"E", &length[..], fields].concat()).unwrap();
    });
    let location = Location::from_url(&url).unwrap();
    let said = Store::open(&location, Access::Server).await.err().unwrap().to_string();
    assert!(said.contains("`ignore_startup_parameters = extra_float_digits`"), "{said}");
}
