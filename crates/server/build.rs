//! Builds the web app inside `OUT_DIR`, for `src/assets.rs` to embed.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the bundle is made from, under `web/`.
const SOURCES: [&str; 7] = [
    ".npmrc",
    "package.json",
    "package-lock.json",
    "index.html",
    "tsconfig.json",
    "vite.config.ts",
    "src",
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NEEDS_NODE: &str = "Building Tabiya needs Node.js 20.19 or later with npm: install it from https://nodejs.org and build again.";

fn main() {
    // Cargo fails the build for these lines. A panic would bury them in the rest of this script's output.
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let web = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../web");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let copy = out.join("web");

    for old in [copy.join("src"), out.join("locales")].iter().filter(|old| old.exists()) {
        fs::remove_dir_all(old)?;
    }
    fs::create_dir_all(&copy)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed=../../web/{source}");
        copy_tree(&web.join(source), &copy.join(source))?;
    }
    copy_catalogues(&web.join("../locales"), &out.join("locales"))?;
    install_packages(&copy)?;
    run(&copy, "node", &["node_modules/vite/bin/vite.js", "build", "--logLevel", "error"])
}

/// The browser's words. A debug build reads the server's own from disk, so a change to those must not rebuild it.
fn copy_catalogues(from: &Path, to: &Path) -> Result<()> {
    if env::var("PROFILE")? == "release" {
        println!("cargo::rerun-if-changed=../../locales");
    }
    for entry in fs::read_dir(from)? {
        let folder = Path::new(&entry?.file_name()).join("web");
        if from.join(&folder).is_dir() {
            println!("cargo::rerun-if-changed=../../locales/{}", folder.display());
            copy_tree(&from.join(&folder), &to.join(&folder))?;
        }
    }
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy_tree(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

/// Runs `npm ci`, unless the packages of this very lock file are in place.
fn install_packages(web: &Path) -> Result<()> {
    let wanted = fs::read(web.join("package-lock.json"))?;
    let stamp = web.join("node_modules/.installed-lock.json");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    run(
        web,
        NPM,
        &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--engine-strict"],
    )?;
    Ok(fs::write(stamp, wanted)?)
}

fn run(folder: &Path, program: &str, arguments: &[&str]) -> Result<()> {
    let output = match Command::new(program).args(arguments).current_dir(folder).output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(NEEDS_NODE.into()),
        output => output?,
    };
    let log = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        Ok(())
    } else if log.contains("EBADENGINE") {
        Err(NEEDS_NODE.into())
    } else {
        Err(format!("`{program} {}` failed:\n{log}", arguments.join(" ")).into())
    }
}
