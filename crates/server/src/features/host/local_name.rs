//! A name under `.local`, which stays the same when the network gives the computer another address.

use std::net::IpAddr;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};

/// Is answered for on the local network until it is dropped.
pub struct LocalName {
    pub name: String,
    daemon: ServiceDaemon,
}

impl LocalName {
    /// The site's number keeps two rooms of one school apart.
    pub fn announce(site: u32, addresses: &[IpAddr], port: u16) -> mdns_sd::Result<Self> {
        let label = format!("tabiya-{:04}", site % 10_000);
        let this = Self { name: format!("{label}.local"), daemon: ServiceDaemon::new()? };
        this.daemon.disable_interface(IfKind::All)?;
        this.daemon
            .enable_interface(Vec::from_iter(addresses.iter().copied().map(IfKind::Addr)))?;
        let host = format!("{}.", this.name);
        let service = ServiceInfo::new("_http._tcp.local.", &label, &host, addresses, port, None)?;
        this.daemon.register(service)?;
        Ok(this)
    }
}

impl Drop for LocalName {
    fn drop(&mut self) {
        drop(self.daemon.shutdown());
    }
}
