//! The table that makes a copy a backup: each other table's count of rows and checksum.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{AnyConnection, Executor};

use super::rows::Tally;
use super::snapshot::Snapshot;
use super::{BackupError, Contents, LEDGER, Result};

pub const TABLE: &str = "tabiya_backup";

type Entry = (i64, String);

pub async fn write(connection: &mut AnyConnection, contents: &Contents) -> sqlx::Result<()> {
    let create = "CREATE TABLE tabiya_backup (name TEXT NOT NULL, count BIGINT NOT NULL, checksum TEXT NOT NULL)";
    connection.execute(create).await?;
    for (name, &tally) in &contents.tables {
        let (count, checksum) = entry(tally);
        let insert = sqlx::query("INSERT INTO tabiya_backup VALUES ($1, $2, $3)");
        connection.execute(insert.bind(name.as_str()).bind(count).bind(checksum)).await?;
    }
    Ok(())
}

pub async fn check(backup: &mut Snapshot) -> Result<Contents> {
    if !backup.has(TABLE) {
        return Err(BackupError::NoManifest(backup.place.clone()));
    }
    let query = sqlx::query_as::<_, (String, i64, String)>(
        "SELECT name, count, checksum FROM tabiya_backup",
    );
    let entries = query.fetch_all(&mut backup.connection).await.map_err(backup.unreadable())?;
    let manifest: BTreeMap<_, _> =
        entries.into_iter().map(|(name, count, sum)| (name, (count, sum))).collect();

    // In this order, so that damage is not taken for a newer format, nor a newer format for damage.
    check_table(backup, &manifest, LEDGER).await?;
    backup.format().await?;
    let present = backup.tables.iter().filter(|table| table.is_copied()).map(|table| &table.name);
    let mut contents = Contents::default();
    for name in present.chain(manifest.keys()).cloned().collect::<BTreeSet<_>>() {
        let tally = check_table(backup, &manifest, &name).await?;
        contents.tables.insert(name, tally);
    }
    Ok(contents)
}

async fn check_table(
    backup: &mut Snapshot,
    manifest: &BTreeMap<String, Entry>,
    name: &str,
) -> Result<Tally> {
    let fault = match (backup.tally(name).await?, manifest.get(name)) {
        (Some(tally), Some(listed)) if entry(tally) == *listed => return Ok(tally),
        (Some(tally), Some(&(count, _))) if tally.rows as i64 != count => {
            format!("has {} rows instead of {count}", tally.rows)
        }
        (Some(_), Some(_)) => "does not match its checksum".to_owned(),
        (Some(_), None) => "has no checksum".to_owned(),
        (None, _) => "is missing".to_owned(),
    };
    Err(BackupError::Damaged {
        place: backup.place.clone(),
        fault: format!("the table {name:?} {fault}"),
    })
}

fn entry(tally: Tally) -> Entry {
    (tally.rows as i64, format!("{:032x}", tally.checksum))
}
