//! From the board's tree to PGN.

use tabiya_pgn::{Game, Glyph, Line, Notes};
use tabiya_rules::Position;

use super::MOST_PLIES;
use super::line::{PASS, invalid, start};
use crate::protocol::{Problem, Study, StudyNode};

/// As deep as the PGN reader goes, so whatever was imported can be exported.
const MOST_NESTING: usize = 255;
/// A few more than the reader takes. Setting a tag searches those before it.
const MOST_TAGS: usize = 512;

pub(super) fn export(study: &Study) -> Result<String, Problem> {
    if study.tags.len() > MOST_TAGS {
        return Err(invalid(format!("A game may have at most {MOST_TAGS} tags.")));
    }
    let tree = Tree::new(&study.nodes)?;
    let root = &study.nodes[0];
    let mut main_line = tree.line(start(&root.position.fen, study.variant)?, tree.next(0), 0)?;
    annotate(main_line.intro_mut(), root);
    let outcome = main_line.record().ok().and_then(|record| record.outcome());
    let mut game = Game::from(main_line);
    study.tags.iter().for_each(|(name, value)| game.tags_mut().set(name, value));
    if outcome.is_some() && game.result() == Default::default() {
        game.set_result(outcome.into());
    }
    Ok(game.to_string())
}

struct Tree<'a> {
    nodes: &'a [StudyNode],
    children: Vec<Vec<usize>>,
}

impl<'a> Tree<'a> {
    fn new(nodes: &'a [StudyNode]) -> Result<Self, Problem> {
        if !(1..=MOST_PLIES + 1).contains(&nodes.len()) {
            return Err(invalid(format!(
                "A game needs a start and at most {MOST_PLIES} half-moves."
            )));
        }
        let mut children = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate().skip(1) {
            let parent = node.parent.filter(|&parent| parent < index);
            children[parent.ok_or_else(|| invalid("A move must follow an earlier one."))?]
                .push(index);
        }
        Ok(Tree { nodes, children })
    }

    fn next(&self, index: usize) -> Option<usize> {
        self.children[index].first().copied()
    }

    /// The other moves that could replace this one, if it is the main one.
    fn alternatives(&self, index: usize) -> &[usize] {
        let siblings = self.nodes[index].parent.map_or(&[][..], |parent| &self.children[parent]);
        siblings.strip_prefix(&[index]).unwrap_or_default()
    }

    fn line(&self, start: Position, first: Option<usize>, nesting: usize) -> Result<Line, Problem> {
        if nesting > MOST_NESTING {
            return Err(invalid(tabiya_pgn::LineError::TooDeep));
        }
        let mut line = Line::new(start);
        for (ply, index) in std::iter::successors(first, |&index| self.next(index)).enumerate() {
            let (before, node) = (*line.end(), &self.nodes[index]);
            line.last_notes_mut().add_comment(&node.preface);
            match node.uci.as_str() {
                PASS => line.push_pass(),
                uci => line.push(before.parse_uci(uci).map_err(invalid)?),
            }
            .map_err(invalid)?;
            annotate(line.last_notes_mut(), node);
            for &other in self.alternatives(index) {
                let variation = self.line(before, Some(other), nesting + 1)?;
                line.add_variation(ply, variation).map_err(invalid)?;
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
