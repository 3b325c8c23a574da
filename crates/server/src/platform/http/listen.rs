//! Accepting connections. `axum::serve` would wait for ever for a request's head, so we drive hyper ourselves.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::front::{Arrival, Front};
use super::language;
use super::occupancy::{Hangup, Occupancy, Token};
use crate::platform::limits;
use crate::protocol::LANGUAGE;

const LONGEST_HEAD: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(3);

pub struct Listening {
    router: Router,
    front: Arc<Front>,
    stopping: watch::Sender<()>,
}

impl Listening {
    pub fn new(router: Router, front: Front) -> Self {
        Self { router, front: Arc::new(front), stopping: watch::Sender::new(()) }
    }

    pub async fn accept(&self, listener: TcpListener) {
        let mut occupancy = Occupancy::default();
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let (address, token) = (peer.ip().to_canonical(), Token::default());
                    if !address.is_loopback() && !self.front.trusts(address) {
                        occupancy.add(address, &token);
                    }
                    let (router, front) = (self.router.clone(), Arc::clone(&self.front));
                    let stopping = self.stopping.subscribe();
                    tokio::spawn(converse(stream, peer, router, front, stopping, token));
                }
                Err(error) => {
                    // Most likely there are no files left, and some will be closed soon.
                    tracing::warn!("cannot accept a connection: {error}");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Lets requests that are under way finish, within reason.
    pub async fn finish(&self) {
        self.stopping.send_replace(());
        let _ = timeout(TIME_TO_FINISH, self.stopping.closed()).await;
    }
}

pub fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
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

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    front: Arc<Front>,
    mut stopping: watch::Receiver<()>,
    hangup: Token,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let for_requests = Hangup::clone(&hangup);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let arrival = Arrival::new(&front, peer, &request);
        request.extensions_mut().insert(arrival);
        request.extensions_mut().insert(for_requests.clone());
        LANGUAGE.scope(language::of(&request), router.call(request))
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(limits::TRANSFER_TIME)
        .max_buf_size(LONGEST_HEAD);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    loop {
        tokio::select! {
            _ = &mut connection => return,
            () = hangup.happens() => return,
            Ok(()) = stopping.changed() => connection.as_mut().graceful_shutdown(),
        }
    }
}
