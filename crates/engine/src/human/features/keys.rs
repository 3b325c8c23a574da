//! Numbers the facts that a network is told, so that a list of facts reads as plain statements.

use tabiya_rules::{Role, Square};

/// A value with few possibilities, each of which gets its own row of weights.
pub(super) trait Key: Copy {
    const COUNT: usize;

    fn index(self) -> usize;
}

/// A number from 0 to `N - 1`. Greater ones count as the greatest.
#[derive(Clone, Copy)]
pub(super) struct Below<const N: usize>(pub usize);

impl<const N: usize> Below<N> {
    /// How many of the rising `steps` `value` reaches.
    #[inline(always)]
    pub(super) fn steps<const STEPS: usize>(value: i32, steps: [i32; STEPS]) -> Below<N> {
        const { assert!(STEPS + 1 == N) };
        Below(steps.iter().filter(|&&step| value >= step).count())
    }
}

impl<const N: usize> Key for Below<N> {
    const COUNT: usize = N;

    #[inline(always)]
    fn index(self) -> usize {
        self.0.min(N - 1)
    }
}

impl<K: Key> Key for Option<K> {
    const COUNT: usize = K::COUNT + 1;

    #[inline(always)]
    fn index(self) -> usize {
        self.map_or(K::COUNT, K::index)
    }
}

macro_rules! plain_key {
    ($($kind:ty, $count:literal, $index:path;)*) => {$(
        impl Key for $kind {
            const COUNT: usize = $count;

            #[inline(always)]
            fn index(self) -> usize {
                $index(self)
            }
        }
    )*};
}

plain_key! {
    bool, 2, usize::from;
    Role, 6, Role::index;
    Square, 64, Square::index;
}

macro_rules! tuple_key {
    ($($part:ident $place:tt),*) => {
        impl<$($part: Key),*> Key for ($($part,)*) {
            const COUNT: usize = 1 $(* $part::COUNT)*;

            #[inline(always)]
            fn index(self) -> usize {
                let mut index = 0;
                $(index = index * $part::COUNT + self.$place.index();)*
                index
            }
        }
    };
}

tuple_key!(A 0, B 1);
tuple_key!(A 0, B 1, C 2);
tuple_key!(A 0, B 1, C 2, D 3);
tuple_key!(A 0, B 1, C 2, D 3, E 4);

/// Each call takes the next block of rows, so calls must come in one order and under no condition.
/// A changed order or key changes the meaning of every model file.
pub(super) struct Facts<'a> {
    rows: &'a mut Vec<u16>,
    next_block: usize,
}

impl<'a> Facts<'a> {
    #[inline(always)]
    pub(super) fn new(rows: &'a mut Vec<u16>, first_row: usize) -> Facts<'a> {
        Facts { rows, next_block: first_row }
    }

    #[inline(always)]
    pub(super) fn one<K: Key>(&mut self, key: K) {
        self.each([key]);
    }

    #[inline(always)]
    pub(super) fn when<K: Key>(&mut self, holds: bool, key: K) {
        self.each(holds.then_some(key));
    }

    #[inline(always)]
    pub(super) fn each<K: Key>(&mut self, keys: impl IntoIterator<Item = K>) {
        for key in keys {
            self.rows.push((self.next_block + key.index()) as u16);
        }
        self.next_block += K::COUNT;
    }

    /// The row after the last block.
    #[inline(always)]
    pub(super) fn end(self) -> usize {
        self.next_block
    }
}
