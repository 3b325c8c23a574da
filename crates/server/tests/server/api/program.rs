//! A client of the public API that knows only its JSON.

use serde_json::{Value, json};
use tabiya_server::Operator;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::client::{Client, PATIENCE, Reply};
use crate::site::Site;

pub struct Program {
    pub name: &'static str,
    pub token: String,
    pub client: Client,
}

/// A new account and its token for each name.
pub async fn programs<const N: usize>(site: &Site, names: [&'static str; N]) -> [Program; N] {
    let operator = Operator::open(&site.location).await.unwrap();
    let mut programs = Vec::new();
    for name in names {
        operator.add_user(name, None, false).await.unwrap();
        programs.push(Program::with_token(site, name, operator.new_token(name).await.unwrap()));
    }
    operator.close().await;
    programs.try_into().ok().unwrap()
}

impl Program {
    pub fn with_token(site: &Site, name: &'static str, token: String) -> Self {
        Self { name, client: site.with_token(&token), token }
    }

    pub fn anonymous(site: &Site) -> Self {
        Self { name: "", token: String::new(), client: Client::new(site.address) }
    }

    pub fn wanting_json(&self) -> Self {
        let client = self.client.with("accept", "application/x-ndjson");
        Self { name: self.name, token: self.token.clone(), client }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.client.try_send("GET", path, &Value::Null).await.unwrap()
    }

    pub async fn post(&self, path: &str, form: &str) -> Reply {
        let (status, head, mut body) = self.request("HTTP/1.0", "POST", path, form).await;
        let mut text = Vec::new();
        // A server that refuses a body unread resets the connection after its answer.
        drop(timeout(PATIENCE, body.read_to_end(&mut text)).await.unwrap());
        Reply { status, head, body: String::from_utf8(text).unwrap() }
    }

    /// Posts to one of a game's Board routes.
    pub async fn act(&self, game: &str, what: &str) -> Reply {
        self.post(&format!("/api/board/game/{game}/{what}"), "").await
    }

    pub async fn stream(&self, method: &str, path: &str, form: &str) -> Lines {
        let (status, head, body) = self.request("HTTP/1.1", method, path, form).await;
        assert!(status == 200 && head.contains("content-type: application/x-ndjson"), "{head}");
        Lines(body)
    }

    /// Hangs up without reading the body.
    pub async fn head_of_success(&self, path: &str) -> Option<String> {
        let (status, head, _) = self.request("HTTP/1.1", "GET", path, "").await;
        (status == 200).then_some(head)
    }

    pub async fn events(&self) -> Lines {
        self.stream("GET", "/api/stream/event", "").await
    }

    pub async fn follow(&self, game: &str) -> Lines {
        self.stream("GET", &format!("/api/board/game/stream/{game}"), "").await
    }

    pub async fn challenge(&self, opponent: &Program, form: &str) -> String {
        self.post(&format!("/api/challenge/{}", opponent.name), form).await.field("id")
    }

    /// Starts a game in which this program has White.
    pub async fn pair(&self, black: &Program, form: &str) -> String {
        let id = self.challenge(black, &format!("color=white&{form}")).await;
        assert_eq!(
            black.post(&format!("/api/challenge/{id}/accept"), "").await.ok(),
            json!({"ok": true})
        );
        id
    }

    /// The two take turns, starting with this one.
    pub async fn play(&self, other: &Program, game: &str, moves: &str) {
        for (mover, text) in [self, other].iter().cycle().zip(moves.split_whitespace()) {
            mover.act(game, &format!("move/{text}")).await.ok();
        }
    }

    async fn request(
        &self,
        version: &str,
        method: &str,
        path: &str,
        form: &str,
    ) -> (u16, String, BufReader<TcpStream>) {
        let mut request = format!("{method} {path} {version}\r\nhost: {}\r\n", self.client.address);
        request
            .extend(self.client.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        request += "content-type: application/x-www-form-urlencoded\r\n";
        request += &format!("content-length: {}\r\n\r\n{form}", form.len());
        let mut stream = BufReader::new(TcpStream::connect(self.client.address).await.unwrap());
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert!(timeout(PATIENCE, stream.read_line(&mut head)).await.unwrap().unwrap() > 0);
        }
        (head[9..12].parse().unwrap(), head, stream)
    }
}

/// A chunked body, in which the server sends each line as one chunk.
pub struct Lines(BufReader<TcpStream>);

#[derive(Debug, PartialEq)]
pub enum Heard {
    Line(Value),
    KeepAlive,
    End,
    Cut,
}

impl Lines {
    pub async fn hear(&mut self) -> Heard {
        let chunk = async {
            let mut size = String::new();
            self.0.read_line(&mut size).await.ok()?;
            let mut chunk = vec![0; usize::from_str_radix(size.trim(), 16).ok()? + 2];
            self.0.read_exact(&mut chunk).await.ok().map(|_| chunk)
        };
        match timeout(PATIENCE, chunk).await.expect("the server said nothing").as_deref() {
            None => Heard::Cut,
            Some(b"\r\n") => Heard::End,
            Some(b"\n\r\n") => Heard::KeepAlive,
            Some(line) => {
                Heard::Line(serde_json::from_slice(line.strip_suffix(b"\n\r\n").unwrap()).unwrap())
            }
        }
    }

    pub async fn skip_keep_alives(&mut self) -> Heard {
        let news = async {
            loop {
                match self.hear().await {
                    Heard::KeepAlive => {}
                    heard => return heard,
                }
            }
        };
        timeout(PATIENCE, news).await.expect("the server had no news")
    }

    /// The next line, which must hold `expected`.
    pub async fn expect(&mut self, expected: Value) -> Value {
        let heard = self.skip_keep_alives().await;
        let Heard::Line(line) = heard else { panic!("expected {expected}, not {heard:?}") };
        assert_holds(&line, expected);
        line
    }

    /// Passes over lines until one holds `expected`.
    pub async fn until(&mut self, expected: Value) -> Value {
        loop {
            let line = self.expect(json!({})).await;
            if holds(&line, &expected) {
                return line;
            }
        }
    }

    pub async fn ends(&mut self) {
        assert_eq!(self.skip_keep_alives().await, Heard::End);
    }
}

/// The values of a whole answer in NDJSON.
#[track_caller]
pub fn lines_of(reply: Reply) -> Vec<Value> {
    assert_eq!(reply.status, 200, "{reply:?}");
    reply.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// `actual` may have more fields than `expected`, in which a null stands for a field that is null or absent.
#[track_caller]
pub fn assert_holds(actual: &Value, expected: Value) {
    assert!(holds(actual, &expected), "expected {expected}\nin {actual}");
}

fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&actual[name], field))
        }
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len()
                && items.iter().zip(wanted).all(|(item, wanted)| holds(item, wanted))
        }
        _ => actual == expected,
    }
}

/// Asks again until the answer holds `expected`.
pub async fn eventually(program: &Program, path: &str, expected: Value) {
    let asking = async {
        while !holds(&program.get(path).await.ok(), &expected) {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    timeout(PATIENCE, asking).await.unwrap_or_else(|_| panic!("{path} never held {expected}"));
}
