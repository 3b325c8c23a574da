//! `tabiya serve`, and `tabiya` alone.

mod logging;
mod settings;

use std::io::{self, IsTerminal, Write};
use std::process::{Command, ExitCode, Stdio};

use anyhow::Result;
use clap::Parser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tabiya_server::Server;

use self::logging::Logging;
use self::settings::{ForOthers, Listen};
use super::database::Database;
use super::interrupt;

/// Serve the web app and the API, without opening a browser
#[derive(Parser)]
pub struct Args {
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    for_others: ForOthers,
    #[command(flatten)]
    logging: Logging,
}

pub fn in_browser() -> Result<ExitCode> {
    // Parsing no flags still reads the environment.
    Args::parse_from(["tabiya"]).run_then(open_browser)
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.run_then(|_| ())
    }

    fn run_then(self, ready: fn(&str)) -> Result<ExitCode> {
        let logging = self.logging;
        logging.start();
        match self.serve(ready) {
            Err(error) if logging.is_json() => {
                tracing::error!("{error:#}");
                Ok(ExitCode::FAILURE)
            }
            served => served.map(|()| ExitCode::SUCCESS),
        }
    }

    #[tokio::main]
    async fn serve(self, ready: fn(&str)) -> Result<()> {
        let stop = interrupt::requested()?;
        let (address, database) = (self.listen.address()?, self.database.location()?);
        let server = Server::start(address, &database, self.for_others.into()).await?;
        let (url, metrics) = (server.url(), server.metrics_url());
        tracing::info!(version = env!("CARGO_PKG_VERSION"), url, metrics, %database, "serving");
        // A server is of use even when nobody reads its output.
        let _ = announce(&server, address.ip().is_unspecified());
        ready(&url);
        server.run(stop).await;
        tracing::info!("stopped");
        Ok(())
    }
}

fn announce(server: &Server, lan: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", tr!("command-serving-at", url = server.url()))?;
    match server.lan_url() {
        Some(url) if !lan && !out.is_terminal() => {
            writeln!(out, "{}", tr!("command-others-open", url))?
        }
        Some(url) => {
            let code = qr_code(url, out.is_terminal())?;
            writeln!(out, "{}\n\n{code}\n", tr!("command-others-open", url))?
        }
        None if lan => writeln!(out, "{}", tr!("command-no-network"))?,
        None => {}
    }
    if out.is_terminal() {
        writeln!(out, "{}", tr!("command-how-to-stop"))?;
    }
    Ok(())
}

/// A camera needs dark on light. Without colour we can only assume the usual dark terminal.
fn qr_code(url: &str, terminal: bool) -> Result<String> {
    let code = QrCode::new(url)?;
    let blocks = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    if !terminal || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return Ok(blocks);
    }
    Ok(blocks
        .lines()
        .map(|line| format!("\x1b[97;40m{line}\x1b[0m"))
        .collect::<Vec<_>>()
        .join("\n"))
}

/// The address has been printed, so a computer without a browser loses nothing.
fn open_browser(url: &str) {
    let usual = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    let mut opener = Command::new(std::env::var_os("BROWSER").unwrap_or(usual.into()));
    opener.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the browser outlives our Ctrl-C.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut opener, 0);
    std::thread::spawn(move || opener.status());
}
