//! Margins are constants, unless the `tuning` feature makes each a UCI option for `tabiya tune`.

#[cfg(feature = "tuning")]
pub use adjustable::Margin;

#[cfg(not(feature = "tuning"))]
macro_rules! margins {
    ($($name:ident = $value:literal;)*) => {
        $(pub const fn $name() -> i32 { $value })*
    };
}

#[cfg(feature = "tuning")]
macro_rules! margins {
    ($($name:ident = $value:literal;)*) => {
        #[allow(non_camel_case_types)]
        enum Index { $($name),* }
        pub(super) static ALL: &[super::Margin] = {
            static ALL: [super::Margin; [$($value),*].len()] =
                [$(super::Margin::new(concat!("margin.", stringify!($name)), $value)),*];
            &ALL
        };
        $(pub fn $name() -> i32 { ALL[Index::$name as usize].get() })*
    };
}

pub(super) use margins;

#[cfg(feature = "tuning")]
mod adjustable {
    use std::ops::RangeInclusive;
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

    pub struct Margin {
        pub name: &'static str,
        pub default: i32,
        value: AtomicI32,
    }

    impl Margin {
        pub const fn new(name: &'static str, default: i32) -> Margin {
            Margin { name, default, value: AtomicI32::new(default) }
        }

        pub fn all() -> &'static [Margin] {
            crate::search::margins::ALL
        }

        /// Wide, as a tuner's nudges are a share of it and games hardly tell small ones apart. No
        /// margin gets to 0, since some are divisors. One of 0 or 1 switches an idea that is on trial.
        pub fn range(&self) -> RangeInclusive<i32> {
            if matches!(self.default, 0 | 1) {
                return 0..=1;
            }
            let ends = [self.default / 8 + self.default.signum(), 6 * self.default];
            ends[0].min(ends[1])..=ends[0].max(ends[1])
        }

        #[inline]
        pub fn get(&self) -> i32 {
            self.value.load(Relaxed)
        }

        pub fn set(&self, value: i32) {
            self.value.store(value, Relaxed);
        }
    }
}
