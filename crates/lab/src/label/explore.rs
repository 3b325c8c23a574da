//! Positions that our own search meets. The network is asked about those, and games hold few of them.

use fastrand::Rng;
use tabiya_engine::{Engine, Limits, Stop};
use tabiya_rules::{Position, Record};

use super::branch::Probe;

/// So many probes follow from a leaf, which takes them as far from the game as a long search goes.
const SEQUELS: u8 = 3;
/// A walk through the table could go round in a circle.
const LONGEST_WALK: usize = 24;

/// Searches each probe for `nodes`, and adds a probe at a leaf of its tree.
pub(super) fn add_leaves(probes: &mut Vec<Probe>, nodes: u64, rng: &mut Rng) {
    let mut engine = Engine::new(1, 1);
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    for index in 0..probes.len() {
        let (root, origin) = (probes[index].position, probes[index].origin);
        engine.search(&Record::new(root), &limits, &Stop::default(), |_| {});
        probes.extend(Probe::new(&leaf(&engine, root, rng), origin, SEQUELS));
    }
}

fn leaf(engine: &Engine, root: Position, rng: &mut Rng) -> Position {
    let walk = std::iter::successors(Some(root), |position| {
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        moves.iter().map(|&mv| position.after_unchecked(mv)).find(|next| engine.has_met(next))
    });
    walk.take(LONGEST_WALK).last().unwrap_or(root)
}
