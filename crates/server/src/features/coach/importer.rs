//! Which of the players in a file is the one who imports it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::protocol::Color;

/// Each player with their number of games, the commonest first. Letter case makes no other player.
pub fn count_names<'a>(games: impl Iterator<Item = &'a [String; 2]>) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::<String, (usize, &String, u32)>::new();
    let distinct = |[white, black]: &'a [String; 2]| {
        [Some(white), Some(black).filter(|_| !is_same(white, black))].into_iter().flatten()
    };
    for (place, name) in games.flat_map(distinct).enumerate() {
        counts.entry(name.to_lowercase()).or_insert((place, name, 0)).2 += 1;
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|&(place, _, games)| (Reverse(games), place));
    counts.into_iter().map(|(_, name, games)| (name.clone(), games)).collect()
}

/// The only name that is in every game, unless another is the user's name here. That name alone proves
/// nothing: elsewhere it may be an opponent's.
pub fn guess(names: &[(String, u32)], games: usize, account: &str) -> Option<String> {
    let everywhere = Vec::from_iter(names.iter().filter(|&&(_, count)| count as usize >= games));
    let [(exporter, _)] = everywhere[..] else { return None };
    let has_rival = names.iter().any(|(name, _)| name != exporter && is_same(name, account));
    (!has_rival).then(|| exporter.clone())
}

/// The commonest names, and the user's own among them.
pub fn offered(mut names: Vec<(String, u32)>, account: &str) -> Vec<(String, u32)> {
    const MOST: usize = 8;
    let mut place = 0..;
    names.retain(|(name, _)| place.next() < Some(MOST) || is_same(name, account));
    names
}

/// None if both players or neither have the name. An exact match beats one in other letter case.
pub fn side_of(player: &str, names: &[String; 2]) -> Option<Color> {
    let only = |matches: [bool; 2]| match matches {
        [true, false] => Some(Color::White),
        [false, true] => Some(Color::Black),
        _ => None,
    };
    only(names.each_ref().map(|name| name == player))
        .or_else(|| only(names.each_ref().map(|name| is_same(name, player))))
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
