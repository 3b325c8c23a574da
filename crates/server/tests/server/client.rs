//! What a browser does, without the browser. The program's crash test and load benchmark use it too.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tabiya_server::protocol::{Action, GameMessage, GameRequest, GameView, Problem, ProblemKind};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Generous, so that only a fault and never a busy machine runs it out.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    /// The loopback address to connect from, where one alone has too few ports.
    pub source: Option<SocketAddr>,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    /// The body of a reply that must be a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    #[track_caller]
    pub fn field(self, name: &str) -> String {
        self.ok()[name].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn refused(self, status: u16, words: &str) {
        assert!(self.status == status && self.body.contains(words), "{self:?}");
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, source: None, headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: impl ToString) -> Self {
        let mut client = self.clone();
        client.headers.retain(|&(other, _)| other != name);
        client.headers.push((name, value.to_string()));
        client
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("authorization", format!("Bearer {token}"))
    }

    async fn connect(&self) -> io::Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.set_nodelay(true)?;
        self.source.map_or(Ok(()), |source| socket.bind(source))?;
        socket.connect(self.address).await
    }

    pub async fn try_send(&self, method: &str, path: &str, body: &Value) -> io::Result<Reply> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.try_send_bytes(method, path, body.as_bytes()).await
    }

    /// Posts a file to `path` under `/app`.
    pub async fn upload(&self, path: &str, file: impl AsRef<[u8]>) -> Reply {
        self.try_send_bytes("POST", &format!("/app{path}"), file.as_ref()).await.unwrap()
    }

    /// HTTP/1.0, so that the body is simply all that follows the head.
    pub async fn try_send_bytes(&self, method: &str, path: &str, body: &[u8]) -> io::Result<Reply> {
        let mut request = format!("{method} {path} HTTP/1.0\r\n");
        if self.headers.iter().all(|&(name, _)| name != "host") {
            request += &format!("host: {}\r\n", self.address);
        }
        request.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        request +=
            &format!("content-type: application/json\r\ncontent-length: {}\r\n\r\n", body.len());
        let mut stream = self.connect().await?;
        stream.write_all(&[request.as_bytes(), body].concat()).await?;
        let mut reply = Vec::new();
        // A server that refuses a body unread resets the connection after its answer.
        let _ = timeout(PATIENCE, stream.read_to_end(&mut reply)).await?;
        let reply = String::from_utf8_lossy(&reply);
        let (head, body) = reply.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        })
    }

    /// `path` is under `/app`.
    pub async fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        self.try_send(method, &format!("/app{path}"), &body).await.unwrap()
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, Value::Null).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body).await
    }

    pub async fn poke(&self, path: &str) -> Reply {
        self.post(path, Value::Null).await
    }

    /// This client with the cookie that a request to `path` sets.
    pub async fn enter(&self, path: &str, body: Value) -> Self {
        self.with_cookie_of(&self.post(path, body).await)
    }

    pub fn with_cookie_of(&self, reply: &Reply) -> Self {
        let cookie = reply.header("set-cookie").unwrap_or_else(|| panic!("{reply:?}"));
        self.with("cookie", cookie.split(';').next().unwrap())
    }

    pub async fn try_socket(&self, path: &str) -> Result<Socket, Error> {
        let mut request = format!("ws://{}/app{path}", self.address).into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = self.connect().await?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(client_async_with_config(request, stream, Some(config)).await?.0))
    }

    pub async fn socket(&self, path: &str) -> Socket {
        self.try_socket(path).await.unwrap()
    }

    pub async fn try_sit(&self, game: &str) -> Option<Tab> {
        let mut socket = self.try_socket(&format!("/games/{game}/socket")).await.ok()?;
        match socket.next().await? {
            GameMessage::Snapshot { game } => Some(Tab { socket, game: *game }),
            GameMessage::Refused { problem, .. } if problem.kind == ProblemKind::Unavailable => {
                None
            }
            other => panic!("expected a snapshot, not {other:?}"),
        }
    }

    pub async fn sit(&self, game: &str) -> Tab {
        self.try_sit(game).await.unwrap()
    }
}

