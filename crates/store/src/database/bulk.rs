//! Statements for many rows at once, so that a busy commit takes hardly more round trips than a quiet one.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::is_postgres;
use crate::{GameId, Result, UserId};

/// A null keeps its column's type, which PostgreSQL wants to be told.
pub enum Cell {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

pub type Cells = Vec<Cell>;

macro_rules! cells {
    ($($value:expr),* $(,)?) => { vec![$($crate::database::bulk::Cell::from($value)),*] };
}
pub(crate) use cells;

macro_rules! cell_from {
    ($($value:ident: $type:ty => $cell:expr,)*) => {
        $(impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        })*
    };
}

cell_from! {
    number: i64 => Self::Integer(Some(number)),
    number: i32 => i64::from(number).into(),
    number: u32 => i64::from(number).into(),
    flag: bool => i64::from(flag).into(),
    user: UserId => user.0.into(),
    user: Option<UserId> => Self::Integer(user.map(|user| user.0)),
    number: f64 => Self::Real(Some(number)),
    text: String => Self::Text(Some(text)),
    bytes: Vec<u8> => Self::Bytes(Some(bytes)),
    game: GameId => game.as_str().to_owned().into(),
}

/// Runs `sql` for all of `rows`, and counts the rows that it changed. With no rows, nothing is sent.
pub async fn execute(connection: &mut AnyConnection, sql: &str, rows: &[Cells]) -> Result<usize> {
    let mut changed = 0;
    for rows in portions(rows) {
        let query = statement(connection, sql, rows);
        changed += query.execute(&mut *connection).await?.rows_affected() as usize;
    }
    Ok(changed)
}

pub async fn fetch(
    connection: &mut AnyConnection,
    sql: &str,
    rows: &[Cells],
) -> Result<Vec<AnyRow>> {
    let mut found = Vec::new();
    for rows in portions(rows) {
        found.extend(statement(connection, sql, rows).fetch_all(&mut *connection).await?);
    }
    Ok(found)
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
    rows.iter().flatten().fold(query, |query, cell| match cell {
        Cell::Integer(number) => query.bind(*number),
        Cell::Real(number) => query.bind(*number),
        Cell::Text(text) => query.bind(text.as_deref()),
        Cell::Bytes(bytes) => query.bind(bytes.as_deref()),
    })
}
