//! The work that the first release kept in a browser, as `practice.1`.

use serde::Deserialize;
use tabiya_pgn::{Game, Glyph, Line, Notes, Step};
use tabiya_rules::Position;

use super::MOST_PLIES;
use super::board::{Board, moves_of};
use super::line::PASS;
use crate::protocol::{
    ByColor, ClockTerms, Color, Ending, PracticeClocks, PracticeEnd, Problem, Variant,
};

/// As deep as the PGN reader goes.
const MOST_NESTING: usize = 255;
/// A few more than the reader takes. Setting a tag searches those before it.
const MOST_TAGS: usize = 512;

#[derive(Deserialize)]
pub(super) struct Work {
    study: Study,
    /// The index of the node on the board.
    at: usize,
    orientation: Color,
    clocks: Option<Clocks>,
    ended: Option<Ended>,
}

#[derive(Deserialize)]
struct Study {
    variant: Variant,
    tags: Vec<(String, String)>,
    nodes: Vec<StudyNode>,
}

#[derive(Deserialize)]
struct StudyNode {
    parent: Option<usize>,
    uci: String,
    position: NodePosition,
    preface: String,
    comment: String,
    commands: String,
    glyphs: Vec<String>,
}

#[derive(Deserialize)]
struct NodePosition {
    fen: String,
}

#[derive(Deserialize)]
struct Clocks {
    #[serde(flatten)]
    terms: ClockTerms,
    left: ByColor<f64>,
    running: Option<Color>,
    since: f64,
}

#[derive(Deserialize)]
struct Ended {
    #[serde(flatten)]
    ending: Ending,
    at: usize,
}

pub(super) fn board(id: String, work: Work) -> Result<Board, Problem> {
    let Work { study, at, orientation, clocks, ended } = work;
    require!(study.tags.len() <= MOST_TAGS, Invalid, "board-too-many-tags", limit = MOST_TAGS);
    let tree = Tree::new(&study.nodes)?;
    let root = &study.nodes[0];
    let start = Position::from_fen(&root.position.fen, study.variant.into())?;
    let mut main_line = tree.line(start, tree.next(0), 0)?;
    annotate(main_line.intro_mut(), root);
    let mut game = Game::from(main_line);
    study.tags.iter().for_each(|(name, value)| game.tags_mut().set(name, value));

    let mut board = Board::new(id, game);
    let main_moves = moves_of(&board.shown);
    let last = std::iter::successors(Some(at), |&index| tree.next(index)).last().unwrap_or(at);
    board.session.clocks = clocks.map(|Clocks { terms, left, running, since }| {
        let line = moves_of(&tree.path(last));
        PracticeClocks { terms, left, running, since, line, earned: Vec::new() }
    });
    board.session.ended = ended.map(|Ended { ending, at }| {
        let line = moves_of(&tree.path(at));
        PracticeEnd { ending, is_result: line == main_moves, line }
    });
    Ok(Board { shown: tree.path(at), orientation, ..board })
}

struct Tree<'a> {
    nodes: &'a [StudyNode],
    children: Vec<Vec<usize>>,
}

impl<'a> Tree<'a> {
    fn new(nodes: &'a [StudyNode]) -> Result<Self, Problem> {
        let fits = (1..=MOST_PLIES + 1).contains(&nodes.len());
        require!(fits, Invalid, "board-tree-size", limit = MOST_PLIES);
        let mut children = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate().skip(1) {
            let parent = node.parent.filter(|&parent| parent < index);
            children[parent.ok_or(problem!(Invalid, "board-tree-order"))?].push(index);
        }
        Ok(Tree { nodes, children })
    }

    fn next(&self, index: usize) -> Option<usize> {
        self.children.get(index)?.first().copied()
    }

    fn path(&self, mut index: usize) -> Vec<Step> {
        let mut path = Vec::new();
        while let Some(node) = self.nodes.get(index).filter(|_| index > 0) {
            let parent = node.parent.unwrap_or(0);
            let earlier = self.children[parent].iter().take_while(|&&other| other != index);
            let twin = earlier.filter(|&&other| self.nodes[other].uci == node.uci).count();
            path.extend(Step::parse(&node.uci).map(|step| Step { twin, ..step }));
            index = parent;
        }
        path.reverse();
        path
    }

    /// The other moves that could replace this one, if it is the main one.
    fn alternatives(&self, index: usize) -> &[usize] {
        let siblings = self.nodes[index].parent.map_or(&[][..], |parent| &self.children[parent]);
        siblings.strip_prefix(&[index]).unwrap_or_default()
    }

    fn line(&self, start: Position, first: Option<usize>, nesting: usize) -> Result<Line, Problem> {
        if nesting > MOST_NESTING {
            return Err(tabiya_pgn::LineError::TooDeep.into());
        }
        let mut line = Line::new(start);
        for (ply, index) in std::iter::successors(first, |&index| self.next(index)).enumerate() {
            let (before, node) = (*line.end(), &self.nodes[index]);
            line.last_notes_mut().add_comment(&node.preface);
            match node.uci.as_str() {
                PASS => line.push_pass(),
                uci => line.push(before.parse_uci(uci)?),
            }?;
            annotate(line.last_notes_mut(), node);
            for &other in self.alternatives(index) {
                let variation = self.line(before, Some(other), nesting + 1)?;
                line.add_variation(ply, variation)?;
            }
        }
        Ok(line)
    }
}

fn annotate(notes: &mut Notes, node: &StudyNode) {
    let numbered = |text: &str| text.strip_prefix('$')?.parse().ok().map(Glyph);
    let glyphs =
        node.glyphs.iter().filter_map(|it| Glyph::from_symbol(it).or_else(|| numbered(it)));
    glyphs.for_each(|glyph| notes.add_glyph(glyph));
    notes.add_comment(format!("{} {}", node.comment, node.commands));
}
