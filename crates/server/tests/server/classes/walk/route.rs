//! The server's routes, and how to ask each.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::scene::Scene;
use crate::api::program::Program;
use crate::client::{Client, Socket};

/// How long to listen to a stream that never ends. What it has to show comes first.
const LISTENING: Duration = Duration::from_millis(100);
const BETWEEN_EXPORTS: Duration = Duration::from_secs(6);

pub struct Route {
    pub method: String,
    /// With its parts in braces.
    pub path: String,
    takes_query: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub path: String,
    body: Value,
    /// Its path names something of the class's.
    pub is_private: bool,
}

impl Route {
    /// Those that sign the caller in or out come last.
    pub async fn all(visitor: &Client) -> Vec<Self> {
        let mut routes = Vec::from_iter(crate::site::calls().await.iter().map(|call| Self {
            method: call.method.to_owned(),
            path: format!("/app{}", call.path),
            takes_query: call.query.is_some(),
        }));
        let api = visitor.try_send("GET", "/api/openapi.json", &Value::Null).await.unwrap().ok();
        for (path, item) in api["paths"].as_object().unwrap() {
            for (method, operation) in item.as_object().unwrap() {
                let mut parameters = operation["parameters"].as_array().into_iter().flatten();
                let takes_query = parameters.any(|it| it["in"] == "query");
                routes.push(Self {
                    method: method.to_uppercase(),
                    path: path.clone(),
                    takes_query,
                });
            }
        }
        assert!(routes.len() > 180);
        routes.sort_by_key(|route| route.path.contains("/sign-"));
        routes
    }

    /// One for each way to fill its parts, bare and with each query.
    pub fn requests(&self, scene: &Scene) -> Vec<Request> {
        let mut requests = vec![Request { body: scene.body(&self.path), ..Request::default() }];
        let mut pieces = self.path.split(['{', '}']);
        while let Some(fixed) = pieces.next() {
            let fillings = match pieces.next() {
                Some(part) => scene.fillings(&self.path, fixed, part),
                None => vec![String::new()],
            };
            let longer = |so_far: &Request| {
                Vec::from_iter(fillings.iter().map(|filling| Request {
                    path: format!("{}{fixed}{filling}", so_far.path),
                    body: so_far.body.clone(),
                    is_private: so_far.is_private || scene.secrets_in(filling).next().is_some(),
                }))
            };
            requests = requests.iter().flat_map(longer).collect();
        }
        let mut searches = Vec::new();
        for request in requests.iter().filter(|_| self.takes_query) {
            for query in scene.queries(&self.path, request.is_private) {
                searches
                    .push(Request { path: format!("{}?{query}", request.path), ..request.clone() });
            }
        }
        [requests, searches].concat()
    }

    /// The status, and all that was said. There are more exports to try than one may ask for at once.
    pub async fn ask(&self, client: &Client, request: &Request) -> (u16, String) {
        match self.ask_now(client, request).await {
            (429, _) => sleep(BETWEEN_EXPORTS).await,
            answer => return answer,
        }
        self.ask_now(client, request).await
    }

    async fn ask_now(
        &self,
        client: &Client,
        Request { path, body, .. }: &Request,
    ) -> (u16, String) {
        if self.path.ends_with("/socket") {
            let Ok(mut socket) = client.try_socket(path.trim_start_matches("/app")).await else {
                return (403, String::new());
            };
            let heard = hear_out(&mut socket).await;
            return (if heard.starts_with("refused") { 403 } else { 200 }, heard);
        }
        let program = Program { name: "", token: String::new(), client: client.clone() };
        let is_endless = self.path.contains("/stream/") || self.path.ends_with("/feed");
        if is_endless && program.head_of_success(path).await.is_some() {
            let first = timeout(LISTENING, program.stream("GET", path, "").await.hear()).await;
            return (200, format!("{first:?}"));
        }
        let reply = match body {
            Value::String(text) => program.post(path, text).await,
            _ if self.method == "GET" => program.get(path).await,
            body => client.try_send(&self.method, path, body).await.unwrap(),
        };
        (reply.status, reply.body)
    }
}

/// All that the socket has said so far, a message a line, each after its type.
pub async fn hear_out(socket: &mut Socket) -> String {
    socket.send(&json!({"type": "ping"})).await;
    let mut heard = String::new();
    while let Some(message) = socket.next::<Value>().await.filter(|it| it["type"] != "pong") {
        heard += &format!("{} {message}\n", message["type"].as_str().unwrap());
    }
    heard
}
