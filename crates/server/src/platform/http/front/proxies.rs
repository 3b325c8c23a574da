//! What reverse proxies say of a request.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

pub const FORWARDED_FOR: &str = "x-forwarded-for";

/// One address, or a network such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl Network {
    pub fn contains(self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let alone = text.parse().map(|address: IpAddr| address.to_canonical().into());
        let network = alone.or_else(|_| text.parse());
        network
            .map(Self)
            .map_err(|_| "write an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

/// Each proxy adds its own peer to the end of the list. What stands before the first stranger is that stranger's word.
pub fn client(peer: IpAddr, headers: &HeaderMap, trusts: impl Fn(IpAddr) -> bool) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer;
    while trusts(client)
        && let Some(earlier) = hops.next().and_then(address)
    {
        client = earlier;
    }
    client
}

/// In a list, the first is the scheme that the client used.
pub fn says_https(headers: &HeaderMap) -> bool {
    let schemes = headers.get("x-forwarded-proto").and_then(|line| line.to_str().ok());
    let first = schemes.and_then(|schemes| schemes.split(',').next());
    first.is_some_and(|scheme| ["https", "wss"].contains(&&*scheme.trim().to_ascii_lowercase()))
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address = hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip()));
    address.ok().map(|address| address.to_canonical())
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn the_client_is_the_last_hop_that_is_not_trusted() {
        let proxies: Network = "10.0.0.0/8".parse().unwrap();
        let cases: [(&str, &[&str], &str); 9] = [
            ("192.0.2.1", &["192.0.2.2"], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9", "192.0.2.2,10.0.0.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9, unknown, 10.0.0.2"], "10.0.0.2"),
            ("10.0.0.1", &["é, 192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.2:4711"], "192.0.2.2"),
            ("10.0.0.1", &["[2001:db8::1]:4711"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.2, ::ffff:10.0.0.2"], "192.0.2.2"),
        ];
        for (peer, lines, meant) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append(FORWARDED_FOR, HeaderValue::from_bytes(line.as_bytes()).unwrap());
            }
            let found = client(peer.parse().unwrap(), &headers, |hop| proxies.contains(hop));
            assert_eq!(found.to_string(), meant, "{lines:?}");
        }
    }
}
