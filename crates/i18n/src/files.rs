//! Finds the catalogue's files. `build.rs` and the tests use it too.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

/// The language and the text of each `locales/LANGUAGE/*.ftl`, but for the browser's own.
pub fn read() -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for folder in entries(Path::new(FOLDER))?.iter().filter(|entry| entry.is_dir()) {
        let language = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in entries(folder)? {
            if file.extension().is_some_and(|end| end == "ftl") && !file.ends_with("web.ftl") {
                let text = fs::read_to_string(file)?;
                files.push((language.to_string(), text.trim_start_matches('\u{feff}').to_owned()));
            }
        }
    }
    Ok(files)
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
