//! Puts `locales/` inside a release build. A debug build reads it as it runs, so that rewording compiles nothing.

#[path = "src/files.rs"]
mod files;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let embeds = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { files::FOLDER } else { "build.rs" });
    let files = if embeds { files::read()? } else { Vec::new() };
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&{files:?}"))?)
}
