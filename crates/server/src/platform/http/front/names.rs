//! The names that a server goes by.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::LazyLock;

use axum::http::uri::Authority;
use url::Url;

/// Endings that routers give the computers of their network, and that nobody can register.
const PRIVATE_DOMAINS: [&str; 6] =
    ["lan", "home", "home.arpa", "internal", "localdomain", "fritz.box"];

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
        let url = Url::parse(text).map_err(|_| FORM)?;
        if !["http", "https"].contains(&url.scheme()) {
            return Err(FORM);
        }
        if !url.path().trim_matches('/').is_empty() {
            return Err("Tabiya needs a host name of its own, and cannot be served under a path");
        }
        if url.authority().contains('@') || url.query().or(url.fragment()).is_some() {
            return Err(FORM);
        }
        let (name, port) = url.host_str().zip(url.port_or_known_default()).ok_or(FORM)?;
        Ok(Self { https: url.scheme() == "https", name: name.parse().map_err(|_| FORM)?, port })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.https { "https" } else { "http" }, self.name.0)?;
        if self.port == usual_port(self.https) { Ok(()) } else { write!(out, ":{}", self.port) }
    }
}

/// Whether nobody outside this computer and its network has a say in where this host is.
pub fn is_local(host: &str) -> bool {
    static COMPUTER: LazyLock<String> =
        LazyLock::new(|| whoami::hostname().unwrap_or_default().to_ascii_lowercase());
    is_local_to(&COMPUTER, host)
}

fn is_local_to(computer: &str, host: &str) -> bool {
    let host = host.trim_end_matches('.').to_ascii_lowercase();
    let (first, domain) = host.split_once('.').unwrap_or((&host, ""));
    let is_namesake = computer.split('.').next() == Some(first);
    is_fixed(&host)
        || [".local", ".localhost"].iter().any(|ending| host.ends_with(ending))
        || host == computer
        || is_namesake && (domain.is_empty() || PRIVATE_DOMAINS.contains(&domain))
}

/// No name server has a say in where this host is.
fn is_fixed(host: &str) -> bool {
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
    fn a_computer_goes_by_its_own_name_only_in_domains_that_nobody_can_register() {
        let computer = "laptop.school.example";
        for host in [computer, "Laptop", "laptop.lan.", "laptop.home.arpa", "chess.local"] {
            assert!(is_local_to(computer, host), "{host}");
        }
        for host in
            ["laptop.example", "laptop.lan.example", "other.lan", "local", "a.local.example"]
        {
            assert!(!is_local_to(computer, host), "{host}");
        }
    }

    #[test]
    fn a_public_url_is_read_as_a_browser_would_write_it() {
        for (typed, meant) in [
            ("HTTPS://Chess.Example.org/", "https://chess.example.org"),
            ("https://chess.example.org.:443", "https://chess.example.org"),
            (" http://club:8064 ", "http://club:8064"),
            ("https://schach.münchen", "https://schach.xn--mnchen-3ya"),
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
