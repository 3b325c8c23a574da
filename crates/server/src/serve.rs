//! Starting and stopping a server.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use tabiya_store::{Access, Location, Store};
use tokio::net::TcpListener;

use crate::features::host::owner::Entrance;
use crate::features::host::{Host, Hosting, backups, room};
use crate::games;
use crate::platform::http::{Call, Front, Listening, listen};
use crate::platform::{Platform, loss, sync};
use crate::protocol::Problem;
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
    #[error(transparent)]
    Other(#[from] Problem),
}

/// A server that holds its port and its database, and answers once it [runs](Self::run).
pub struct Server {
    wiring: Wiring,
    listener: TcpListener,
    address: SocketAddr,
    database: Location,
    hosting: Hosting,
    entrance: Entrance,
    metrics: Option<(TcpListener, SocketAddr)>,
}

impl Server {
    pub async fn start(
        address: SocketAddr,
        database: &Location,
        hosting: Hosting,
    ) -> Result<Self, StartError> {
        // First, so that a second start learns that it is one, whatever became of the port.
        let store = Store::open(database, Access::Server).await?;
        let started = Self::on(store.clone(), address, database, hosting).await;
        if started.is_err() {
            store.close().await;
        }
        started
    }

    async fn on(
        store: Store,
        address: SocketAddr,
        database: &Location,
        hosting: Hosting,
    ) -> Result<Self, StartError> {
        let (listener, address) = listen(address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(address),
            _ => StartError::Listen(address, error),
        })?;
        let for_metrics = |at| listen(at).map_err(|error| StartError::Metrics(at, error));
        let metrics = hosting.metrics.map(for_metrics).transpose()?;
        let host = Host::new(Platform::new(store).await?, address, database, &hosting)?;
        let entrance = host.owner.entrance(own_url(address), host.store.has_admin().await?);
        if let Some(Err(error)) = database.file().map(|file| entrance.leave_note(file)) {
            tracing::warn!("a second start will not find this server: {error}");
        }
        let wiring = Wiring::new(host);
        games::resume(&wiring.games).await?;
        let database = database.clone();
        Ok(Self { wiring, listener, address, database, hosting, entrance, metrics })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address for a browser on this computer.
    pub fn url(&self) -> String {
        self.entrance.url.clone()
    }

    pub fn entrance(&self) -> &Entrance {
        &self.entrance
    }

    /// The address for others, if they can reach the server.
    pub fn lan_url(&self) -> Option<String> {
        self.wiring.platform.lan_url()
    }

    /// The web app's routes, from which a test writes its client. A release build lists none.
    pub fn calls(&self) -> Vec<Call> {
        self.wiring.web_app().into_calls()
    }

    pub fn metrics_url(&self) -> Option<String> {
        self.metrics.as_ref().map(|(_, address)| format!("http://{address}/metrics"))
    }

    /// Serves until `stop` completes. Games stay as they are, to go on at the next start.
    ///
    /// It also ends to restore a backup, and then returns what to start again with.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Option<Hosting> {
        let Self { wiring, listener, database, hosting, metrics, .. } = self;
        let (platform, host, router) = (&wiring.platform, &wiring.host, wiring.router());
        let [listening, for_room] =
            [router.clone(), router].map(|router| Listening::new(router, hosting.front.clone()));
        // A task of its own, so that no crowd of new connections delays the news.
        let in_touch = tokio::spawn(sync::run(platform.clone()));
        let mut restores = false;
        tokio::select! {
            // The room listens before the first answer names its address.
            biased;
            () = room::keep(host, &for_room) => {}
            () = listening.accept(listener) => {}
            () = serve_metrics(&wiring, metrics.map(|(listener, _)| listener)) => {}
            () = wiring.work() => {}
            () = backups::restore_is_ready(host) => restores = true,
            () = stop => {}
        }
        platform.halt();
        tokio::join!(listening.finish(), for_room.finish());
        in_touch.abort();
        sync::leave(platform).await;
        loss::notice(platform).await;
        database.file().inspect(|file| Entrance::remove_note(file));
        platform.store.close().await;
        if !restores {
            return None;
        }
        Some(Hosting { restored: Some(backups::finish_restore(host).await), ..hosting })
    }
}

fn own_url(address: SocketAddr) -> String {
    let ip = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
    format!("http://{}", SocketAddr::new(ip, address.port()))
}

async fn serve_metrics(wiring: &Wiring, listener: Option<TcpListener>) {
    match listener {
        Some(listener) => {
            Listening::new(wiring.metrics_router(), Front::default()).accept(listener).await
        }
        None => std::future::pending().await,
    }
}
