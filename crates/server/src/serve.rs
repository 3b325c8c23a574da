//! Starting and stopping a server.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tabiya_store::{Access, Location, Store};
use tokio::net::{TcpListener, TcpSocket};

use crate::games;
use crate::platform::http::{Front, Listening};
use crate::platform::{Platform, limits, loss, sync};
use crate::wiring::Wiring;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {} is already in use, perhaps by Tabiya itself; `tabiya serve --listen ADDRESS:PORT` takes another", .0.port())]
    PortTaken(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot serve metrics on {0}: {1}")]
    Metrics(SocketAddr, io::Error),
    #[error(transparent)]
    Store(#[from] tabiya_store::Error),
}

/// What a server needs to know when it is run for others.
#[derive(Default)]
pub struct Hosting {
    pub front: Front,
    /// Metrics have an address of their own, so that no proxy passes them on by mistake.
    pub metrics: Option<SocketAddr>,
}

/// A server that holds its port and its database, and answers once it [runs](Self::run).
pub struct Server {
    wiring: Wiring,
    listener: TcpListener,
    address: SocketAddr,
    front: Front,
    metrics: Option<(TcpListener, SocketAddr)>,
}

impl Server {
    pub async fn start(
        address: SocketAddr,
        database: &Location,
        Hosting { front, metrics }: Hosting,
    ) -> Result<Self, StartError> {
        let (listener, address) = listen(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(address),
            _ => StartError::Listen(address, error),
        })?;
        let metrics = metrics.map(|at| listen(at).map_err(|error| StartError::Metrics(at, error)));
        let metrics = metrics.transpose()?;
        let url = front.public_url.as_ref().map(ToString::to_string).or_else(|| lan_url(address));
        let store = Store::open(database, Access::Server).await?;
        let wiring = Wiring::new(Platform::new(store, url).await?);
        games::resume(&wiring.games).await?;
        Ok(Self { wiring, listener, address, front, metrics })
    }

    /// The address for a browser on this computer.
    pub fn url(&self) -> String {
        let ip = if self.address.ip().is_unspecified() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            self.address.ip()
        };
        format!("http://{}", SocketAddr::new(ip, self.address.port()))
    }

    /// The address for others, if they can reach the server.
    pub fn lan_url(&self) -> Option<&str> {
        self.wiring.platform.lan_url.as_deref()
    }

    pub fn metrics_url(&self) -> Option<String> {
        self.metrics.as_ref().map(|(_, address)| format!("http://{address}/metrics"))
    }

    /// Serves until `stop` completes. Games stay as they are, to go on at the next start.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { wiring, listener, front, metrics, .. } = self;
        let (platform, listening) = (&wiring.platform, Listening::new(wiring.router(), front));
        // A task of its own, so that no crowd of new connections delays the news.
        let in_touch = tokio::spawn(sync::run(platform.clone()));
        tokio::select! {
            () = listening.accept(listener) => {}
            () = serve_metrics(&wiring, metrics.map(|(listener, _)| listener)) => {}
            () = wiring.work() => {}
            () = stop => {}
        }
        platform.halt();
        listening.finish().await;
        in_touch.abort();
        sync::leave(platform).await;
        loss::notice(platform).await;
        platform.store.close().await;
    }
}

async fn serve_metrics(wiring: &Wiring, listener: Option<TcpListener>) {
    match listener {
        Some(listener) => {
            Listening::new(wiring.metrics_router(), Front::default()).accept(listener).await
        }
        None => std::future::pending().await,
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Linux would go on sending a stream to a host that has gone for 15 minutes, and its player would seem present.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(limits::UNACKNOWLEDGED_TIME))?;
    socket.bind(address)?;
    // After a restart everybody reconnects at once.
    let listener = socket.listen(4096)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

fn lan_url(address: SocketAddr) -> Option<String> {
    let ip = if address.ip().is_unspecified() { own_address()? } else { address.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, address.port())))
}

/// The best address of this computer's interfaces. A private one is most likely the local network's.
fn own_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable =
        interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_loopback());
    let rank = |ip: &IpAddr| match ip {
        IpAddr::V4(ip) => (ip.octets()[0] != 192, ip.octets()[0] != 10, !ip.is_private()),
        IpAddr::V6(_) => (true, true, true),
    };
    usable.map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).min_by_key(rank)
}
