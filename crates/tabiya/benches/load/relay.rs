//! The limit for any server: the same sockets and requests, with no rules, no accounts and no disk.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config};

type Waiting = Mutex<HashMap<String, WebSocketStream<TcpStream>>>;

#[tokio::main]
pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("The relay is at http://{}", listener.local_addr().unwrap());
    let waiting = Arc::default();
    loop {
        tokio::spawn(relay(listener.accept().await.unwrap().0, Arc::clone(&waiting)));
    }
}

/// Joins the two sockets that ask for the same path.
#[allow(clippy::result_large_err)]
async fn relay(stream: TcpStream, waiting: Arc<Waiting>) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut path = String::new();
    let note_path = |request: &Request, response| {
        path = request.uri().to_string();
        Ok(response)
    };
    let config = WebSocketConfig::default().read_buffer_size(512);
    let mut one = accept_hdr_async_with_config(stream, note_path, Some(config)).await.ok()?;
    one.send(Message::text(r#"{"type":"snapshot"}"#)).await.ok()?;
    let mut other = {
        let mut waiting = waiting.lock().unwrap();
        let Some(other) = waiting.remove(&path) else { return waiting.insert(path, one).map(drop) };
        other
    };
    loop {
        let (request, sender, receiver) = tokio::select! {
            request = one.next() => (request, &mut one, &mut other),
            request = other.next() => (request, &mut other, &mut one),
        };
        receiver.send(Message::text(format!(r#"{{"moves":[{}]}}"#, request?.ok()?))).await.ok()?;
        sender.send(Message::text(r#"{"type":"ack"}"#)).await.ok()?;
    }
}
