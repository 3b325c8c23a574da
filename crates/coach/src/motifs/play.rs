//! A line with every position in it.

use tabiya_rules::{Board, Color, Move, Position, Role, Square};

use crate::points;

/// An engine's line grows less sure with each move, so it is followed only for so many half-moves.
const HORIZON: usize = 12;

/// Legal moves that end the game, or else leave no exchange half done.
#[derive(Clone)]
pub struct Play {
    /// One more than `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Play {
    /// Follows `line` to the end of the game if it goes there, or else to a lull past the horizon.
    pub fn new(start: &Position, line: &[Move]) -> Play {
        Play::within(start, line, HORIZON)
    }

    pub fn within(start: &Position, line: &[Move], horizon: usize) -> Play {
        let mut play = Play { positions: vec![*start], moves: Vec::new() };
        for &mv in line {
            if !play.end().is_legal(mv) {
                break;
            }
            play.push(mv);
        }
        if play.end().count_legal_moves() == 0 {
            return play;
        }
        match (horizon..play.plies()).find(|&ply| play.is_lull(ply)) {
            Some(lull) => {
                play.moves.truncate(lull);
                play.positions.truncate(lull + 1);
            }
            None => play.finish_exchange(),
        }
        play
    }

    /// Gives the defender every capture that pays, and the attacker only the answers to them.
    fn finish_exchange(&mut self) {
        while let Some(last) = self.plies().checked_sub(1)
            && (self.end().turn() != self.attacker() || self.taken(last) > 0)
            && let Some((mv, _)) = points::winning_capture(self.end())
            && self.end().after_unchecked(mv).count_legal_moves() > 0
        {
            self.push(mv);
        }
    }

    fn push(&mut self, mv: Move) {
        self.positions.push(self.end().after_unchecked(mv));
        self.moves.push(mv);
    }

    pub fn attacker(&self) -> Color {
        self.positions[0].turn()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The move that follows `ply` half-moves.
    pub fn mv(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied()
    }

    /// The position after `ply` half-moves, or the last one.
    pub fn position(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.plies())]
    }

    pub fn board(&self, ply: usize) -> &Board {
        self.position(ply).board()
    }

    pub fn end(&self) -> &Position {
        self.position(self.plies())
    }

    /// The points that the attacker has won after `ply` half-moves, less those lost.
    pub fn balance(&self, ply: usize) -> i32 {
        let lead = |board: &Board| board.points(self.attacker()) - board.points(!self.attacker());
        lead(self.board(ply)) - lead(self.board(0))
    }

    /// The points that the move at `ply` captures.
    pub fn taken(&self, ply: usize) -> i32 {
        self.mv(ply).and_then(|mv| self.position(ply).captured(mv)).map_or(0, Role::points)
    }

    /// Whether the move at `ply` captures on `square`.
    pub fn takes_on(&self, ply: usize, square: Square) -> bool {
        self.taken(ply) > 0 && self.moves[ply].to() == square
    }

    pub fn promotes_within(&self, plies: usize) -> bool {
        self.moves.iter().take(plies).any(|mv| mv.promotion().is_some())
    }

    /// Whether the move at `ply` starts from `square`.
    pub fn leaves(&self, ply: usize, square: Square) -> bool {
        self.mv(ply).is_some_and(|mv| mv.from() == square)
    }

    /// Whether nothing is going on after `ply` half-moves: no check, and no capture, promotion or
    /// check to come next.
    pub fn is_lull(&self, ply: usize) -> bool {
        ply >= self.plies()
            || self.balance(ply) == self.balance(ply + 1)
                && !self.position(ply).is_check()
                && !self.position(ply + 1).is_check()
    }

    /// The balance at the first lull from `ply` on.
    pub fn settled_balance(&self, ply: usize) -> i32 {
        self.balance((ply..).find(|&ply| self.is_lull(ply)).unwrap_or(ply))
    }

    /// The half-move that captures the piece that is on `square` after `ply`, wherever it goes.
    pub fn capture_of(&self, mut square: Square, ply: usize) -> Option<usize> {
        (ply..self.plies()).find(|&ply| {
            let is_taken = self.takes_on(ply, square);
            if self.leaves(ply, square) {
                square = self.moves[ply].landing();
            }
            is_taken
        })
    }
}
