//! Chooses the positions to ask about. Games alone are too few, too level and resigned too early,
//! and a search meets much that no master would play.

use fastrand::Rng;
use tabiya_rules::{Bitboard, Color, Move, MoveList, Position, Role, Setup, Variant};

use super::games::Game;
use super::tactics::{best_capture, gain};
use crate::data::Origin;

/// Earlier positions are the same in too many games.
const FIRST_PLY: usize = 4;
const PLIES_BETWEEN_PROBES: usize = 12;
/// How many probes follow the teacher's play from the end of a game, and from a thinned board.
const PLAY_ON: u8 = 12;
const PLAY_THINNED: u8 = 4;
/// Beyond this many centipawns there is little left to learn by playing on.
const DECIDED: i32 = 900;

/// A position for the teacher to look at.
pub(super) struct Probe {
    pub position: Position,
    pub origin: Origin,
    /// How many more probes follow from the teacher's choice in this one.
    sequels: u8,
}

impl Probe {
    pub(super) fn new(position: &Position, origin: Origin, sequels: u8) -> Option<Probe> {
        // Samples hold no clock, so the teacher must not see one. Chess960 castling rights are
        // dropped, which lets any teacher read the position.
        let setup = Setup { halfmove_clock: 0, ..position.setup() };
        let position = setup.into_position(Variant::Standard).ok()?;
        // Not `outcome`: which dead positions it finds may improve, and files must stay repeatable.
        let is_alive = position.count_legal_moves() > 0 && !position.is_insufficient_material();
        is_alive.then_some(Probe { position, origin, sequels })
    }

    /// The probe after this one, given the end of the teacher's best line and its score.
    pub(super) fn sequel(&self, reached: &Position, score: i32, rng: &mut Rng) -> Option<Probe> {
        let sequels = self.sequels.checked_sub(if score.abs() > DECIDED { 3 } else { 1 })?;
        Probe::new(&wander(reached, rng.usize(1..=2), rng), self.origin, sequels)
    }

    /// Up to `count` moves to have scored: a winning capture if there is one, and otherwise a random
    /// choice that passes over most of the moves that give material away.
    pub(super) fn candidates(&self, count: usize, rng: &mut Rng) -> MoveList {
        let mut moves = self.position.legal_moves();
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|&mv| match gain(&self.position, mv) {
            1.. => 0,
            0 => 1,
            _ => rng.u8(1..=3),
        });
        moves.truncate(count);
        moves
    }
}

/// Probes along a game, perhaps one after its end, and perhaps one with pieces taken off.
pub(super) fn probes(game: &Game, origin: Origin, rng: &mut Rng) -> Vec<Probe> {
    let positions: Vec<Position> = game.positions().skip(FIRST_PLY.min(game.moves.len())).collect();
    let mut probes = Vec::new();
    for stretch in positions.chunks(PLIES_BETWEEN_PROBES) {
        let plies = [0, 0, 0, 1, 1, 2, 3, 5][rng.usize(..8)];
        let branch = wander(&stretch[rng.usize(..stretch.len())], plies, rng);
        probes.extend(Probe::new(&branch, origin, 0));
    }
    if let Some(last) = positions.last().filter(|_| rng.u8(..5) == 0) {
        probes.extend(Probe::new(last, origin, PLAY_ON));
    }
    if rng.bool() {
        let late = &positions[rng.usize(positions.len() / 3..positions.len())];
        probes.extend(thinned(late, rng).and_then(|thin| Probe::new(&thin, origin, PLAY_THINNED)));
    }
    probes
}

/// Plays on as a hasty player would.
fn wander(position: &Position, plies: usize, rng: &mut Rng) -> Position {
    (0..plies).fold(*position, |position, _| {
        hasty_move(&position, rng).map_or(position, |mv| position.after_unchecked(mv))
    })
}

fn hasty_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    best_capture(position).map(|(mv, _)| mv).or_else(|| {
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        moves.iter().find(|&&mv| gain(position, mv) >= 0).or(moves.first()).copied()
    })
}

/// Takes pieces off at random, mostly from the side that has more, which leaves endgames and
/// unusual balances of material.
fn thinned(position: &Position, rng: &mut Rng) -> Option<Position> {
    let mut setup = position.setup();
    let removable = setup.board.occupied().count() - 2;
    for _ in 0..rng.usize(..=removable.saturating_sub(1)) {
        let board = &mut setup.board;
        let lead = board.points(Color::White) - board.points(Color::Black) + rng.i32(-1..=1);
        let richer =
            if lead > 0 || (lead == 0 && rng.bool()) { Color::White } else { Color::Black };
        let men: Bitboard = board.by_color(richer) & !board.by_role(Role::King);
        if let Some(square) = men.into_iter().nth(rng.usize(..men.count().max(1))) {
            board.set(square, None);
        }
    }
    setup.into_position(Variant::Standard).ok()
}
