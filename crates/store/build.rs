//! Lists the files in `migrations/` in the order of their numbers, for `src/database/migrations.rs` to embed.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    let mut migrations = Vec::new();
    for entry in fs::read_dir("migrations")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let Some(stem) = file.strip_suffix(".sql") else { continue };
        let parts = stem.split_once('_');
        let parts = parts.and_then(|(number, name)| Some((number.parse::<u32>().ok()?, name)));
        let (number, name) = parts.ok_or(format!("name migrations/{file} as NUMBER_NAME.sql"))?;
        if migrations.iter().any(|(taken, other, _)| *taken == number || other == name) {
            return Err(format!("migrations/{file} has the number or the name of another").into());
        }
        let sql = fs::read_to_string(Path::new("migrations").join(&file))?;
        migrations.push((number, name.to_owned(), sql));
    }
    migrations.sort();
    let list = Vec::from_iter(migrations.into_iter().map(|(_, name, sql)| (name, sql)));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("migrations.rs"), format!("&{list:?}"))?)
}
