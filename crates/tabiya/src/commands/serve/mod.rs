//! `tabiya serve`, and `tabiya` alone.

mod double_click;
mod logging;
mod settings;

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::Result;
use clap::Parser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tabiya_server::{Hosting, Location, Server};

pub use self::double_click::in_browser;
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

/// Who started the server.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    Command,
    DoubleClick,
    /// The server itself.
    AfterRestore,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.run_as(Start::Command)
    }

    fn run_as(self, start: Start) -> Result<ExitCode> {
        let logging = self.logging;
        logging.start();
        match self.serve_until_stopped(start) {
            Err(error) if logging.is_json() => {
                tracing::error!("{error:#}");
                Ok(ExitCode::FAILURE)
            }
            served => served.map(|()| ExitCode::SUCCESS),
        }
    }

    fn serve_until_stopped(self, start: Start) -> Result<()> {
        // This one also hears a signal that comes between two servers.
        let interrupted = interrupt::catch()?;
        let (address, database) = (self.listen.address()?, self.database.location()?);
        let mut next = serve(start, address, &database, self.for_others.into())?;
        while let Some((address, hosting)) = next.filter(|_| !interrupted.load(Ordering::Relaxed)) {
            next = serve(Start::AfterRestore, address, &database, hosting)?;
        }
        Ok(())
    }
}

/// Returns what to start again with, after a restore. The runtime ends here, and all that knew the old data with it.
#[tokio::main]
async fn serve(
    start: Start,
    address: SocketAddr,
    database: &Location,
    hosting: Hosting,
) -> Result<Option<(SocketAddr, Hosting)>> {
    let stop = interrupt::requested()?;
    let public_url = hosting.front.public_url.as_ref().map(ToString::to_string);
    let server = match start {
        Start::DoubleClick => double_click::start(address, database, hosting).await?,
        _ => Some(Server::start(address, database, hosting).await?),
    };
    let Some(server) = server else { return Ok(None) };
    let (url, address, metrics) = (server.url(), server.address(), server.metrics_url());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), url, metrics, %database, "serving");
    if start != Start::AfterRestore {
        let setup = server.entrance().setup_link(&public_url.unwrap_or(url));
        // A server is of use even when nobody reads its output.
        let _ = announce(&server, setup);
    }
    let again = server.run(stop).await;
    tracing::info!("stopped");
    Ok(again.map(|hosting| (address, hosting)))
}

fn announce(server: &Server, setup: Option<String>) -> Result<()> {
    let lan = server.address().ip().is_unspecified();
    let mut out = io::stdout().lock();
    writeln!(out, "{}", tr!("command-serving-at", url = server.url()))?;
    match server.lan_url() {
        Some(url) if !lan && !out.is_terminal() => {
            writeln!(out, "{}", tr!("command-others-open", url))?
        }
        Some(url) => {
            let code = qr_code(&url, out.is_terminal())?;
            writeln!(out, "{}\n\n{code}\n", tr!("command-others-open", url))?
        }
        None if lan => writeln!(out, "{}", tr!("command-no-network"))?,
        None => {}
    }
    if let Some(url) = setup {
        writeln!(out, "{}", tr!("command-set-up", url))?;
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
    let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The older console of Windows would show the escapes as they are.
    if !terminal || is_plain || cfg!(windows) {
        return Ok(blocks);
    }
    Ok(blocks
        .lines()
        .map(|line| format!("\x1b[97;40m{line}\x1b[0m"))
        .collect::<Vec<_>>()
        .join("\n"))
}
