//! Times the queries behind a profile page with a thousand stored games and with a million.
//!
//! `cargo bench -p tabiya-store --bench profile`

use std::error::Error;
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tabiya_store::{Access, GameFilter, Location, NewUser, Speed, Store, UserId};

const ADA: UserId = UserId(1);

/// Every game is Ada's, which is the worst case for her profile.
const FILL: &str = r#"BEGIN;
    CREATE TEMP TABLE n AS WITH RECURSIVE c (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < GAMES) SELECT i FROM c;
    INSERT INTO games SELECT printf('%08d', i), 1, NULL,
        '{"variant":"standard","speed":"blitz","rated":true,"promptStart":true,"seats":{
            "white":{"provisional":false,"autoClaim":true},"black":{"provisional":false,"autoClaim":true}}}',
        i, '{"end":{"cause":"agreement"},"plies":80,"fen":"","endedAt":' || i || '}' FROM n;
    INSERT INTO player_games SELECT 1, i, printf('%08d', i), NULL, 'white', 'draw', 'blitz', 1 FROM n;
    INSERT INTO rating_history SELECT 1, 'blitz', i, 1500, i FROM n;
    INSERT INTO ratings VALUES (1, 'blitz', 1500, 45, 0.06, 1, GAMES, 0);
    INSERT INTO results VALUES (1, 'white', 'draw', GAMES);
    COMMIT"#;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let (few, many) = (median_time(1000).await?, median_time(1_000_000).await?);
    println!(
        "1,000 games: {few:.2?}; 1,000,000 games: {many:.2?}; ratio {:.2}",
        many.div_duration_f64(few)
    );
    Ok(())
}

async fn median_time(games: u32) -> Result<Duration, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let location = Location::in_folder(folder.path());
    let store = Store::open(&location, Access::Server).await?;
    store
        .add_user(NewUser { id: ADA, name: "Ada", password_hash: None, guest: false, admin: false })
        .await?;
    let mut connection = AnyConnection::connect(&format!("sqlite:{}", location)).await?;
    connection.execute(AssertSqlSafe(FILL.replace("GAMES", &games.to_string()))).await?;
    connection.close().await?;

    let mut times = Vec::new();
    for _ in 0..201 {
        let started = Instant::now();
        store.user_named("ada").await?;
        store.ratings(ADA).await?;
        store.results(ADA).await?;
        assert_eq!(store.rating_history(ADA, Speed::Blitz, 500).await?.len(), 500);
        assert_eq!(store.past_games(ADA, GameFilter::default(), 21).await?.len(), 21);
        times.push(started.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}
