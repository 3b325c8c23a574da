//! The cells of the tables that the search learns in.

use std::ops::{Deref, DerefMut};

/// A running score that stays within `LIMIT` of 0: the nearer it is, the less a push moves it on.
#[derive(Clone, Copy, Default)]
pub struct Tally<const LIMIT: i32>(i16);

impl<const LIMIT: i32> Tally<LIMIT> {
    #[inline]
    pub fn get(self) -> i32 {
        self.0.into()
    }

    #[inline]
    pub fn add(&mut self, bonus: i32) {
        self.add_at(self.get(), bonus);
    }

    /// Pushes it as hard as if it stood at `level`.
    #[inline]
    pub fn add_at(&mut self, level: i32, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 = (self.get() + bonus - level * bonus.abs() / LIMIT).clamp(-LIMIT, LIMIT) as i16;
    }

    #[inline]
    pub fn fade(&mut self) {
        self.0 -= self.0 / 4;
    }
}

/// Aligned, so that a short row lies in one cache line and the table gets large pages.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Row<T, const COLUMNS: usize>([T; COLUMNS]);

impl<T, const COLUMNS: usize> Deref for Row<T, COLUMNS> {
    type Target = [T; COLUMNS];

    fn deref(&self) -> &[T; COLUMNS] {
        &self.0
    }
}

impl<T, const COLUMNS: usize> DerefMut for Row<T, COLUMNS> {
    fn deref_mut(&mut self) -> &mut [T; COLUMNS] {
        &mut self.0
    }
}

/// A table too big to be built on the stack.
pub fn zeroed<T: Copy + Default, const COLUMNS: usize, const ROWS: usize>()
-> Box<[Row<T, COLUMNS>; ROWS]> {
    let rows = vec![Row([T::default(); COLUMNS]); ROWS].into_boxed_slice();
    rows.try_into().unwrap_or_else(|_| unreachable!("the slice has ROWS rows"))
}
