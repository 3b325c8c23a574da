//! The server's flags. Each has a variable in the environment, and a flag beats a variable.

use std::env;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use tabiya_server::{Front, HostName, Hosting, Network, PublicUrl};

const PORT: u16 = 8064;
pub const USUAL: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), PORT);

/// Read by hand, because to clap a variable is as good as a flag and would conflict with the other one.
#[derive(clap::Args)]
pub struct Listen {
    /// Where to listen; port 0 takes any that is free [default: 127.0.0.1:8064] [env: TABIYA_LISTEN]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Let others on your network join, and show them the address [env: TABIYA_LAN]
    #[arg(long, conflicts_with = "listen")]
    lan: bool,
}

#[derive(clap::Args)]
pub struct ForOthers {
    /// The address that people open, such as https://chess.example.org
    #[arg(long, value_name = "URL", env = "TABIYA_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Further host names to answer to, with commas between them; addresses, this computer's name and .local names always work
    #[arg(long, value_name = "NAMES", env = "TABIYA_ALLOWED_HOSTS", value_delimiter = ',')]
    allowed_hosts: Vec<HostName>,
    /// Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto count, with commas between them
    #[arg(long, value_name = "NETWORKS", env = "TABIYA_TRUSTED_PROXIES", value_delimiter = ',')]
    trusted_proxies: Vec<Network>,
    /// Serve Prometheus metrics at /metrics on this other address
    #[arg(long, value_name = "ADDRESS:PORT", env = "TABIYA_METRICS_LISTEN")]
    metrics_listen: Option<SocketAddr>,
    /// The only address that the administrator's switch opens [default: all of this computer's]
    #[arg(long, value_name = "ADDRESS", env = "TABIYA_ROOM_ADDRESS")]
    room_address: Option<IpAddr>,
    /// How many daily backups to keep beside a SQLite database; 0 makes none
    #[arg(long, value_name = "COUNT", env = "TABIYA_DAILY_BACKUPS", default_value_t = 7)]
    daily_backups: usize,
}

impl Listen {
    pub fn address(&self) -> Result<SocketAddr> {
        let lan = (Ipv4Addr::UNSPECIFIED, PORT).into();
        if let Some(address) = self.listen.or(self.lan.then_some(lan)) {
            return Ok(address);
        }
        let text =
            |name| env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_lowercase();
        let wants_lan = match text("TABIYA_LAN").as_str() {
            "1" | "true" | "yes" | "on" => true,
            "" | "0" | "false" | "no" | "off" => false,
            value => bail!(tr!("command-bad-lan", value)),
        };
        match text("TABIYA_LISTEN").as_str() {
            "" => Ok(if wants_lan { lan } else { USUAL }),
            _ if wants_lan => bail!(tr!("command-listen-and-lan")),
            value => value
                .parse()
                .ok()
                .with_context(|| tr!("command-bad-listen", value, example = USUAL.to_string())),
        }
    }
}

impl From<ForOthers> for Hosting {
    fn from(flags: ForOthers) -> Self {
        let ForOthers { public_url, allowed_hosts, trusted_proxies, .. } = flags;
        Self {
            front: Front { trusted_proxies, public_url, allowed_hosts },
            metrics: flags.metrics_listen,
            room_address: flags.room_address,
            daily_backups: flags.daily_backups,
            restored: None,
        }
    }
}
