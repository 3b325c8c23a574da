//! Forward-only migrations. A database's format version is the set of migrations that it has had.

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::{Location, is_postgres, moved, now};
use crate::{Error, Result};

/// The name and SQL of each file in `migrations/`, in order. Never change or rename one that has been released.
const MIGRATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

/// SQLite notes these as done without running them.
const POSTGRES_ONLY: &[&str] = &["servers"];

/// Marks a table that is best stored in the order of its primary key. PostgreSQL sees a comment.
const CLUSTERED: &str = "/* clustered */";

/// Refuses a database that is not ours to change, and writes nothing.
pub(crate) async fn check(connection: &mut AnyConnection, location: &Location) -> Result<()> {
    let sql = if is_postgres(connection) {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_master WHERE type = 'table'"
    };
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *connection).await?;
    if tables.iter().any(|table| table == moved::TABLE) {
        Err(Error::Moved { from: location.to_string(), to: moved::place(connection).await? })
    } else if tables.iter().any(|table| table == "tabiya_migrations") {
        applied(connection).await.map(drop)
    } else {
        tables.is_empty().then_some(()).ok_or_else(|| Error::Foreign(location.to_string()))
    }
}

/// Applies the `wanted` ones that are missing. Another program that does the same waits for the transaction to end.
pub(crate) async fn apply_those(
    transaction: &mut AnyConnection,
    wanted: impl Fn(&str) -> bool,
) -> Result<()> {
    let postgres = is_postgres(transaction);
    if postgres {
        // The key is "Tabi" and "ya" in ASCII.
        transaction.execute("SELECT 1 FROM pg_advisory_xact_lock(1415668329, 31073)").await?;
    }
    let ledger = "CREATE TABLE IF NOT EXISTS tabiya_migrations (name TEXT PRIMARY KEY, applied_at BIGINT NOT NULL)";
    transaction.execute(ledger).await?;
    let applied = applied(transaction).await?;
    for &(name, sql) in MIGRATIONS {
        if !wanted(name) || applied.iter().any(|done| done == name) {
            continue;
        }
        if postgres {
            // Text sorts by its bytes, as in SQLite, whatever the database's language.
            transaction
                .execute(AssertSqlSafe(sql.replace(" TEXT", r#" TEXT COLLATE "C""#)))
                .await?;
        } else if !POSTGRES_ONLY.contains(&name) {
            let sql = sql.replace(CLUSTERED, "WITHOUT ROWID").replace(" BYTEA", " BLOB");
            transaction.execute(AssertSqlSafe(sql)).await?;
        }
        if name == "drill_cards" {
            crate::coach::released_cards::migrate(transaction).await?;
        }
        crate::accounts::upgrades::complete(transaction, name).await?;
        query!("INSERT INTO tabiya_migrations VALUES ($1, $2)", name, now())
            .run(&mut *transaction)
            .await?;
    }
    Ok(())
}

pub(crate) async fn applied(connection: &mut AnyConnection) -> Result<Vec<String>> {
    let names: Vec<String> = query!("SELECT name FROM tabiya_migrations").all(connection).await?;
    match names.iter().find(|name| MIGRATIONS.iter().all(|(known, _)| known != name)) {
        Some(unknown) => Err(Error::Newer(unknown.clone())),
        None => Ok(names),
    }
}
