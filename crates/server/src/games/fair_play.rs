//! Refuses the engine's help with a rated game, without letting such a game take a position away from others.
//!
//! Two players can steer a rated game to any position. So its position is refused only if it is the game's own: not
//! a common one, not analysed here before the game began, and not one that the asker had first.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use tabiya_coach::common::is_common;
use tabiya_rules::Position;
use tabiya_store::{GameId, GameRecord, UserId, now};

use super::Games;
use crate::games::Play;
use crate::{Result, lock};

/// Up to here a position may be opening theory that anyone is studying.
const OPENING_PLIES: usize = 12;
/// At least so many analysed positions are remembered, and at most twice as many.
const REMEMBERED: usize = 50_000;

/// A position's pieces and turn, so that dropping a castling right from a FEN does not get round the refusal.
type Key = u64;

#[derive(Default)]
pub struct FairPlay {
    hasher: RandomState,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The rated games that stand in each position.
    guards: HashMap<Key, Vec<Guard>>,
    /// Since when each game against the computer has stood in its position.
    arrivals: HashMap<GameId, i64>,
    /// When each position was first analysed: the recent ones, and those before them.
    analysed: [HashMap<Key, i64>; 2],
}

struct Guard {
    game: GameId,
    began: i64,
    arrived: i64,
}

/// Keeps [`FairPlay`] told of one game's position, until it is dropped.
pub struct PositionWatch {
    games: Games,
    game: GameId,
    key: Option<Key>,
}

/// For a position that `user` names now.
pub fn allow_analysis(games: &Games, user: Option<UserId>, position: &Position) -> Result<()> {
    user.map_or(Ok(()), |user| allow_user(games, user))?;
    games.fair_play.allow_positions([*position], i64::MAX)
}

/// For the position of the user's own game against the computer, and any that they ask about from there.
pub fn allow_help(games: &Games, user: UserId, game: GameId, positions: &[Position]) -> Result<()> {
    allow_user(games, user)?;
    let arrived = lock(&games.fair_play.state).arrivals.get(&game).copied();
    games.fair_play.allow_positions(positions.iter().copied(), arrived.unwrap_or(i64::MAX))
}

fn allow_user(games: &Games, user: UserId) -> Result<()> {
    // A game against the computer may lie unfinished for weeks, so it guards only its own position.
    let mut strict = games.of(user);
    strict.retain(|game| !game.terms.policy.engine_help && !game.terms.has_computer());
    require!(strict.iter().all(|game| !game.terms.rated), Forbidden, "help-during-rated-game");
    require!(strict.is_empty(), Forbidden, "help-during-game");
    Ok(())
}

impl FairPlay {
    /// For positions that the asker has had since the time `held_since`.
    pub fn allow_positions(
        &self,
        positions: impl IntoIterator<Item = Position>,
        held_since: i64,
    ) -> Result<()> {
        for position in positions {
            let key = self.key(&position);
            let is_guarded = lock(&self.state).is_guarded(key, held_since);
            require!(!is_guarded || is_common(&position), Forbidden, "help-position-in-play");
            lock(&self.state).note_analysed(key);
        }
        Ok(())
    }

    fn key(&self, position: &Position) -> Key {
        self.hasher.hash_one((position.board(), position.turn()))
    }
}

impl State {
    fn is_guarded(&self, key: Key, held_since: i64) -> bool {
        let analysed = self.first_analysed(key).unwrap_or(i64::MAX);
        let mut guards = self.guards.get(&key).into_iter().flatten();
        guards.any(|guard| guard.arrived <= held_since && guard.began <= analysed)
    }

    fn first_analysed(&self, key: Key) -> Option<i64> {
        self.analysed.iter().find_map(|times| times.get(&key).copied())
    }

    fn note_analysed(&mut self, key: Key) {
        let first = self.first_analysed(key).unwrap_or_else(now);
        let [recent, older] = &mut self.analysed;
        if recent.len() >= REMEMBERED {
            *older = std::mem::take(recent);
        }
        recent.insert(key, first);
    }
}

impl PositionWatch {
    pub fn new(games: Games, game: GameId) -> Self {
        Self { games, game, key: None }
    }

    pub fn follow(&mut self, record: &GameRecord, play: &Play) {
        let is_secret = !record.terms.policy.engine_help && play.game.plies() > OPENING_PLIES;
        let matters = play.end.is_none() && (is_secret || record.terms.has_computer());
        let key = matters.then(|| self.games.fair_play.key(play.game.position()));
        if key == self.key {
            return;
        }
        self.leave();
        self.key = key;
        let (game, mut state) = (self.game, lock(&self.games.fair_play.state));
        match key {
            Some(key) if is_secret => {
                let guard = Guard { game, began: record.created_at, arrived: now() };
                state.guards.entry(key).or_default().push(guard);
            }
            Some(_) => _ = state.arrivals.insert(game, now()),
            None => {}
        }
    }

    fn leave(&mut self) {
        let Some(key) = self.key.take() else { return };
        let mut state = lock(&self.games.fair_play.state);
        state.arrivals.remove(&self.game);
        let mut guards = state.guards.remove(&key).unwrap_or_default();
        // One only, since the game's next actor may have begun already.
        guards.iter().position(|guard| guard.game == self.game).map(|own| guards.remove(own));
        if !guards.is_empty() {
            state.guards.insert(key, guards);
        }
    }
}

impl Drop for PositionWatch {
    fn drop(&mut self) {
        self.leave();
    }
}
