//! The server's log, on standard error.

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::commands::input::Format;
use crate::output;

#[derive(Clone, Copy, clap::Args)]
pub struct Logging {
    /// How much to log; debug adds a line for each request
    #[arg(
        long,
        value_name = "LEVEL",
        env = "TABIYA_LOG_LEVEL",
        default_value = "info",
        ignore_case = true
    )]
    log_level: Detail,
    /// How to log; json is one object a line
    #[arg(
        long,
        value_name = "FORMAT",
        env = "TABIYA_LOG_FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Detail {
    Error,
    Warn,
    Info,
    Debug,
}

impl Logging {
    pub fn start(self) {
        let level = match self.log_level {
            Detail::Error => Level::ERROR,
            Detail::Warn => Level::WARN,
            Detail::Info => Level::INFO,
            Detail::Debug => Level::DEBUG,
        };
        // Libraries stay silent: even the database driver's warnings can quote a password.
        let log = tracing_subscriber::registry().with(Targets::new().with_target("tabiya", level));
        let lines = tracing_subscriber::fmt::layer().with_writer(output::stderr).with_target(false);
        // A log that cannot be written must not stop the games.
        let lines = lines.log_internal_errors(false);
        match self.log_format {
            Format::Text => log.with(lines).init(),
            Format::Json => log.with(lines.json().flatten_event(true)).init(),
        }
    }

    pub fn is_json(self) -> bool {
        self.log_format == Format::Json
    }
}