/// A casual game in which whoever asks has White.
pub fn setup(clock: Option<&str>) -> Value {
    json!({"clock": clock, "rated": false, "color": "white", "variant": "standard", "fen": null})
}

pub fn with(mut object: Value, field: &str, value: impl Serialize) -> Value {
    object[field] = json!(value);
    object
}

/// Starts a game by invitation, and returns its id.
pub async fn try_pair(host: &Client, invited: &Client, setup: Value) -> io::Result<String> {
    let id = host.try_send("POST", "/app/challenges", &json!({"setup": setup})).await?.field("id");
    Ok(invited
        .try_send("POST", &format!("/app/challenges/{id}/accept"), &Value::Null)
        .await?
        .field("game"))
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, message: &impl Serialize) -> Option<()> {
        self.0.send(Message::text(serde_json::to_string(message).unwrap())).await.ok()
    }

    /// None once the socket has closed.
    pub async fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        let text = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(serde_json::from_str(&text).unwrap());
                }
            }
        };
        timeout(PATIENCE, text).await.expect("the server said nothing")
    }

    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let message: Value = self.next().await.expect("the socket closed");
            if message["type"] == kind {
                return message;
            }
        }
    }

    pub async fn closes(&mut self) {
        while self.next::<Value>().await.is_some() {}
    }
}

/// A game as one browser tab holds it.
pub struct Tab {
    pub socket: Socket,
    pub game: GameView,
}

impl Tab {
    pub fn sans(&self) -> String {
        self.game.moves.iter().map(|played| played.san.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn move_request(&self, text: &str) -> GameRequest {
        let (id, ply) = (fastrand::u32(..), self.game.moves.len() as u32);
        GameRequest::Move { id, ply, text: text.to_owned(), think_ms: None }
    }

    /// Reads one message and applies it.
    pub async fn follow(&mut self) -> Option<GameMessage> {
        let message: GameMessage = self.socket.next().await?;
        match message.clone() {
            GameMessage::Snapshot { game } => self.game = *game,
            GameMessage::Update { keep, moves, state } => {
                assert!(
                    keep as usize <= self.game.moves.len()
                        && state.number >= self.game.state.number
                );
                self.game.moves.truncate(keep as usize);
                self.game.moves.extend(moves);
                self.game.state = *state;
            }
            GameMessage::Chat { line } => self.game.chat.get_or_insert_default().push(line),
            _ => {}
        }
        Some(message)
    }

    pub async fn until(&mut self, holds: impl Fn(&GameView) -> bool) {
        while !holds(&self.game) {
            self.follow().await.expect("the socket closed");
        }
    }

    /// Applies all that the server has sent so far.
    pub async fn catch_up(&mut self) {
        self.ask(&GameRequest::Ping).await.unwrap();
    }

    /// None if the socket closes before the answer.
    pub async fn try_ask(&mut self, request: &GameRequest) -> Option<Result<(), Problem>> {
        self.socket.send(request).await?;
        loop {
            match self.follow().await? {
                GameMessage::Ack { .. } | GameMessage::Pong => return Some(Ok(())),
                GameMessage::Refused { problem, .. } => return Some(Err(problem)),
                _ => {}
            }
        }
    }

    pub async fn ask(&mut self, request: &GameRequest) -> Result<(), Problem> {
        self.try_ask(request).await.expect("the socket closed")
    }

    pub async fn play(&mut self, text: &str) -> Result<(), Problem> {
        self.catch_up().await;
        self.ask(&self.move_request(text)).await
    }

    pub async fn act(&mut self, action: Action) -> Result<(), Problem> {
        self.catch_up().await;
        self.ask(&GameRequest::Act {
            id: fastrand::u32(..),
            ply: self.game.moves.len() as u32,
            action,
        })
        .await
    }
}
