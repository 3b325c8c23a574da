//! A server of its own for each test.

use std::ops::Deref;

use serde_json::{Value, json};
use tabiya_server::protocol::{Color, EndCause, GameView};
use tabiya_server::{Call, Hosting, Location, Operator, Server};
use tempfile::TempDir;
use tokio::sync::{OnceCell, oneshot};
use tokio::task::JoinHandle;

use crate::client::{Client, Tab, try_pair};
use crate::postgres;

pub const PASSWORD: &str = "correct horse";
pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";
/// In a site's folder, this names a database that is elsewhere.
const URL_FILE: &str = "url";

/// Derefs to a client that is not signed in.
pub struct Site {
    pub folder: TempDir,
    pub location: Location,
    visitor: Client,
    stop: oneshot::Sender<()>,
    running: JoinHandle<Option<Hosting>>,
}

impl Site {
    /// On SQLite, or on PostgreSQL if `TABIYA_TEST_SITES` is `postgres`.
    pub async fn start() -> Self {
        if std::env::var("TABIYA_TEST_SITES").is_ok_and(|kind| kind == "postgres") {
            return Self::start_on(&postgres::new_database().unwrap()).await;
        }
        Self::start_in(TempDir::new().unwrap()).await
    }

    pub async fn start_on(url: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(URL_FILE), url).unwrap();
        Self::start_in(folder).await
    }

    pub async fn start_in(folder: TempDir) -> Self {
        Self::host(folder, Hosting::default()).await
    }

    pub async fn host(folder: TempDir, hosting: Hosting) -> Self {
        let location = match std::fs::read_to_string(folder.path().join(URL_FILE)) {
            Ok(url) => Location::from_url(&url).unwrap(),
            Err(_) => Location::in_folder(folder.path()),
        };
        let server = Server::start(([127, 0, 0, 1], 0).into(), &location, hosting).await.unwrap();
        let visitor = Client::new(server.url().trim_start_matches("http://").parse().unwrap());
        let (stop, stopped) = oneshot::channel();
        Self {
            folder,
            location,
            visitor,
            stop,
            running: tokio::spawn(server.run(async { stopped.await.unwrap_or_default() })),
        }
    }

    pub async fn stop(self) -> TempDir {
        drop(self.stop);
        self.running.await.unwrap();
        self.folder
    }

    /// The same user, at this server's address.
    pub fn welcome_back(&self, client: &Client) -> Client {
        Client { address: self.address, ..client.clone() }
    }

    pub async fn guest(&self) -> Client {
        self.enter("/guest", Value::Null).await
    }

    pub async fn account(&self, name: &str) -> Client {
        self.enter("/sign-up", credentials(name)).await
    }

    pub async fn admin(&self) -> Client {
        let operator = Operator::open(&self.location).await.unwrap();
        operator.add_user("teacher", Some(PASSWORD), true).await.unwrap();
        operator.close().await;
        self.enter("/sign-in", credentials("teacher")).await
    }

    /// A game between two new guests.
    pub async fn duel(&self, setup: Value) -> Duel {
        Duel::between(&self.guest().await, &self.guest().await, setup).await
    }
}

impl Deref for Site {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.visitor
    }
}

/// Every route of the web app, so that a new one cannot go untested.
pub async fn calls() -> &'static [Call] {
    static CALLS: OnceCell<Vec<Call>> = OnceCell::const_new();
    let ask = async || {
        let folder = TempDir::new().unwrap();
        let (address, location) = (([127, 0, 0, 1], 0).into(), Location::in_folder(folder.path()));
        let server = Server::start(address, &location, Hosting::default()).await.unwrap();
        let mut calls = server.calls();
        server.run(async {}).await;
        calls.sort_by_key(|call| call.name.split('.').next());
        calls
    };
    CALLS.get_or_init(ask).await
}

pub fn credentials(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

pub async fn name_of(client: &Client) -> Value {
    client.get("/session").await.ok()["user"]["name"].take()
}

pub fn ending(game: &GameView) -> Option<(Option<Color>, EndCause)> {
    game.state.end.map(|end| (end.winner, end.cause))
}

/// Both players of one game.
pub struct Duel {
    pub id: String,
    pub white: Tab,
    pub black: Tab,
    pub clients: [Client; 2],
}

impl Duel {
    pub async fn between(white: &Client, black: &Client, setup: Value) -> Self {
        Self::at(try_pair(white, black, setup).await.unwrap(), white, black).await
    }

    pub async fn at(id: String, white: &Client, black: &Client) -> Self {
        Self {
            white: white.sit(&id).await,
            black: black.sit(&id).await,
            id,
            clients: [white.clone(), black.clone()],
        }
    }

    pub fn mover(&mut self) -> &mut Tab {
        if self.white.game.state.legal.is_empty() { &mut self.black } else { &mut self.white }
    }

    pub async fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.catch_up().await;
            self.mover().play(text).await.unwrap();
        }
        self.catch_up().await;
    }

    pub async fn catch_up(&mut self) {
        self.white.catch_up().await;
        self.black.catch_up().await;
    }
}
