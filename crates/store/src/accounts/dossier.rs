//! All that is kept on one user, for them to take away.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::owner_columns;
use crate::{Result, Store, UserId};

const SECRETS: [&str; 2] = ["hash", "password_hash"];

impl Store {
    /// The user's rows, by table. Games are left out, since they are of more use as PGN.
    pub async fn dossier(&self, user: UserId) -> Result<BTreeMap<&'static str, Vec<Value>>> {
        let is_own = |&(table, column): &(&str, &str)| table != "games" && column != "opponent_id";
        let mut tables = BTreeMap::<_, Vec<_>>::new();
        for (table, column) in
            BTreeSet::from_iter(owner_columns().filter(is_own).chain([("users", "id")]))
        {
            let condition = match table {
                // A chapter names only whoever changed it last.
                "chapters" => "study_id IN (SELECT id FROM studies WHERE user_id = $1) OR user_id",
                _ => column,
            };
            let sql = AssertSqlSafe(format!("SELECT * FROM {table} WHERE {condition} = $1"));
            for row in sqlx::query(sql).bind(user.0).fetch_all(&self.readers).await? {
                tables.entry(table).or_default().push(object(&row));
            }
        }
        Ok(tables)
    }
}

fn object(row: &AnyRow) -> Value {
    let cell = |at: usize| {
        let integer = row.try_get::<Option<i64>, _>(at).map(Value::from);
        let number = integer.or_else(|_| row.try_get::<f64, _>(at).map(Value::from));
        number.or_else(|_| row.try_get::<String, _>(at).map(Value::from)).unwrap_or_default()
    };
    let columns = row.columns().iter().filter(|column| !SECRETS.contains(&column.name()));
    Map::from_iter(columns.map(|column| (column.name().to_owned(), cell(column.ordinal())))).into()
}
