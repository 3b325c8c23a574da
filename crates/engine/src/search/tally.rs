//! The cells of the tables that the search learns in.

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
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 += (bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// A table too big to be built on the stack.
pub fn zeroed<T: Copy + Default, const COLUMNS: usize, const ROWS: usize>()
-> Box<[[T; COLUMNS]; ROWS]> {
    let rows = vec![[T::default(); COLUMNS]; ROWS].into_boxed_slice();
    rows.try_into().unwrap_or_else(|_| unreachable!("the slice has ROWS rows"))
}
