//! Reading, writing and summing the rows of any table.

use futures_util::{Stream, StreamExt, TryStreamExt};
use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::catalogue::{Kind, Table, quoted};
use crate::Cell;
use crate::database::bulk;

/// Backups store these, so the way of summing must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rows: u64,
    /// The sum of the rows' hashes, because two databases list the same rows in different orders.
    pub checksum: u128,
}

impl Tally {
    /// The names of the columns count as a row of the checksum.
    pub fn new(table: &Table) -> Self {
        let names: Vec<_> =
            table.columns.keys().map(|name| Cell::Text(Some(name.clone()))).collect();
        Self { rows: 0, checksum: hash(&names) }
    }

    pub async fn of(table: &Table, connection: &mut AnyConnection) -> sqlx::Result<Self> {
        let (mut tally, mut rows) = (Self::new(table), read(table, connection));
        while let Some(row) = rows.try_next().await? {
            tally.add(&row);
        }
        Ok(tally)
    }

    pub fn add(&mut self, row: &[Cell]) {
        self.rows += 1;
        self.checksum = self.checksum.wrapping_add(hash(row));
    }
}

fn hash(row: &[Cell]) -> u128 {
    let mut hasher = Sha256::new();
    let mut feed = |tag: u8, word: [u8; 8], text: &[u8]| {
        hasher.update([tag]);
        hasher.update(word);
        hasher.update(text);
    };
    for cell in row {
        match cell {
            Cell::Integer(Some(number)) => feed(b'i', number.to_be_bytes(), b""),
            // Adding zero drops the sign of -0, as SQLite does.
            Cell::Real(Some(number)) => feed(b'r', (number + 0.0).to_be_bytes(), b""),
            Cell::Text(Some(text)) => {
                feed(b't', (text.len() as u64).to_be_bytes(), text.as_bytes())
            }
            Cell::Bytes(Some(bytes)) => feed(b'b', (bytes.len() as u64).to_be_bytes(), bytes),
            Cell::Integer(None) | Cell::Real(None) | Cell::Text(None) | Cell::Bytes(None) => {
                feed(b'n', [0; 8], b"")
            }
        }
    }
    let digest = hasher.finalize();
    u128::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

pub fn read<'a>(
    table: &'a Table,
    connection: &'a mut AnyConnection,
) -> impl Stream<Item = sqlx::Result<Vec<Cell>>> + Unpin + 'a {
    // SQLite takes a quoted name alone for a string if there is no such column.
    let columns: Vec<_> = table.columns.keys().map(|name| format!("t.{}", quoted(name))).collect();
    let sql = format!("SELECT {} FROM {} t", columns.join(", "), quoted(&table.name));
    sqlx::query(AssertSqlSafe(sql)).fetch(connection).map(|row| cells(table, &row?))
}

fn cells(table: &Table, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
    let cell = |(index, kind): (usize, &Kind)| match kind {
        Kind::Integer => row.try_get(index).map(Cell::Integer),
        Kind::Real => row.try_get(index).map(Cell::Real),
        Kind::Text => row.try_get(index).map(Cell::Text),
        Kind::Bytes => row.try_get(index).map(Cell::Bytes),
    };
    table.columns.values().enumerate().map(cell).collect()
}

pub async fn write(
    table: &Table,
    rows: Vec<Vec<Cell>>,
    connection: &mut AnyConnection,
) -> sqlx::Result<()> {
    let columns: Vec<_> = table.columns.keys().map(|name| quoted(name)).collect();
    let sql = format!("INSERT INTO {} ({}) VALUES", quoted(&table.name), columns.join(", "));
    bulk::statement(connection, &sql, &rows).execute(connection).await.map(drop)
}
