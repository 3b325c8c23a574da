//! `tabiya serve`, and `tabiya` alone.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Command, ExitCode, Stdio};

use anyhow::Result;
use clap::Parser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tabiya_server::Server;

use super::database::Database;

const PORT: u16 = 8064;

/// Serve the web app and the API, without opening a browser
#[derive(Parser)]
pub struct Args {
    /// Where to listen; port 0 takes any that is free [default: 127.0.0.1:8064]
    #[arg(long, value_name = "ADDRESS:PORT", env = "TABIYA_LISTEN")]
    listen: Option<SocketAddr>,
    /// Let others on your network join, and show them the address
    #[arg(long, conflicts_with = "listen")]
    lan: bool,
    #[command(flatten)]
    database: Database,
}

pub fn in_browser() -> Result<ExitCode> {
    // Parsing no flags still reads the environment.
    Args::parse_from(["tabiya"]).serve(open_browser)
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.serve(|_| ())
    }

    #[tokio::main]
    async fn serve(self, ready: fn(&str)) -> Result<ExitCode> {
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        let stop = stop_signal()?;
        let ip = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let server =
            Server::start(self.listen.unwrap_or((ip, PORT).into()), &self.database.location()?)
                .await?;
        // A server is of use even when nobody reads its output.
        let _ = announce(&server, self.lan);
        ready(&server.url());
        server.run(stop).await;
        Ok(ExitCode::SUCCESS)
    }
}

fn announce(server: &Server, lan: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Tabiya is at {}", server.url())?;
    match server.lan_url() {
        Some(url) => writeln!(
            out,
            "Others on your network can open {url}\n\n{}\n",
            qr_code(url, out.is_terminal())?
        )?,
        None if lan => {
            writeln!(out, "This computer is on no network yet. Others can join once it is.")?
        }
        None => {}
    }
    if out.is_terminal() {
        writeln!(out, "Press Ctrl-C to stop. Unfinished games go on at the next start.")?;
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

/// Listens from this call on, so that a signal during the start is not lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
