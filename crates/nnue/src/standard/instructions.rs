//! Which vector instructions do the arithmetic. All give exactly the same scores.

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Instructions {
    pub const PORTABLE: Instructions = Instructions(Set::Portable);

    /// From the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Instructions> {
        #[cfg(target_arch = "x86_64")]
        let has_bit_instructions = is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, has_bit_instructions && is_x86_feature_detected!("avx2")),
            // The older processors without VBMI2 slow their clock down for such wide vectors.
            #[cfg(target_arch = "x86_64")]
            (
                Set::Avx512,
                has_bit_instructions
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vbmi2"),
            ),
            #[cfg(target_arch = "aarch64")]
            (Set::Neon, std::arch::is_aarch64_feature_detected!("neon")),
        ];
        sets.into_iter().filter_map(|(set, is_there)| is_there.then_some(Instructions(set)))
    }

    #[inline]
    pub(super) fn set(self) -> Set {
        self.0
    }
}
