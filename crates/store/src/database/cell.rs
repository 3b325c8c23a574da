//! How values are written to a column.

use serde::Serialize;
use serde_json::Value;
use sqlx::Any;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use tabiya_rules::PositionId;

use crate::{GameId, UserId};

/// A null keeps its column's type, which PostgreSQL wants to be told.
pub enum Cell {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

pub type Cells = Vec<Cell>;

#[macro_export]
macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::ToCell::to_cell(&$value)),*] };
}

impl Cell {
    pub(super) fn bind<'a>(
        query: Query<'a, Any, AnyArguments>,
        cell: &Self,
    ) -> Query<'a, Any, AnyArguments> {
        match cell {
            Self::Integer(number) => query.bind(*number),
            Self::Real(number) => query.bind(*number),
            Self::Text(text) => query.bind(text.as_deref()),
            Self::Bytes(bytes) => query.bind(bytes.as_deref()),
        }
    }
}

pub trait ToCell {
    const NULL: Cell;

    fn to_cell(&self) -> Cell;
}

impl<T: ToCell + ?Sized> ToCell for &T {
    const NULL: Cell = T::NULL;

    fn to_cell(&self) -> Cell {
        T::to_cell(self)
    }
}

impl<T: ToCell> ToCell for Option<T> {
    const NULL: Cell = T::NULL;

    fn to_cell(&self) -> Cell {
        self.as_ref().map_or(T::NULL, T::to_cell)
    }
}

macro_rules! to_cell {
    ($kind:ident, |$value:ident| $cell:expr, $($type:ty),*) => {$(
        impl ToCell for $type {
            const NULL: Cell = Cell::$kind(None);

            fn to_cell(&self) -> Cell {
                let $value = self;
                Cell::$kind(Some($cell))
            }
        }
    )*};
}

to_cell!(Integer, |number| *number, i64);
to_cell!(Integer, |number| *number as i64, bool, u8, u16, i32, u32, u64, usize);
to_cell!(Integer, |user| user.0, UserId);
to_cell!(Integer, |position| position.0.cast_signed(), PositionId);
to_cell!(Real, |number| *number, f64);
to_cell!(Text, |text| text.to_string(), str, String, GameId);
to_cell!(Bytes, |bytes| bytes.to_vec(), [u8], Vec<u8>);
to_cell!(Text, |words| words.join(" "), Vec<String>);

/// The name of a plain enum variant, such as `blitz`.
pub(crate) fn word(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(word)) => word,
        _ => String::new(),
    }
}
