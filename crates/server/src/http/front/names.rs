//! The names that a server goes by.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::uri::Authority;

/// A domain name or an address, in lower case and without a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostName(String);

/// A scheme, a host and a port. The web app cannot live under a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    https: bool,
    name: HostName,
    port: u16,
}

impl HostName {
    pub fn is(&self, host: &str) -> bool {
        self.0.eq_ignore_ascii_case(host.trim_end_matches('.'))
    }
}

impl FromStr for HostName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().trim_end_matches('.').to_ascii_lowercase();
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_domain = name.split('.').all(|label| !label.is_empty() && label.bytes().all(plain));
        if is_domain || address(&name).is_some() {
            Ok(Self(name))
        } else {
            Err("write a name alone and in ASCII, such as chess.example.org")
        }
    }
}

impl PublicUrl {
    pub fn name(&self) -> &HostName {
        &self.name
    }

    pub fn is_https(&self) -> bool {
        self.https
    }

    /// Whether a `Host` header names this URL.
    pub fn is_at(&self, host: &Authority) -> bool {
        self.name.is(host.host()) && host.port_u16().unwrap_or(usual_port(self.https)) == self.port
    }

    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.name.0)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it as https://chess.example.org, with a port if need be";
        let text = text.trim().to_ascii_lowercase();
        let (https, rest) = match text.split_once("://") {
            Some(("https", rest)) => (true, rest),
            Some(("http", rest)) => (false, rest),
            _ => return Err(FORM),
        };
        let rest = rest.trim_end_matches('/');
        if rest.contains('/') {
            return Err("Tabiya needs a host name of its own, and cannot be served under a path");
        }
        let host = Authority::try_from(rest).map_err(|_| FORM)?;
        let port = match rest.strip_prefix(host.host()).ok_or(FORM)? {
            "" => usual_port(https),
            _ => host.port_u16().ok_or(FORM)?,
        };
        Ok(Self { https, name: host.host().parse().map_err(|_| FORM)?, port })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.https { "https" } else { "http" }, self.name.0)?;
        if self.port == usual_port(self.https) { Ok(()) } else { write!(out, ":{}", self.port) }
    }
}

/// No name server has a say in where this host is.
pub fn is_fixed(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || address(host).is_some()
}

pub fn is_loopback(host: &str) -> bool {
    is_fixed(host) && address(host).is_none_or(|ip| ip.is_loopback() || ip.is_unspecified())
}

fn address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn usual_port(https: bool) -> u16 {
    if https { 443 } else { 80 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_read_as_a_browser_would_write_it() {
        for (typed, meant) in [
            ("HTTPS://Chess.Example.org/", "https://chess.example.org"),
            ("https://chess.example.org.:443", "https://chess.example.org"),
            (" http://club:8064 ", "http://club:8064"),
            ("http://[::1]:443", "http://[::1]:443"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), meant);
        }
        let wrong =
            ["", "club", "ftp://club", "https://", "https://ada@club", "https://club:99999"];
        for typed in wrong.into_iter().chain(["https://club/chess", "https://club?a", "null"]) {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
        for typed in ["", "*.example.org", "club:8064", "https://club", "schach.münchen"] {
            assert!(typed.parse::<HostName>().is_err(), "{typed}");
        }
    }
}
