//! How values are read from a row.

use serde::Deserialize;
use serde::de::value::StrDeserializer;
use sqlx::any::AnyRow;
use sqlx::{Any, Decode, Row as _, Type, ValueRef};
use tabiya_rules::PositionId;

use crate::{
    ChallengeStatus, Color, GameId, GameResult, GameSetup, HomeworkTask, ImportState, Result,
    ReviewedGame, Speed, StudyRight, Summary, UserId, Variant,
};

pub struct Row(pub(crate) AnyRow);

/// A plain value comes from the column that it is given, the parts of a tuple from the first columns in order, and the
/// fields of a struct from the columns of their names.
pub trait FromRow: Sized {
    fn from_row(row: &Row, column: usize) -> Result<Self>;
}

/// Implements [`FromRow`] for a struct. A field names its column if that is called otherwise, and those after the `;` are
/// structs themselves.
#[macro_export]
macro_rules! from_row {
    ($type:ident { $($field:ident $(: $column:ident)?),* $(; $($part:ident),*)? }) => {
        impl $crate::FromRow for $type {
            fn from_row(row: &$crate::Row, _: usize) -> $crate::Result<Self> {
                Ok(Self {
                    $($field: row.get([$(stringify!($column),)? stringify!($field)][0])?,)*
                    $($($part: row.at(0)?,)*)?
                })
            }
        }
    };
}

impl Row {
    pub fn get<T: FromRow>(&self, column: &str) -> Result<T> {
        self.at(sqlx::Column::ordinal(self.0.try_column(column)?))
    }

    pub fn at<T: FromRow>(&self, column: usize) -> Result<T> {
        T::from_row(self, column)
    }

    pub(crate) fn raw<'a, T: Decode<'a, Any> + Type<Any>>(&'a self, column: usize) -> Result<T> {
        Ok(self.0.try_get(column)?)
    }
}

impl<T: FromRow> FromRow for Option<T> {
    fn from_row(row: &Row, column: usize) -> Result<Self> {
        if row.0.try_get_raw(column)?.is_null() { Ok(None) } else { row.at(column).map(Some) }
    }
}

macro_rules! from_cell {
    (|$cell:ident: $stored:ty| $value:expr, $($type:ty),*) => {$(
        impl FromRow for $type {
            fn from_row(row: &Row, column: usize) -> Result<Self> {
                let $cell: $stored = row.raw(column)?;
                Ok($value)
            }
        }
    )*};
}

from_cell!(|value: Self| value, i64, f64, String, Vec<u8>);
from_cell!(|number: i64| number as Self, u8, u16, i32, u32, u64, usize);
from_cell!(|number: i64| number != 0, bool);
from_cell!(|number: i64| Self(number), UserId);
from_cell!(|number: i64| Self(number.cast_unsigned()), PositionId);
from_cell!(|words: &str| words.split_whitespace().map(str::to_owned).collect(), Vec<String>);
from_cell!(
    |word: &str| Self::deserialize(StrDeserializer::<serde_json::Error>::new(word))?,
    ChallengeStatus,
    Color,
    GameId,
    GameResult,
    ImportState,
    Speed,
    StudyRight,
    Variant
);
from_cell!(
    |json: &str| serde_json::from_str(json)?,
    GameSetup,
    ReviewedGame,
    Summary,
    Vec<GameId>,
    Vec<HomeworkTask>
);

macro_rules! tuples {
    ($(($($part:ident $column:literal),*))*) => {$(
        impl<$($part: FromRow),*> FromRow for ($($part,)*) {
            fn from_row(row: &Row, _: usize) -> Result<Self> {
                Ok(($(row.at::<$part>($column)?,)*))
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
