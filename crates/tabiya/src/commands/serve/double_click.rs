//! `tabiya` alone, which must end in a browser for somebody who has no command line.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use tabiya_server::{Entrance, Hosting, Location, Server, StartError};
use tabiya_store::Error;

use super::settings::USUAL;
use super::{Args, Start};

/// Another program, or another user's Tabiya, may have the usual port.
const SPARE_PORTS: u16 = 9;

pub fn in_browser() -> Result<ExitCode> {
    // Parsing no flags still reads the environment.
    Args::try_parse_from(["tabiya"])
        .unwrap_or_else(|refusal| refuse(&refusal))
        .run_as(Start::DoubleClick)
}

fn refuse(refusal: &clap::Error) -> ! {
    let _ = refusal.print();
    crate::output::hold_window();
    std::process::exit(refusal.exit_code())
}

/// Opens the browser, on a new server or else on the one that has the data already.
pub async fn start(
    mut address: SocketAddr,
    database: &Location,
    hosting: Hosting,
) -> Result<Option<Server>> {
    let last_port = address.port() + if address == USUAL { SPARE_PORTS } else { 0 };
    loop {
        match Server::start(address, database, hosting.clone()).await {
            Ok(server) => {
                open_browser(server.entrance());
                return Ok(Some(server));
            }
            Err(StartError::PortTaken(_) | StartError::Listen(..))
                if address.port() < last_port =>
            {
                address.set_port(address.port() + 1);
            }
            Err(StartError::Store(Error::InUse(file))) => {
                let entrance = find_running(&file).await.ok_or(Error::InUse(file))?;
                open_browser(&entrance);
                writeln!(io::stdout(), "{}", tr!("command-already-at", url = entrance.url))?;
                return Ok(None);
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// After one click too many, the first server is still starting.
async fn find_running(database: &Path) -> Option<Entrance> {
    for _ in 0..300 {
        if let Some(entrance) = Entrance::of(database) {
            return Some(entrance);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    None
}

/// The address is printed too, so a computer without a browser loses nothing.
fn open_browser(entrance: &Entrance) {
    let usual = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    let mut opener = Command::new(std::env::var_os("BROWSER").unwrap_or(usual.into()));
    opener.arg(entrance.browser_link());
    opener.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the browser outlives our Ctrl-C.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut opener, 0);
    if let Ok(mut browser) = opener.spawn() {
        std::thread::spawn(move || browser.wait());
    }
}
