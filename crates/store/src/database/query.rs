//! A statement with its arguments, and running it on a pool or in a transaction.

use sqlx::any::AnyArguments;
use sqlx::{Any, AnyExecutor, SqlSafeStr, SqlStr};

use super::cell::{Cell, Cells};
use super::row::{FromRow, Row};
use crate::{Error, Result};

/// A [`Query`] from its SQL and the values of `$1`, `$2` and so on.
#[macro_export]
macro_rules! query {
    ($sql:expr $(, $value:expr)* $(,)?) => { $crate::Query::new($sql, $crate::cells![$($value),*]) };
}

/// PostgreSQL cannot hold a NUL in text. So on both databases a search for one finds nothing, and a write is refused.
#[must_use]
pub struct Query {
    sql: SqlStr,
    cells: Cells,
}

impl Query {
    pub fn new(sql: impl SqlSafeStr, cells: Cells) -> Self {
        Self { sql: sql.into_sql_str(), cells }
    }

    /// With further arguments.
    pub fn and(mut self, cells: Cells) -> Self {
        self.cells.extend(cells);
        self
    }

    pub async fn run(self, on: impl AnyExecutor<'_>) -> Result<()> {
        self.changes(on).await.map(drop)
    }

    /// Runs it, and tells whether it changed any row.
    pub async fn changes(self, on: impl AnyExecutor<'_>) -> Result<bool> {
        Ok(self.bound()?.execute(on).await?.rows_affected() > 0)
    }

    /// Runs it. To change no row is a conflict.
    pub async fn must_change(self, on: impl AnyExecutor<'_>) -> Result<()> {
        self.changes(on).await?.then_some(()).ok_or(Error::Conflict)
    }

    pub async fn all<T: FromRow>(self, on: impl AnyExecutor<'_>) -> Result<Vec<T>> {
        self.rows(on).await?.iter().map(|row| row.at(0)).collect()
    }

    /// It reads all rows, because only a statement that has run to its end reports a failure to commit.
    pub async fn first<T: FromRow>(self, on: impl AnyExecutor<'_>) -> Result<Option<T>> {
        self.rows(on).await?.first().map(|row| row.at(0)).transpose()
    }

    /// To find no row is a conflict.
    pub async fn one<T: FromRow>(self, on: impl AnyExecutor<'_>) -> Result<T> {
        self.first(on).await?.ok_or(Error::Conflict)
    }

    pub(crate) async fn rows(self, on: impl AnyExecutor<'_>) -> Result<Vec<Row>> {
        if self.has_nul() && !self.sql.as_str().contains("RETURNING") {
            return Ok(Vec::new());
        }
        Ok(self.bound()?.fetch_all(on).await?.into_iter().map(Row).collect())
    }

    fn has_nul(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Text(Some(text)) if text.contains('\0')))
    }

    fn bound(self) -> Result<sqlx::query::Query<'static, Any, AnyArguments>> {
        if self.has_nul() {
            return Err(Error::Nul);
        }
        Ok(self.cells.iter().fold(sqlx::query(self.sql), Cell::bind))
    }
}
