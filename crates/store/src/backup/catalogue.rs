//! The tables of a database, as the database itself lists them, so that a new one cannot be forgotten.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use super::manifest;
use crate::database::{is_postgres, moved};

/// Begins the name of a table that only running servers need.
const TRANSIENT: &str = "live_";

const SQLITE_COLUMNS: &str =
    "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'";
const SQLITE_REFERENCES: &str = r#"SELECT t.name, k."table" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
    WHERE t.type = 'table'"#;
const POSTGRES_COLUMNS: &str = "SELECT t.relname::text, c.attname::text, format_type(c.atttypid, NULL)
    FROM pg_class t JOIN pg_namespace s ON s.oid = t.relnamespace JOIN pg_attribute c ON c.attrelid = t.oid
    WHERE s.nspname = current_schema() AND t.relkind IN ('r', 'p') AND c.attnum > 0 AND NOT c.attisdropped";
const POSTGRES_REFERENCES: &str =
    "SELECT t.relname::text, parent.relname::text FROM pg_constraint k
    JOIN pg_class t ON t.oid = k.conrelid JOIN pg_class parent ON parent.oid = k.confrelid
    JOIN pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = current_schema()";

pub struct Table {
    pub name: String,
    /// By name, which is the one order that every database agrees on.
    pub columns: BTreeMap<String, Kind>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Real,
    Text,
    Bytes,
}

impl Table {
    /// Whether it holds what users would miss.
    pub fn is_copied(&self) -> bool {
        !self.name.starts_with(TRANSIENT) && ![manifest::TABLE, moved::TABLE].contains(&&*self.name)
    }
}

/// Every table, each after those that it refers to.
pub async fn tables(connection: &mut AnyConnection) -> sqlx::Result<Vec<Table>> {
    let (columns, references) = if is_postgres(connection) {
        (POSTGRES_COLUMNS, POSTGRES_REFERENCES)
    } else {
        (SQLITE_COLUMNS, SQLITE_REFERENCES)
    };
    let columns: Vec<(String, String, String)> =
        sqlx::query_as(columns).fetch_all(&mut *connection).await?;
    let references: Vec<(String, String)> =
        sqlx::query_as(references).fetch_all(connection).await?;

    let mut waiting = BTreeMap::<String, BTreeMap<_, _>>::new();
    for (table, column, declared) in columns {
        let kind = match declared.to_ascii_uppercase().as_str() {
            "BIGINT" => Kind::Integer,
            "DOUBLE PRECISION" => Kind::Real,
            "BLOB" | "BYTEA" => Kind::Bytes,
            _ => Kind::Text,
        };
        waiting.entry(table).or_default().insert(column, kind);
    }
    let mut tables = Vec::new();
    while let Some((name, columns)) =
        next(&waiting, &references).and_then(|name| waiting.remove_entry(&name))
    {
        tables.push(Table { name, columns });
    }
    Ok(tables)
}

/// One whose parents are all done. Our tables form no circle, but those of others may.
fn next<T>(waiting: &BTreeMap<String, T>, references: &[(String, String)]) -> Option<String> {
    let is_held_up = |name: &String| {
        references.iter().any(|(child, parent)| child == name && waiting.contains_key(parent))
    };
    waiting.keys().min_by_key(|name| is_held_up(name)).cloned()
}

pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
