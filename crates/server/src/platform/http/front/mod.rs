//! What stands between the server and its clients, and so where a request has really come from.

mod names;
mod proxies;

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Once};

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

pub use self::names::{HostName, PublicUrl, is_loopback};
pub use self::proxies::Network;

/// A domain name and a port. One answer may repeat it hundreds of times.
const LONGEST_HOST: usize = 260;

/// By default clients connect directly, by an address or a local name.
#[derive(Clone, Debug, Default)]
pub struct Front {
    /// Only these peers' `X-Forwarded-For` and `X-Forwarded-Proto` count.
    pub trusted_proxies: Vec<Network>,
    /// What links begin with.
    pub public_url: Option<PublicUrl>,
    /// Names to answer to, beside the public URL's and the local ones.
    pub allowed_hosts: Vec<HostName>,
}

/// How a request came. Every request has one among its extensions.
#[derive(Clone)]
pub struct Arrival {
    pub client: IpAddr,
    /// The client used HTTPS.
    pub secure: bool,
    pub host: Option<Authority>,
    pub front: Arc<Front>,
}

impl Front {
    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(peer))
    }
}

impl Arrival {
    /// `X-Forwarded-Host` is never read: a page on the proxy's own computer could set it, but not `Host`.
    pub fn new<B>(front: &Arc<Front>, peer: SocketAddr, request: &Request<B>) -> Self {
        let (peer, headers) = (peer.ip().to_canonical(), request.headers());
        if headers.contains_key(proxies::FORWARDED_FOR) && !front.trusts(peer) {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| tracing::warn!(%peer, "ignoring X-Forwarded-For; if this peer is your proxy, name it in --trusted-proxies"));
        }
        let host = headers.get(header::HOST).filter(|host| host.len() <= LONGEST_HOST);
        let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let public = front.public_url.as_ref().zip(host.as_ref());
        Self {
            client: proxies::client(peer, headers, |hop| front.trusts(hop)),
            secure: public.is_some_and(|(url, host)| url.is_https() && url.is_at(host))
                || front.trusts(peer) && proxies::says_https(headers),
            host,
            front: Arc::clone(front),
        }
    }

    /// What limits count against. With IPv6 one household has a whole /64 to pick addresses from.
    pub fn household(&self) -> IpAddr {
        match self.client {
            IpAddr::V6(address) => (address & Ipv6Addr::from_bits(u128::MAX << 64)).into(),
            address => address,
        }
    }

    pub fn scheme(&self) -> &'static str {
        if self.secure { "https" } else { "http" }
    }

    /// A page can rebind only a name that its author controls, which no address or local name is.
    pub fn is_by_known_name(&self, headers: &HeaderMap) -> bool {
        let Front { public_url, allowed_hosts, .. } = &*self.front;
        let mut known = public_url.iter().map(PublicUrl::name).chain(allowed_hosts);
        match &self.host {
            Some(host) => names::is_local(host.host()) || known.any(|name| name.is(host.host())),
            None => !headers.contains_key(header::HOST),
        }
    }

    /// Whether the page that an `Origin` header names is one of ours.
    pub fn is_own_origin(&self, origin: &str) -> bool {
        let Ok(origin) = origin.parse::<PublicUrl>() else { return false };
        // A proxy that nobody told us of hides HTTPS, so only a step down from it is sure to be foreign.
        self.front.public_url.as_ref() == Some(&origin)
            || (origin.is_https() || !self.secure)
                && self.host.as_ref().is_some_and(|host| origin.is_at(host))
    }
}
