use super::Position;

impl Position {
    /// Counts the sequences of `depth` legal moves: the usual test of a move generator.
    ///
    /// ```
    /// assert_eq!(tabiya_rules::Position::start().perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            2 => self.sum_over_moves(|next| next.count_legal_moves() as u64),
            _ => self.sum_over_moves(|next| next.perft(depth - 1)),
        }
    }

    #[inline]
    fn sum_over_moves(&self, count: impl Fn(&Position) -> u64) -> u64 {
        self.legal_moves().iter().map(|&mv| count(&self.after_unchecked(mv))).sum()
    }
}
