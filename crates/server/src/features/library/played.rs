//! Games that are kept elsewhere on the server. They are read afresh, so that names go with their accounts.

use std::sync::Arc;

use tabiya_library::Entry;
use tabiya_pgn::{Game, GameResult, Line, Reader};
use tabiya_store::{Color, GameFilter, GameRecord, Provenance, ReviewedGame, UserId, Variant};

use super::Library;
use super::holdings::{GameRef, Holding, Origin};
use crate::Result;
use crate::games::{self, setup};
use crate::platform::{Party, limits};

const NOTED_AT_ONCE: usize = 64;

/// The games played here by one user, or by anybody. Each question checks who may see which.
pub async fn here(library: &Library, who: Party, user: Option<UserId>) -> Result<Holding> {
    let key = format!("here {user:?} {}", library.store.played_stamp(user).await?);
    if let Some(known) = library.gathered.find(&key) {
        return Ok(known);
    }
    let most = limits::LIBRARY_PLAYED_GAMES;
    let mut records = match user {
        Some(user) => library.store.past_games(user, GameFilter::default(), most).await?,
        None => library.store.latest_games(most).await?,
    };
    records.retain(|it| {
        it.summary
            .as_ref()
            .is_some_and(|it| it.plies > 0 && it.end.result_for(Color::White).is_some())
    });
    let ids = Vec::from_iter(records.iter().map(|record| record.id));
    let mut moves = library.store.noted_moves(&ids).await?;
    for some in
        Vec::from_iter(ids.into_iter().filter(|id| !moves.contains_key(id))).chunks(NOTED_AT_ONCE)
    {
        let mut new = Vec::new();
        for &id in some {
            match games::load(&library.games, id).await {
                Ok((_, play)) => {
                    let record = play.game.record();
                    let ucis = record.moves().iter().map(|&mv| record.start().uci(mv).to_string());
                    new.push((id, Vec::from_iter(ucis).join(" ")));
                }
                // One damaged game must not hide the others.
                Err(problem) if problem.is_conflict() => {}
                Err(problem) => return Err(problem),
            }
        }
        library.store.note_moves(&new).await?;
        moves.extend(new);
    }

    let pack = move |record: &GameRecord| {
        let mut game =
            replay(record.terms.variant, record.terms.fen.as_deref(), moves.get(&record.id)?)?;
        games::describe_pgn(&mut game, record, record.summary.as_ref().map(|summary| summary.end));
        let origin = Origin {
            game: GameRef::Played(record.id),
            side: user.and_then(|user| record.color_of(user)).map(Into::into),
            people: record.players(),
            speed: Some(record.terms.speed),
            rated: Some(record.terms.rated),
        };
        Some((origin, Entry::bare(&game)))
    };
    let cache = Arc::clone(&library.gathered);
    library
        .compute(who, move || cache.keep(key, records.iter().rev().filter_map(pack).collect()))
        .await
}

/// The games from elsewhere that the user has brought to the coach.
pub async fn brought(library: &Library, user: UserId) -> Result<Holding> {
    let key = format!("brought {user:?} {:?}", library.store.brought_stamp(user).await?);
    if let Some(known) = library.gathered.find(&key) {
        return Ok(known);
    }
    let (games, cache) = (library.store.brought_games(user).await?, Arc::clone(&library.gathered));
    let pack = |(id, game): (_, ReviewedGame)| {
        let origin = Origin { side: game.side.map(Into::into), ..Origin::of(GameRef::Brought(id)) };
        Some((origin, Entry::bare(&imported(&game)?)))
    };
    library
        .compute(user, move || cache.keep(key, games.into_iter().filter_map(pack).collect()))
        .await
}

/// None for a game that was played here.
pub fn imported(reviewed: &ReviewedGame) -> Option<Game> {
    let Provenance::Imported(tags) = &reviewed.provenance else { return None };
    if let Some(pgn) = &reviewed.pgn {
        return Reader::new(pgn.as_bytes()).next()?.ok();
    }
    let mut game = replay(reviewed.variant, Some(&reviewed.fen), &reviewed.moves)?;
    tags.iter().for_each(|(name, value)| game.tags_mut().set(name, value));
    game.set_result(GameResult::from_marker(&reviewed.result)?);
    Some(game)
}

fn replay(variant: Variant, fen: Option<&str>, moves: &str) -> Option<Game> {
    let mut line = Line::new(setup::start_position(variant, fen).ok()?);
    for uci in moves.split_whitespace() {
        line.push(line.end().parse_uci(uci).ok()?).ok()?;
    }
    Some(line.into())
}
