//! Proving a short mate by trying every defence. The main search passes over quiet moves and
//! assumes that moving is better than passing, so it can miss a mate by zugzwang for ever.

use tabiya_rules::{Move, MoveList, Position};

use super::Search;
use super::value::MAX_PLY;

/// The proof had to be given up.
struct Unfinished;

/// What lasts from one attempt to the next.
pub struct MateHunt {
    /// There is no mate in fewer moves than this.
    length: usize,
    longest: usize,
    /// By distance from the root, the move that last settled a position. It often settles the next.
    killers: [Option<Move>; MAX_PLY],
    node_limit: u64,
}

impl MateHunt {
    pub fn within(moves: u32) -> MateHunt {
        let longest = (moves as usize).min(MAX_PLY / 2 - 1);
        MateHunt { length: 1, longest, killers: [None; MAX_PLY], node_limit: 0 }
    }
}

impl Search<'_> {
    /// The first move of a shortest mate and its length in moves, if about `nodes` more find one.
    pub(super) fn prove_mate(&mut self, hunt: &mut MateHunt, nodes: u64) -> Option<(Move, usize)> {
        let shared = self.shared;
        hunt.node_limit = self.nodes + nodes;
        while hunt.length <= hunt.longest {
            let moves = shared.root_moves.clone();
            match self.attack(hunt, shared.record.position(), moves, hunt.length).ok()? {
                Some(mv) => return Some((mv, hunt.length)),
                None => hunt.length += 1,
            }
        }
        None
    }

    /// One of `moves` that mates within `length`.
    fn attack(
        &mut self,
        hunt: &mut MateHunt,
        position: &Position,
        moves: MoveList,
        length: usize,
    ) -> Result<Option<Move>, Unfinished> {
        self.first_that(hunt, position, moves, |search, hunt, next| {
            if length == 1 || next.count_legal_moves() == 0 {
                return Ok(next.is_checkmate());
            }
            Ok(!search.is_draw(next) && search.defend(hunt, next, length - 1)?.is_none())
        })
    }

    /// A move after which there is no mate within `length`.
    fn defend(
        &mut self,
        hunt: &mut MateHunt,
        position: &Position,
        length: usize,
    ) -> Result<Option<Move>, Unfinished> {
        self.first_that(hunt, position, position.legal_moves(), |search, hunt, next| {
            Ok(search.is_draw(next)
                || search.attack(hunt, next, next.legal_moves(), length)?.is_none())
        })
    }

    fn first_that(
        &mut self,
        hunt: &mut MateHunt,
        position: &Position,
        mut moves: MoveList,
        succeeds: impl Fn(&mut Self, &mut MateHunt, &Position) -> Result<bool, Unfinished>,
    ) -> Result<Option<Move>, Unfinished> {
        if let Some(index) = moves.iter().position(|&mv| Some(mv) == hunt.killers[self.ply]) {
            moves.swap(0, index);
        }
        for mv in moves {
            if self.is_stopped || self.nodes >= hunt.node_limit {
                return Err(Unfinished);
            }
            let next = self.make(position, mv);
            let success = succeeds(self, hunt, &next);
            self.unmake();
            if success? {
                hunt.killers[self.ply] = Some(mv);
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }
}
