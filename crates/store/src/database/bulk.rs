//! Statements for many rows at once, so that a busy commit takes hardly more round trips than a quiet one.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::cell::{Cell, Cells};
use super::is_postgres;
use crate::{FromRow, Result, Row};

/// Runs `sql` for all of `rows`, and counts the rows that it changed. With no rows, nothing is sent.
pub async fn execute(connection: &mut AnyConnection, sql: &str, rows: &[Cells]) -> Result<usize> {
    let mut changed = 0;
    for rows in portions(rows) {
        let query = statement(connection, sql, rows);
        changed += query.execute(&mut *connection).await?.rows_affected() as usize;
    }
    Ok(changed)
}

pub async fn fetch<T: FromRow>(
    connection: &mut AnyConnection,
    sql: &str,
    rows: &[Cells],
) -> Result<Vec<T>> {
    let mut found = Vec::new();
    for rows in portions(rows) {
        found.extend(statement(connection, sql, rows).fetch_all(&mut *connection).await?);
    }
    found.into_iter().map(|row| Row(row).at(0)).collect()
}

/// Each number of rows is a statement of its own to prepare and keep, so above 16 only powers of two are used.
fn portions(mut rows: &[Cells]) -> impl Iterator<Item = &[Cells]> {
    std::iter::from_fn(move || match rows.len() {
        0 => None,
        all @ ..=16 => rows.split_off(..all),
        many => rows.split_off(..1 << many.min(256).ilog2()),
    })
}

/// `sql` with `rows` after the word `VALUES`.
pub fn statement(
    connection: &AnyConnection,
    sql: &str,
    rows: &[Cells],
) -> Query<'static, Any, AnyArguments> {
    // SQLite looks numbered placeholders up one by one, which is quadratic in a long statement.
    let (numbered, mut count) = (is_postgres(connection), 0);
    let mut values = String::from("VALUES ");
    for (index, row) in rows.iter().enumerate() {
        values += if index == 0 { "(" } else { ",(" };
        for column in 0..row.len() {
            count += 1;
            values += if column == 0 { "" } else { "," };
            if numbered { values += &format!("${count}") } else { values += "?" }
        }
        values += ")";
    }
    let query = sqlx::query(AssertSqlSafe(sql.replacen("VALUES", &values, 1)));
    rows.iter().flatten().fold(query, Cell::bind)
}
