//! The explorer and the search, on positions of random games. Nothing is kept from one answer to the next.

use std::path::Path;
use std::time::Instant;

use tabiya_library::{Filter, Material, Name, Order, entry, explore, search};
use tabiya_pgn::Reader;
use tabiya_rules::Position;
use tabiya_store::{Access, Location, Store};

use crate::{Result, shelf, spread};

const OPENING_PLIES: usize = 20;
const DEEP_POSITIONS: usize = 100;

pub async fn measure(data: &Path, pgn: &Path) -> Result<()> {
    let (mut games, mut random) = (Reader::open(pgn)?, fastrand::Rng::with_seed(1));
    let (mut early, mut deep) = (Vec::new(), Vec::new());
    while let Some(game) = games.nth(random.usize(..400)) {
        let positions = Vec::from_iter(game?.main_line().positions());
        let (opening, rest) = positions.split_at(positions.len().min(OPENING_PLIES + 1));
        early.extend(random.choice(opening));
        deep.extend(random.choice(rest));
    }
    random.shuffle(&mut deep);
    deep.truncate(DEEP_POSITIONS);

    let store = Store::open(&Location::in_folder(data), Access::Tool).await?;
    let shelf = shelf(&store, "Masters").await?;
    let ask = move || -> Result<()> {
        let answer = |position: &Position| {
            let began = Instant::now();
            let tally = explore(&[(&shelf, Filter::default())], position, Order::Strongest)?;
            tally.examples.iter().try_for_each(|hit| entry(&shelf, hit.game).map(drop))?;
            Ok(began.elapsed().as_secs_f64() * 1000.0)
        };
        spread("Explorer, first ten moves", early.iter().map(answer).collect::<Result<_>>()?);
        spread("Explorer, deeper", deep.iter().map(answer).collect::<Result<_>>()?);
        for (what, filter) in [
            ("a player", Filter { player: Some(Name::new("Carlsen")), ..Filter::default() }),
            ("rook endings", Filter { material: Material::parse("R* v R*"), ..Filter::default() }),
        ] {
            let began = Instant::now();
            let found = search(&[(&shelf, filter)], Order::Newest, 25)?.total;
            println!("Search for {what}: {found} games in {:.0?}", began.elapsed());
        }
        Ok(())
    };
    tokio::task::spawn_blocking(ask).await??;
    store.close().await;
    Ok(())
}
