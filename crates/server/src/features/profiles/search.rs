//! Finding games by the opponent's name as the list shows it, which also covers the computer and deleted accounts.

use tabiya_store::{Cursor, GameFilter, GameRecord, UserId, name_key};

use super::{PAGE, page_of_records};
use crate::Result;
use crate::games::Games;
use crate::protocol::PlayerView;

const BATCH: u32 = 250;
/// One request looks no further than this many batches. The next page goes on from there.
const BATCHES: usize = 8;

/// Any part of a name, in any letter case.
pub struct NamePart(String);

impl NamePart {
    pub fn new(text: Option<String>) -> Self {
        let words: Vec<_> = text.iter().flat_map(|text| text.split_whitespace()).collect();
        Self(name_key(&words.join(" ")))
    }

    pub fn names_opponent(&self, record: &GameRecord, user: UserId) -> bool {
        record.color_of(user).is_some_and(|color| {
            name_key(&PlayerView::seated(record, !color).name.to_string()).contains(&self.0)
        })
    }
}

/// A page of the games that pass `filter` against such an opponent, and where the next page begins.
pub async fn find(
    games: &Games,
    viewer: Option<UserId>,
    user: UserId,
    filter: Option<GameFilter>,
    opponent: &NamePart,
) -> Result<(Vec<GameRecord>, Option<Cursor>)> {
    let is_shown = |record: &GameRecord| games.roster.may_see_game(viewer, record);
    if opponent.0.is_empty() {
        let page = page_of_records(games, user, filter).await?;
        if page.0.iter().all(is_shown) {
            return Ok(page);
        }
    }
    let Some(mut filter) = filter else { return Ok((Vec::new(), None)) };
    let mut found = Vec::new();
    for _ in 0..BATCHES {
        let batch = games.store.past_games(user, filter, BATCH).await?;
        filter.before = batch.get(BATCH as usize - 1).and_then(Cursor::at);
        found.extend(
            batch.into_iter().filter(|it| opponent.names_opponent(it, user) && is_shown(it)),
        );
        if found.len() > PAGE {
            found.truncate(PAGE);
            filter.before = found.last().and_then(Cursor::at);
            break;
        }
        if filter.before.is_none() {
            break;
        }
    }
    Ok((found, filter.before))
}
