//! The switch that lets other devices in.
//!
//! The server's own listener stays on loopback. While the room is open there is one more for each address of the
//! computer, and they follow it from network to network.

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, future, io};

use axum::Json;
use futures_util::future::join_all;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::sleep;
use ts_rs::TS;

use super::local_name::LocalName;
use super::{Host, Hosting, beside};
use crate::platform::Platform;
use crate::platform::http::{Admin, Body, Listening, Routes, listen};
use crate::protocol::Problem;
use crate::{Result, lock};

const LOOK_AGAIN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[ts(optional_fields)]
struct RoomWish {
    open: bool,
    /// Which of several addresses to show.
    address: Option<IpAddr>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct RoomView {
    /// None where the server's flags decide who reaches it.
    open: Option<bool>,
    url: Option<String>,
    qr_svg: Option<String>,
    local_url: Option<String>,
    /// That of `url` comes first.
    addresses: Vec<IpAddr>,
    /// Why an address could not be opened, in the system's words.
    fault: Option<String>,
}

/// What came of a wish.
#[derive(Clone, Default)]
struct State {
    wish: RoomWish,
    addresses: Vec<IpAddr>,
    name: Option<String>,
    fault: Option<String>,
}

pub struct Room {
    /// Exists while the room is open, and holds the chosen address. None if there is no switch.
    file: Option<PathBuf>,
    port: u16,
    only: Option<IpAddr>,
    wish: watch::Sender<RoomWish>,
    state: watch::Sender<State>,
}

impl Room {
    /// Behind a proxy there is no switch, which would open a way round it.
    pub fn new(
        platform: &Platform,
        address: SocketAddr,
        database: Option<&Path>,
        Hosting { front, room_address, .. }: &Hosting,
    ) -> Self {
        let has_proxy = front.public_url.is_some() || !front.trusted_proxies.is_empty();
        let file = database.filter(|_| address.ip().is_loopback() && !has_proxy);
        let file = file.map(|database| beside(database, "room"));
        let saved = file.as_ref().and_then(|file| fs::read_to_string(file).ok());
        let wish =
            RoomWish { open: saved.is_some(), address: saved.and_then(|it| it.parse().ok()) };
        let (wishes, state) = (watch::Sender::new(wish), watch::Sender::default());
        let room = Self { file, port: address.port(), only: *room_address, wish: wishes, state };
        let direct = match address.ip() {
            ip if ip.is_loopback() => room.addresses(wish),
            ip if ip.is_unspecified() => own_addresses(),
            ip => vec![ip],
        };
        let public = front.public_url.as_ref().map(ToString::to_string);
        *lock(&platform.lan_url) = public.or(room.url(&direct));
        room
    }

    fn addresses(&self, wish: RoomWish) -> Vec<IpAddr> {
        if !wish.open {
            return Vec::new();
        }
        let mut all = self.only.map_or_else(own_addresses, |only| vec![only]);
        all.sort_by_key(|&ip| Some(ip) != wish.address);
        all
    }

    fn url(&self, addresses: &[IpAddr]) -> Option<String> {
        addresses.first().map(|&ip| format!("http://{}", SocketAddr::new(ip, self.port)))
    }

    fn bind(&self, addresses: &[IpAddr], state: &mut State) -> Vec<TcpListener> {
        let mut listeners = Vec::new();
        for &ip in addresses {
            match listen(SocketAddr::new(ip, self.port)) {
                Ok((listener, _)) => {
                    listeners.push(listener);
                    state.addresses.push(ip);
                }
                Err(error) => state.fault = Some(format!("{ip}: {error}")),
            }
        }
        listeners
    }
}

/// The likeliest to be the local network's comes first. One that ends in 1 mostly leads to virtual machines.
fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_loopback());
    let v4 = |it: &if_addrs::Interface| if let IpAddr::V4(ip) = it.ip() { Some(ip) } else { None };
    let mut all = Vec::from_iter(usable.filter_map(v4));
    all.sort_by_key(|&ip| {
        let [first, .., last] = ip.octets();
        (ip.is_link_local(), last == 1, first != 192, first != 10, !ip.is_private(), ip)
    });
    all.dedup();
    all.into_iter().map(IpAddr::V4).collect()
}

/// Does what the switch says, through `door`. It never returns.
pub async fn keep(host: &Host, door: &Listening) {
    let (room, mut wishes) = (&host.room, host.room.wish.subscribe());
    while room.file.is_some() {
        let wish = *wishes.borrow_and_update();
        let (wanted, mut state) = (room.addresses(wish), State { wish, ..State::default() });
        let listeners = room.bind(&wanted, &mut state);
        let name = announce(host, &state.addresses);
        state.name = name.as_ref().map(|it| it.name.clone());
        *lock(&host.lan_url) = room.url(&state.addresses);
        let has_failed = state.fault.is_some() && listeners.is_empty();
        if room.state.send_replace(state).wish.open && !wish.open {
            door.finish().await;
            // Those at this computer connect again at once.
            host.connections.cut_all();
        }
        let network_changes = async {
            sleep(LOOK_AGAIN).await;
            while !has_failed && room.addresses(wish) == wanted {
                sleep(LOOK_AGAIN).await;
            }
        };
        let has_listeners = !listeners.is_empty();
        tokio::select! {
            _ = join_all(listeners.into_iter().map(|it| door.accept(it))), if has_listeners => {}
            () = network_changes, if wish.open => {}
            _ = wishes.changed() => {}
        }
    }
    future::pending().await
}

fn announce(host: &Host, addresses: &[IpAddr]) -> Option<LocalName> {
    if addresses.iter().all(IpAddr::is_loopback) {
        return None;
    }
    let name = LocalName::announce(host.site_id, addresses, host.room.port);
    name.inspect_err(|error| tracing::warn!("cannot announce a .local name: {error}")).ok()
}

pub fn routes() -> Routes<Host> {
    Routes::new().get("room.view", "/admin/room", view).put("room.change", "/admin/room", change)
}

async fn view(host: Host, _: Admin) -> Result<Json<RoomView>> {
    let State { wish, addresses, name, fault } = host.room.state.borrow().clone();
    let url = host.lan_url();
    let code = url.as_ref().map(QrCode::new).transpose().map_err(Problem::failed)?;
    Ok(Json(RoomView {
        open: host.room.file.as_ref().map(|_| wish.open),
        url,
        qr_svg: code.map(|code| code.render::<svg::Color>().build()),
        local_url: name.map(|name| format!("http://{name}:{}", host.room.port)),
        addresses,
        fault,
    }))
}

async fn change(host: Host, admin: Admin, Body(wish): Body<RoomWish>) -> Result<Json<RoomView>> {
    let room = &host.room;
    let file = room.file.as_ref().ok_or_else(|| problem!(Conflict, "room-no-switch"))?;
    let saved = match wish.open {
        true => fs::write(file, wish.address.map(|ip| ip.to_string()).unwrap_or_default()),
        false => fs::remove_file(file).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(error),
        }),
    };
    saved.map_err(Problem::failed)?;
    room.wish.send_replace(wish);
    drop(room.state.subscribe().wait_for(|state| state.wish == *room.wish.borrow()).await);
    view(host.clone(), admin).await
}
