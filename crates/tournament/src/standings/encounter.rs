//! The direct encounter: a little tournament among those who are level.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Crosstable, Entry, Player, Points, StartNumber, System};

/// Each player's place among `players`, from 1, or all 0 if their games part nobody.
pub fn places(table: &Crosstable, players: &[&Player]) -> Vec<usize> {
    let groups = part(table, players.to_vec());
    let mut places = BTreeMap::new();
    for group in &groups {
        let place = if groups.len() == 1 { 0 } else { places.len() + 1 };
        places.extend(group.iter().map(|player| (player.number, place)));
    }
    players.iter().map(|player| places[&player.number]).collect()
}

/// Groups of players who stay level, best first. Each is tried again by its own games.
fn part<'a>(table: &Crosstable, players: Vec<&'a Player>) -> Vec<Vec<&'a Player>> {
    let mut tallies: Vec<Tally<'_>> =
        players.iter().map(|player| Tally::of(table, player, &players)).collect();
    tallies.sort_by_key(|tally| Reverse(tally.points));
    let groups: Vec<&[Tally<'_>]> = if tallies.iter().all(|tally| tally.most == tally.points) {
        tallies.chunk_by(|a, b| a.points == b.points).collect()
    } else {
        // Where some have not met, only those are placed whom no missing result could catch.
        let is_clear =
            |&at: &usize| tallies[at + 1..].iter().all(|other| other.most < tallies[at].points);
        let (clear, rest) = tallies.split_at((0..tallies.len() - 1).take_while(is_clear).count());
        clear.chunks(1).chain([rest]).collect()
    };
    if groups.len() < 2 {
        return vec![players];
    }
    groups
        .into_iter()
        .flat_map(|group| part(table, group.iter().map(|it| it.player).collect()))
        .collect()
}

struct Tally<'a> {
    player: &'a Player,
    points: Points,
    /// With a win against each of the others that it has not met.
    most: Points,
}

impl<'a> Tally<'a> {
    fn of(table: &Crosstable, player: &'a Player, rivals: &[&Player]) -> Tally<'a> {
        let is_round_robin = table.system == System::RoundRobin;
        let mut results = BTreeMap::<StartNumber, Vec<Points>>::new();
        for entry in player
            .entries
            .iter()
            .flatten()
            .filter(|it| is_round_robin || matches!(it, Entry::Game { .. }))
        {
            if let Some(rival) =
                entry.opponent().filter(|&it| rivals.iter().any(|rival| rival.number == it))
            {
                results.entry(rival).or_default().push(entry.points(&table.scoring));
            }
        }
        let average =
            |games: &Vec<Points>| games.iter().copied().sum::<Points>().divided_by(games.len());
        let points: Points = results.values().map(average).sum();
        let missing =
            if is_round_robin { 0 } else { (rivals.len() - 1).saturating_sub(results.len()) };
        Tally { player, points, most: points + table.scoring.win.times(Points::whole(missing)) }
    }
}
