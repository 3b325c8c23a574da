use crate::{Cause, IllegalMove, Move, Outcome, Position, San};

/// A start position and the legal moves played from it. It accepts moves past a draw, as files of
/// real games need; a [`Game`](crate::Game) is what stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    current: Position,
    moves: Vec<Move>,
    // Earlier positions are replayed on demand, so that a long game stays small.
    earlier_keys: Vec<u64>,
}

impl Record {
    /// No moves yet.
    pub fn new(start: Position) -> Record {
        Record { start, current: start, moves: Vec::new(), earlier_keys: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.current
    }

    /// The half-moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The [`Position::key`] of the position before each move.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    /// Every position from the start to the current one.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), move |at| Some(at.after_unchecked(*moves.next()?)))
    }

    /// The position after `plies` half-moves.
    pub fn position_at(&self, plies: usize) -> Option<Position> {
        self.positions().nth(plies)
    }

    /// The moves in standard algebraic notation.
    pub fn sans(&self) -> impl Iterator<Item = San> {
        self.positions().zip(&self.moves).map(|(position, &mv)| position.san(mv))
    }

    /// Adds `mv` if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let key = self.current.key();
        self.current.play(mv)?;
        self.earlier_keys.push(key);
        self.moves.push(mv);
        Ok(())
    }

    /// Keeps only the first `plies` half-moves.
    pub fn truncate(&mut self, plies: usize) {
        if let Some(position) = self.position_at(plies) {
            self.current = position;
            self.moves.truncate(plies);
            self.earlier_keys.truncate(plies);
        }
    }

    /// How often the current position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let reversible =
            self.earlier_keys.iter().rev().take(self.current.halfmove_clock() as usize);
        1 + reversible.filter(|&&key| key == self.current.key()).count()
    }

    /// How the game ends in the current position without anyone's claim.
    pub fn outcome(&self) -> Option<Outcome> {
        let fivefold = || (self.repetitions() >= 5).then_some(Outcome::draw(Cause::Fivefold));
        self.current.outcome().or_else(fivefold)
    }

    /// The draw that a player could claim now: [`Cause::FiftyMoves`] or [`Cause::Threefold`].
    pub fn claim(&self) -> Option<Cause> {
        if self.current.halfmove_clock() >= 100 && self.current.count_legal_moves() > 0 {
            Some(Cause::FiftyMoves)
        } else {
            (self.repetitions() >= 3).then_some(Cause::Threefold)
        }
    }
}
