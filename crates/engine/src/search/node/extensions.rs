//! Singular extensions: a move that is much better than all others deserves a deeper look.

use tabiya_rules::Move;

use super::{Expect, Node};
use crate::search::Search;
use crate::search::margins::*;
use crate::search::ordering::is_quiet;
use crate::search::table::Entry;
use crate::search::value::is_mate;

pub enum Singularity {
    /// Search the move so many half-moves deeper; it may be 0 or less.
    Extend(i32),
    /// Another move beats beta too, so the node is settled with this value.
    SeveralCut(i32),
}

impl Search<'_> {
    /// Searches the node without its table move, to see how much worse the others are.
    pub(super) fn singularity(&mut self, node: &Node<'_>, mv: Move) -> Singularity {
        let Some(entry) = node.entry.filter(|entry| self.may_be_singular(node, entry, mv)) else {
            return Singularity::Extend(self.is_hidden_resource(node, mv).into());
        };
        // A node that was once in the best line is reduced less already, so its move must stand out more.
        let margin = singular_margin() << i32::from(node.was_principal() && !node.is_principal());
        let goal = entry.score - node.depth * margin / 64;
        let expect = if node.expect == Expect::Cut { Expect::Cut } else { Expect::All };
        self.frame().excluded = Some(mv);
        let others = self.node(node.position, (node.depth - 1) / 2, goal - 1, goal, expect);
        self.frame().excluded = None;

        if others < goal {
            let is_double = !node.is_principal() && others < goal - singular_double_margin();
            let is_triple = is_double
                && is_quiet(node.position, mv)
                && others < goal - singular_triple_margin();
            Singularity::Extend(1 + i32::from(is_double) + i32::from(is_triple))
        } else if others >= node.beta && !is_mate(others) && !node.is_principal() {
            Singularity::SeveralCut(others)
        } else if entry.score >= node.beta || node.expect == Expect::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        }
    }

    /// Too near the horizon for that test, a move that refutes although the position looks poor is
    /// taken to be the only one.
    fn is_hidden_resource(&self, node: &Node<'_>, mv: Move) -> bool {
        node.depth < singular_min_depth()
            && node.expect == Expect::Cut
            && node.eval.is_some_and(|eval| eval <= node.alpha - hidden_margin())
            && node.entry.is_some_and(|entry| self.may_extend(node, &entry, mv))
    }

    fn may_be_singular(&self, node: &Node<'_>, entry: &Entry, mv: Move) -> bool {
        node.depth >= singular_min_depth()
            && entry.depth >= node.depth - 3
            && self.may_extend(node, entry, mv)
    }

    fn may_extend(&self, node: &Node<'_>, entry: &Entry, mv: Move) -> bool {
        entry.mv == Some(mv)
            && entry.is_lower_bound()
            && !is_mate(entry.score)
            && node.excluded.is_none()
            // The upper limit keeps a chain of extensions from running away.
            && (1..2 * self.root_depth as usize).contains(&self.ply)
    }
}
