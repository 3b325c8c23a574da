//! The switch that lets other devices in.

use std::net::IpAddr;
use std::process::Command;

use mdns_sd::{HostnameResolutionEvent, ServiceDaemon};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, PATIENCE};
use crate::double_click::{set_up, until};
use crate::outages::Host;
use crate::program::{Program, TABIYA};

async fn switch(admin: &Client, wish: Value) -> Value {
    admin.send("PUT", "/admin/room", wish).await.ok()
}

fn at(url: &Value) -> Client {
    Client::new(url.as_str().unwrap().trim_start_matches("http://").parse().unwrap())
}

async fn answers(client: &Client) -> bool {
    client.try_send("GET", "/healthz", &Value::Null).await.is_ok()
}

#[tokio::test]
async fn the_room_stays_open_over_a_restart_and_closing_it_cuts_everybody_off() {
    let (data, only) = (tempdir().unwrap(), ("TABIYA_ROOM_ADDRESS", "127.0.0.2"));
    let (server, admin) = set_up(data.path(), &[only], "Ada").await;
    assert_eq!(admin.get("/session").await.ok()["lanUrl"], Value::Null);
    assert!(answers(&at(&switch(&admin, json!({"open": true})).await["url"])).await);
    let restart = |server: Program| {
        drop(server);
        let mut command = Command::new(TABIYA);
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data.path());
        let server = Program::spawn(command.envs([only]));
        (Client { address: server.visitor.address, ..admin.clone() }, server)
    };

    let (back, server) = restart(server);
    let room = at(&back.get("/session").await.ok()["lanUrl"]);
    assert_eq!(room.address.ip().to_string(), only.1);
    let mut socket = room.enter("/guest", Value::Null).await.socket("/socket").await;
    socket.next_of("hello").await;
    assert_eq!(switch(&back, json!({"open": false})).await["url"], Value::Null);
    socket.closes().await;
    assert!(!answers(&room).await);
    let (back, _server) = restart(server);
    assert_eq!(back.get("/admin/room").await.ok()["open"], false);
}

#[tokio::test]
async fn behind_a_proxy_there_is_no_switch() {
    let data = tempdir().unwrap();
    let variables =
        [("TABIYA_PUBLIC_URL", "https://club.test"), ("TABIYA_ROOM_ADDRESS", "127.0.0.2")];
    let (_server, admin) = set_up(data.path(), &variables, "Ada").await;
    admin.send("PUT", "/admin/room", json!({"open": true})).await.refused(409, "settings decide");
    assert_eq!(admin.get("/admin/room").await.ok()["url"], "https://club.test");
}

#[tokio::test]
#[ignore = "needs root, to make network namespaces"]
async fn a_device_on_another_host_finds_the_laptop_by_name_whenever_it_joins_the_network() {
    let (laptop, tablet, data) = (Host::new("laptop"), Host::new("tablet"), tempdir().unwrap());
    laptop.enter();
    let (_server, admin) = set_up(data.path(), &[], "Ada").await;
    assert_eq!(switch(&admin, json!({"open": true})).await["url"], Value::Null);

    laptop.ip(&format!("link add name air type veth peer name air netns {}", tablet.0));
    for (host, address) in [(&laptop, "10.64.0.1"), (&laptop, "10.64.0.7"), (&tablet, "10.64.0.2")]
    {
        host.ip(&format!("address add {address}/24 dev air"));
    }
    [&laptop, &tablet].iter().for_each(|host| host.ip("link set air up"));
    let is_open = |view: &Value| view["localUrl"].is_string();
    let view = until(async || Some(admin.get("/admin/room").await.ok()).filter(is_open)).await;
    assert_eq!(view["addresses"], json!(["10.64.0.7", "10.64.0.1"]));
    let chosen = switch(&admin, json!({"open": true, "address": "10.64.0.1"})).await;
    assert_eq!(at(&chosen["url"]).address.ip().to_string(), "10.64.0.1");

    tablet.enter();
    let host = view["localUrl"].as_str().unwrap().trim_start_matches("http://");
    let (name, port) = host.split_once(':').unwrap();
    let resolver = ServiceDaemon::new().unwrap();
    let events = resolver.resolve_hostname(&format!("{name}."), None).unwrap();
    let found: IpAddr = loop {
        if let HostnameResolutionEvent::AddressesFound(_, all) =
            events.recv_timeout(PATIENCE).unwrap()
        {
            break all.iter().next().unwrap().to_ip_addr();
        }
    };
    resolver.shutdown().unwrap();
    let device = Client::new((found, port.parse().unwrap()).into()).with("host", host);
    device.poke("/guest").await.ok();
}
