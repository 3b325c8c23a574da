//! All that is kept on one user, for them to take away. The foreign keys say which rows are theirs.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, Column, Row as _};

use crate::database::schema::Reference;
use crate::{Result, Row, Store, UserId};

const SECRETS: [&str; 2] = ["hash", "password_hash"];
/// The games of collections, packed or on their way in.
const PACKED: [&str; 2] = ["library_rows", "library_chunks"];

impl Store {
    /// The user's rows, by table. Games, played here or in a collection, are left out, since they are of more use as PGN.
    pub async fn dossier(&self, user: UserId) -> Result<BTreeMap<String, Vec<Value>>> {
        let references = self.references().await?;
        let tables = BTreeSet::from_iter(references.iter().map(|it| &*it.child).chain(["users"]));
        let mut dossier = BTreeMap::<_, Vec<_>>::new();
        for table in tables.into_iter().filter(|table| !PACKED.contains(table)) {
            // Beside what they own, there is what they have written in another's study.
            let authored = references
                .iter()
                .filter(|it| it.child == table && it.parent == "users" && !it.cascades);
            let authored = authored.map(|it| format!("{} = $1", it.columns));
            let Some(condition) = any(authored.chain(owned(table, &references))) else { continue };
            let sql = AssertSqlSafe(format!("SELECT * FROM {table} WHERE {condition}"));
            for row in query!(sql, user).rows(&self.readers).await? {
                dossier.entry(table.to_owned()).or_default().push(object(&row));
            }
        }
        Ok(dossier)
    }
}

/// The condition that a row belongs to the user `$1`: it names its owner, or else is part of a row that does.
fn owned(table: &str, references: &[Reference]) -> Option<String> {
    if table == "users" {
        return Some("id = $1".to_owned());
    }
    let owners =
        references.iter().filter(|it| it.child == table && it.parent != table && it.cascades);
    let users = owners.clone().filter(|it| it.parent == "users");
    let part_of = |Reference { columns, parent, keys, .. }: &Reference| {
        let condition = owned(parent, references)?;
        Some(format!("({columns}) IN (SELECT {keys} FROM {parent} WHERE {condition})"))
    };
    any(users.map(|it| format!("{} = $1", it.columns))).or_else(|| any(owners.filter_map(part_of)))
}

fn any(conditions: impl Iterator<Item = String>) -> Option<String> {
    conditions.reduce(|one, other| format!("{one} OR {other}"))
}

fn object(row: &Row) -> Value {
    let cell = |at: usize| {
        let integer = row.at::<Option<i64>>(at).map(Value::from);
        let number = integer.or_else(|_| row.at::<f64>(at).map(Value::from));
        let text = number.or_else(|_| row.at::<String>(at).map(Value::from));
        text.or_else(|_| row.at::<Vec<u8>>(at).map(Value::from)).unwrap_or_default()
    };
    let columns = row.0.columns().iter().filter(|column| !SECRETS.contains(&column.name()));
    Map::from_iter(columns.map(|column| (column.name().to_owned(), cell(column.ordinal())))).into()
}
