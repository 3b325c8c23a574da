//! Joining two annotated copies of a game.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Line;
use crate::Game;

impl Game {
    /// Adds the tags, notes and variations that only `other` has. Where its main line parts from
    /// this one, it becomes a variation. Nothing here is lost, and merging again changes nothing.
    pub fn merge(&mut self, other: Game) {
        for (name, value) in other.tags.iter() {
            if self.tags.get(name).is_none_or(|known| known.chars().all(|it| "?.".contains(it))) {
                self.tags.set(name, value);
            }
        }
        self.main_line.merge(other.main_line);
    }
}

impl Line {
    /// As [`Game::merge`]. A line from another position is left out.
    pub fn merge(&mut self, mut other: Line) {
        if other.start != self.start {
            return;
        }
        self.intro.merge(&other.intro);
        let shared = self.plies.iter().zip(&other.plies).take_while(|(a, b)| a.mv == b.mv).count();
        let mut rest = other.split_off(shared);
        for (index, ply) in other.plies.into_iter().enumerate() {
            if let Some(extras) = ply.extras {
                self.plies[index].extras_mut().notes.merge(&extras.notes);
                self.merge_variations(index, extras.variations);
            }
        }
        if shared == self.plies.len() {
            self.end = rest.end;
            self.plies.append(&mut rest.plies);
        } else if let Some(first) = rest.plies.first_mut() {
            let alternatives = first.take_variations();
            self.merge_variations(shared, [rest].into_iter().chain(alternatives));
        }
    }

    fn merge_variations(&mut self, index: usize, lines: impl IntoIterator<Item = Line>) {
        let own = &mut self.plies[index].extras_mut().variations;
        let first_move = |line: &Line| line.plies.first().map(|ply| ply.mv);
        let mut places: HashMap<_, _> = own.iter().map(first_move).zip(0..).collect();
        for line in lines {
            match places.entry(first_move(&line)) {
                Entry::Occupied(place) => own[*place.get()].merge(line),
                Entry::Vacant(place) => {
                    place.insert(own.len());
                    own.push(line);
                }
            }
        }
    }
}
