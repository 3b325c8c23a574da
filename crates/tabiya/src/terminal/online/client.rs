//! HTTP or HTTPS with a bearer token: requests, and streams of JSON lines.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use thiserror::Error;
use ureq::http::{Response, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use super::tls;
use crate::terminal::text::printable;

const PATIENCE: Duration = Duration::from_secs(20);
/// A stream sends an empty line every few seconds, so this much silence means that it is cut.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const LONGEST_MESSAGE: u64 = 1 << 20;

pub type Form = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    authorization: String,
}

/// The server's words in it are safe to print.
#[derive(Debug, Error)]
pub enum Failure {
    /// Asking again would not help.
    #[error("{0}")]
    Refused(String),
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unreachable(String),
}

impl Failure {
    pub fn cut() -> Failure {
        Failure::Unreachable(tr!("terminal-connection-lost"))
    }
}

impl Client {
    /// `url` may leave out `http://`.
    pub fn new(url: &str, token: &str) -> Result<Client> {
        let url = url.trim().trim_end_matches('/');
        let url = if url.contains("://") { url.to_owned() } else { format!("http://{url}") };
        let address = url.parse::<Uri>();
        let tls = match address.as_ref().map(|uri| (uri.scheme_str(), uri.host(), uri.query())) {
            Ok((Some("http"), Some(_), None)) => TlsConfig::default(),
            Ok((Some("https"), Some(_), None)) => tls::trusting_the_system()?,
            _ => bail!(tr!("terminal-bad-address", url)),
        };
        let token = token.trim();
        ensure!(token.bytes().all(|byte| byte.is_ascii_graphic()), tr!("terminal-bad-token"));
        // The token goes to this server alone: through no proxy, and after no redirect.
        let config = Agent::config_builder()
            .tls_config(tls)
            .proxy(None)
            .max_redirects(0)
            .max_idle_connections(0)
            .http_status_as_error(false)
            .timeout_connect(Some(PATIENCE))
            .user_agent(concat!("tabiya/", env!("CARGO_PKG_VERSION")));
        Ok(Client { agent: config.build().into(), url, authorization: format!("Bearer {token}") })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        self.read(self.send(path, None, Some(PATIENCE))?)
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, form: &Form) -> Result<T, Failure> {
        self.read(self.send(path, Some(form), Some(PATIENCE))?)
    }

    /// Opens a stream, by POST if there is a form.
    pub fn stream(&self, path: &str, form: Option<Form>) -> Result<Stream, Failure> {
        let (client, path) = (self.clone(), path.to_owned());
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || match client.send(&path, form.as_ref(), None) {
            Err(failure) => drop(sender.send(Err(failure))),
            Ok(response) => {
                let mut body = BufReader::new(response.into_body().into_reader());
                // An empty line first says that the stream is open.
                let mut line = Vec::new();
                while sender.send(Ok(std::mem::take(&mut line))).is_ok() {
                    let read = body.by_ref().take(LONGEST_MESSAGE).read_until(b'\n', &mut line);
                    if read.is_err() || !line.ends_with(b"\n") {
                        break;
                    }
                }
            }
        });
        let stream = Stream(lines);
        stream.next::<IgnoredAny>()?;
        Ok(stream)
    }

    fn send(
        &self,
        path: &str,
        form: Option<&Form>,
        timeout: Option<Duration>,
    ) -> Result<Response<Body>, Failure> {
        let (url, key) = (format!("{}{path}", self.url), &self.authorization);
        let sent = match form {
            None => {
                let request = self.agent.get(url).header("Authorization", key);
                request.config().timeout_global(timeout).build().call()
            }
            Some(form) => {
                let request = self.agent.post(url).header("Authorization", key);
                request.config().timeout_global(timeout).build().send_form(form.clone())
            }
        };
        let mut response = sent.map_err(|error| self.unreachable(&error))?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let said = text_of(&mut response).ok().and_then(|text| serde_json::from_str(&text).ok());
        let said = said.as_ref().and_then(|json: &serde_json::Value| json["error"].as_str());
        let bare = || tr!("terminal-answered", url = self.url, status = status.to_string());
        let words = said.map_or_else(bare, printable);
        Err(match status.as_u16() {
            401 => Failure::Refused(tr!("terminal-token-refused", url = self.url)),
            429 | 500.. => Failure::Unreachable(words),
            _ => Failure::Refused(words),
        })
    }

    fn read<T: DeserializeOwned>(&self, mut response: Response<Body>) -> Result<T, Failure> {
        let text = text_of(&mut response).map_err(|error| self.unreachable(&error))?;
        let strange = |_| Failure::Refused(tr!("terminal-no-chess-server", url = self.url));
        serde_json::from_str(&text).map_err(strange)
    }

    fn unreachable(&self, error: &ureq::Error) -> Failure {
        if let Some(fault) = tls::explain(error, &self.url) {
            return Failure::Refused(printable(&fault));
        }
        let cause = match error {
            ureq::Error::Io(error) => error.to_string(),
            error => error.to_string(),
        };
        Failure::Unreachable(printable(&tr!("terminal-unreachable", url = self.url, cause)))
    }
}

fn text_of(response: &mut Response<Body>) -> Result<String, ureq::Error> {
    response.body_mut().with_config().limit(LONGEST_MESSAGE).read_to_string()
}

/// Dropping it closes the connection when the next line comes.
pub struct Stream(Receiver<Result<Vec<u8>, Failure>>);

impl Stream {
    /// Waits for the next line. It is `None` if it only keeps the stream alive, or is of a kind
    /// that we do not know.
    pub fn next<T: DeserializeOwned>(&self) -> Result<Option<T>, Failure> {
        let cut = |_| Failure::cut();
        Ok(serde_json::from_slice(&self.0.recv_timeout(LONGEST_SILENCE).map_err(cut)??).ok())
    }
}

/// `text` as one segment of a path.
pub fn segment(text: &str) -> String {
    let encode = |byte: u8| match byte {
        b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}
