//! The folder of backups. A file's name tells when and why it was made.

use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use chrono::NaiveDateTime;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BackupKind {
    Daily,
    Manual,
    Uploaded,
    /// What was there before a restore.
    Replaced,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupFile {
    pub name: String,
    pub kind: BackupKind,
    made_at: u64,
    bytes: u64,
}

pub struct Folder(pub PathBuf);

impl BackupKind {
    const ALL: [Self; 4] = [Self::Daily, Self::Manual, Self::Uploaded, Self::Replaced];

    fn ending(self) -> String {
        format!("-{self:?}.backup").to_lowercase()
    }

    pub fn name_at(self, time: NaiveDateTime) -> String {
        format!("tabiya-{}{}", time.format("%F-%H%M%S%3f"), self.ending())
    }
}

impl BackupFile {
    fn read(entry: DirEntry) -> Option<Self> {
        let (name, file) = (entry.file_name().into_string().ok()?, entry.metadata().ok()?);
        let is_plain = name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-.".contains(&it));
        let kind = BackupKind::ALL.into_iter().find(|kind| name.ends_with(&kind.ending()))?;
        let made_at = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis() as u64;
        is_plain.then_some(Self { name, kind, made_at, bytes: file.len() })
    }
}

impl Folder {
    fn entries(&self) -> impl Iterator<Item = DirEntry> {
        fs::read_dir(&self.0).into_iter().flatten().flatten()
    }

    /// The newest first. Files of other names are neither listed nor ever deleted.
    pub fn list(&self) -> Vec<BackupFile> {
        let mut files = Vec::from_iter(self.entries().filter_map(BackupFile::read));
        files.sort_by_key(|file| Reverse(file.name.clone()));
        files
    }

    /// Only a listed name leads anywhere.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.list().iter().any(|file| file.name == name).then(|| self.0.join(name))
    }

    pub fn has_daily_of(&self, time: NaiveDateTime) -> bool {
        let day = time.format("tabiya-%F").to_string();
        self.list().iter().any(|it| it.kind == BackupKind::Daily && it.name.starts_with(&day))
    }

    /// Leaves `count` of a kind. They are counted and not aged, so a holiday costs none, and `new` stays whatever the clock says.
    pub fn prune(&self, kind: BackupKind, new: &str, count: usize) {
        let others = self.list().into_iter().filter(|file| file.kind == kind && file.name != new);
        for old in others.skip(count.saturating_sub(1)) {
            let _ = fs::remove_file(self.0.join(old.name));
        }
    }

    /// Clears away what a killed server was writing.
    pub fn sweep(&self) {
        let paths = self.entries().map(|entry| entry.path());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == "partial")) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_days_of_use_are_kept_however_long_the_laptop_was_off() {
        let place = tempfile::tempdir().unwrap();
        let folder = Folder(place.path().into());
        let at = |day: &str| format!("{day}T09:00:00").parse().unwrap();
        let make = |kind: BackupKind, day| {
            let name = kind.name_at(at(day));
            fs::write(folder.0.join(&name), "").unwrap();
            folder.prune(kind, &name, 3);
        };
        let days = || Vec::from_iter(folder.list().iter().map(|it| it.name[7..17].to_owned()));
        fs::write(folder.0.join("mine.backup"), "").unwrap();
        make(BackupKind::Manual, "2026-01-01");
        for day in ["2026-06-01", "2026-06-08", "2026-06-15", "2026-09-07"] {
            assert!(!folder.has_daily_of(at(day)));
            make(BackupKind::Daily, day);
            assert!(folder.has_daily_of(at(day)));
        }
        assert_eq!(days(), ["2026-09-07", "2026-06-15", "2026-06-08", "2026-01-01"]);
        // The clock's battery has run out.
        make(BackupKind::Daily, "2001-01-01");
        assert_eq!(days(), ["2026-09-07", "2026-06-15", "2026-01-01", "2001-01-01"]);
        assert!(folder.0.join("mine.backup").exists() && folder.find("mine.backup").is_none());
    }
}
