//! How long a live game's move takes to be committed, while games are imported into the same database.

use std::path::Path;
use std::time::{Duration, Instant};

use tabiya_store::{
    Access, ByColor, EventKind, GameId, GameRecord, Location, Policy, Source, Speed, Store, Terms,
    Variant,
};
use tokio::time::sleep;

use crate::{Result, import, importer, spread};

const BETWEEN_MOVES: Duration = Duration::from_millis(10);

pub async fn measure(data: &Path, pgn: &Path) -> Result<()> {
    let store = Store::open(&Location::in_folder(data), Access::Server).await?;
    let idle = async {
        sleep(Duration::from_secs(3)).await;
        Ok(())
    };
    spread("A move, with no import", play_during(&store, "idle0000", idle).await?);
    let upload = async { import(&store, pgn, "Uploaded").await.map(drop) };
    spread("A move, while the server imports", play_during(&store, "server00", upload).await?);
    let mut command = importer(data, pgn)?;
    let beside =
        async { Ok(tokio::task::spawn_blocking(move || command.output()).await?.map(drop)?) };
    spread("A move, while another process imports", play_during(&store, "process0", beside).await?);
    store.close().await;
    Ok(())
}

async fn play_during(
    store: &Store,
    id: &str,
    work: impl Future<Output = Result<()>>,
) -> Result<Vec<f64>> {
    let terms = Terms {
        variant: Variant::Standard,
        fen: None,
        clock: None,
        speed: Speed::Blitz,
        rated: false,
        seats: ByColor::default(),
        source: Source::Lobby,
        policy: Policy::default(),
        computer_options: Default::default(),
    };
    let id = GameId::parse(id).ok_or("no id")?;
    let game = GameRecord {
        id,
        people: ByColor::default(),
        departed: ByColor::default(),
        terms,
        created_at: 0,
        summary: None,
    };
    store.start_game(&game, &[], None, Vec::new()).await?;
    let mut times = Vec::new();
    let play = async {
        loop {
            sleep(BETWEEN_MOVES).await;
            let event = EventKind::Move { uci: "e2e4".into(), ms: 0 }.into();
            let (began, number) = (Instant::now(), times.len() as u32 + 1);
            if let Err(error) = store.append(id, number, &[event], None, Vec::new()).await {
                return error;
            }
            times.push(began.elapsed().as_secs_f64() * 1000.0);
        }
    };
    tokio::select! {
        done = work => done?,
        error = play => return Err(error.into()),
    }
    Ok(times)
}
