//! `tabiya completions` and `tabiya manual`, which describe the command line to shells and to `man`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;

/// Print a script that completes Tabiya's commands in a shell
#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

/// Write a manual page for each command
#[derive(clap::Args)]
pub struct Manual {
    folder: PathBuf,
}

impl Completions {
    pub fn run(self) -> Result<ExitCode> {
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "tabiya", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}

impl Manual {
    pub fn run(self) -> Result<ExitCode> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .with_context(|| {
                tr!("command-cannot-write-to", folder = self.folder.to_string_lossy())
            })?;
        Ok(ExitCode::SUCCESS)
    }
}
