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
            2 => self.count_replies(),
            _ => {
                self.legal_moves().iter().map(|&mv| self.after_unchecked(mv).perft(depth - 1)).sum()
            }
        }
    }

    // A portable x86 build counts a set's squares in a dozen instructions, where nearly every processor needs one.
    #[allow(unsafe_code)]
    fn count_replies(&self) -> u64 {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
            fn with_bit_instructions(position: &Position) -> u64 {
                position.count_each_reply()
            }
            use std::arch::is_x86_feature_detected as has;
            if has!("popcnt") && has!("bmi1") && has!("bmi2") && has!("avx2") {
                // SAFETY: the processor has just been found to have every feature that the function enables.
                return unsafe { with_bit_instructions(self) };
            }
        }
        self.count_each_reply()
    }

    #[inline(always)]
    fn count_each_reply(&self) -> u64 {
        let mut replies = 0;
        for &mv in &self.legal_moves() {
            replies += self.after_unchecked(mv).count_inlined() as u64;
        }
        replies
    }
}

#[test]
fn the_portable_count_agrees_with_the_processors() {
    let start = Position::start();
    for mv in start.legal_moves() {
        let next = start.after_unchecked(mv);
        assert_eq!(next.count_each_reply(), next.count_replies());
    }
}
