//! The `tabiya` program: a module under `commands` for each thing that it does.

#[macro_use]
mod language;
#[macro_use]
mod output;

mod commands;
mod review_text;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let cli = match commands::Cli::try_parse() {
        Ok(cli) => cli,
        Err(refusal) => return refuse_usage(&refusal),
    };
    match cli.run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", tr!("command-error", text = language::describe(&error)));
            output::hold_window();
            ExitCode::FAILURE
        }
    }
}

/// The message quotes the faulty argument, which may be a file's name from a wildcard.
fn refuse_usage(refusal: &clap::Error) -> ExitCode {
    if !refusal.use_stderr() {
        refusal.exit();
    }
    let _ = write!(output::stderr(), "{}", refusal.render());
    ExitCode::from(2)
}

/// Whoever read our output, such as `head`, has had enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
