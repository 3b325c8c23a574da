use std::env;
use std::path::{Path, PathBuf};

/// Debian installs engines here, and leaves the directory out of many users' `PATH`.
const GAMES_DIRECTORY: &str = "/usr/games";

/// Finds a program: a path stands for itself, and a bare name is looked for on `PATH`, in
/// `/usr/games` and in the current directory.
pub fn locate(program: impl AsRef<Path>) -> Option<PathBuf> {
    let program = program.as_ref();
    if program.components().count() > 1 {
        return program.is_file().then(|| program.to_owned());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .chain([GAMES_DIRECTORY, "."].map(PathBuf::from))
        .map(|directory| directory.join(program))
        .flat_map(|file| [file.clone(), file.with_extension(env::consts::EXE_EXTENSION)])
        .find(|file| file.is_file())
}
