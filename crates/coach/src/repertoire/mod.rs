//! What one side means to play. The chapters' trees become one graph of positions, so transpositions count.

mod forecast;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use tabiya_pgn::{Game, Glyph, Line, Step};
use tabiya_rules::{Color, Move, Position, PositionId, Record};

pub use self::forecast::{Forecast, Hole, Opponents};

/// With one of these, a move of one's own is a warning and no part of the repertoire.
const WARNINGS: [Glyph; 3] = [Glyph::MISTAKE, Glyph::BLUNDER, Glyph::DUBIOUS];

pub struct Repertoire {
    pub color: Color,
    nodes: HashMap<PositionId, Node>,
    /// Of each chapter.
    starts: Vec<Position>,
    /// Every move of the chapters, with the index of the one before it.
    trail: Vec<(Option<usize>, Move)>,
}

pub struct Node {
    pub position: Position,
    /// The first that goes on from here, or else one that gets here.
    pub chapter: usize,
    /// The main one first.
    pub branches: Vec<Branch>,
    /// The move of that chapter that leads here, in the trail.
    arrival: Option<usize>,
}

pub struct Branch {
    pub mv: Move,
    pub comment: String,
}

impl Repertoire {
    pub fn new(color: Color) -> Self {
        Self { color, nodes: HashMap::new(), starts: Vec::new(), trail: Vec::new() }
    }

    pub fn add_chapter(&mut self, game: &Game) {
        self.starts.push(*game.start());
        self.visit(*game.start(), None);
        self.add_line(game.main_line(), None);
    }

    /// How many half-moves it was made of.
    pub fn size(&self) -> usize {
        self.trail.len()
    }

    pub fn node(&self, id: PositionId) -> Option<&Node> {
        self.nodes.get(&id)
    }

    /// A position in which it has a move of its own.
    pub fn card(&self, id: PositionId) -> Option<&Node> {
        self.node(id).filter(|it| it.position.turn() == self.color && !it.branches.is_empty())
    }

    /// The last position of a game that the repertoire knows, and how many half-moves came before it.
    pub fn last_known(&self, game: &Record) -> Option<(usize, &Node)> {
        let known = |(ply, position): (usize, Position)| Some((ply, self.node(position.id())?));
        game.positions().enumerate().filter_map(known).last()
    }

    /// The way to a node in its chapter.
    pub fn record(&self, node: &Node) -> Record {
        let mut record = Record::new(self.starts[node.chapter]);
        self.way_to(node).try_for_each(|at| record.play(self.trail[at].1)).unwrap_or_default();
        record
    }

    /// As [`Self::record`], for an edit of the chapter.
    pub fn path(&self, node: &Node) -> Vec<Step> {
        let step = |at: usize| {
            let own = self.trail[at];
            let is_twin = |other: &usize| self.trail[*other] == own;
            let twin = (own.0.unwrap_or(at)..at).filter(is_twin).count();
            Step { uci: Some(self.starts[node.chapter].uci(own.1)), twin }
        };
        self.way_to(node).map(step).collect()
    }

    fn way_to(&self, node: &Node) -> impl Iterator<Item = usize> {
        Vec::from_iter(std::iter::successors(node.arrival, |&at| self.trail[at].0))
            .into_iter()
            .rev()
    }

    fn add_line(&mut self, line: &Line, mut arrival: Option<usize>) {
        for (before, ply) in line.positions().zip(line.plies()) {
            let is_warning = before.turn() == self.color
                && ply.notes().glyphs().iter().any(|glyph| WARNINGS.contains(glyph));
            let mv = ply.mv().filter(|_| !is_warning);
            let next = mv.map(|mv| self.add_move(before, arrival, mv, ply.notes().text()));
            ply.variations().iter().for_each(|variation| self.add_line(variation, arrival));
            if next.is_none() {
                return;
            }
            arrival = next;
        }
    }

    fn add_move(
        &mut self,
        before: Position,
        arrival: Option<usize>,
        mv: Move,
        comment: String,
    ) -> usize {
        let branches = &mut self.visit(before, arrival).branches;
        match branches.iter_mut().find(|branch| branch.mv == mv) {
            Some(known) if known.comment.is_empty() => known.comment = comment,
            Some(_) => {}
            None => branches.push(Branch { mv, comment }),
        }
        let at = self.trail.len();
        self.trail.push((arrival, mv));
        self.visit(before.after_unchecked(mv), Some(at));
        at
    }

    fn visit(&mut self, position: Position, arrival: Option<usize>) -> &mut Node {
        let chapter = self.starts.len() - 1;
        let here = || Node { position, chapter, branches: Vec::new(), arrival };
        let node = self.nodes.entry(position.id()).or_insert_with(here);
        if node.branches.is_empty() {
            *node = here();
        }
        node
    }
}
