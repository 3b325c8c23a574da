//! Our server on loopback, players who talk to it, and a wire between them that can be cut.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::sandbox::Sandbox;

const PATIENCE: Duration = Duration::from_secs(120);

/// A running program that is typed to and listened to.
pub struct Talker {
    child: Child,
    lines: Receiver<String>,
    pub heard: String,
}

impl Talker {
    pub fn start(sandbox: &Sandbox, args: &[&str]) -> Talker {
        let mut child = sandbox.command().args(args).spawn().expect("the program starts");
        let (sender, lines) = mpsc::channel();
        let out: Box<dyn Read + Send> = Box::new(child.stdout.take().expect("a pipe"));
        for pipe in [out, Box::new(child.stderr.take().expect("a pipe"))] {
            let (sender, mut lines) =
                (sender.clone(), BufReader::new(pipe).lines().map_while(Result::ok));
            thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        }
        Talker { child, lines, heard: String::new() }
    }

    pub fn say(&self, script: &str) {
        let mut input = self.child.stdin.as_ref().expect("input is open");
        writeln!(input, "{}", script.replace(';', "\n")).expect("the program reads");
    }

    /// Waits for a line that holds `text`, and returns what follows `text` in it.
    #[track_caller]
    pub fn hear(&mut self, text: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.heard += &format!("{line}\n");
            if let Some((_, rest)) = line.split_once(text) {
                return rest.to_owned();
            }
        }
        panic!("no {text:?} in:\n{}", self.heard)
    }

    /// Ends the input, and returns the exit status.
    pub fn finish(&mut self) -> Option<i32> {
        self.child.wait().expect("the program ends").code()
    }
}

impl Drop for Talker {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// A server with the accounts Ada and Bob.
pub struct Club {
    _server: Talker,
    pub sandbox: Sandbox,
    /// Host and port.
    pub address: String,
}

impl Club {
    pub fn open() -> Club {
        let sandbox = Sandbox::new();
        for name in ["Ada", "Bob"] {
            let mut add = Talker::start(
                &sandbox,
                &["user", "add", name, "--password-stdin", "--data", "club"],
            );
            add.say("a long enough password");
            assert_eq!(add.finish(), Some(0));
        }
        let mut server = Talker::start(
            &sandbox,
            &["serve", "--log-level", "warn", "--listen", "127.0.0.1:0", "--data", "club"],
        );
        let address = server.hear("http://").trim_end_matches('/').to_owned();
        Club { _server: server, sandbox, address }
    }

    pub fn token(&self, name: &str) -> String {
        let output =
            self.sandbox.command().args(["user", "token", name, "--data", "club"]).output();
        String::from_utf8_lossy(&output.expect("the program runs").stdout).trim().to_owned()
    }

    pub fn player(&self, name: &str, args: &[&str]) -> Talker {
        self.player_at(&self.address, name, args)
    }

    pub fn player_at(&self, address: &str, name: &str, args: &[&str]) -> Talker {
        let token = self.token(name);
        Talker::start(
            &self.sandbox,
            &[&["play", "--server", address, "--token", &token], args].concat(),
        )
    }
}

/// Passes connections on to a server.
pub struct Wire {
    pub address: String,
    state: Arc<Mutex<WireState>>,
}

#[derive(Default)]
struct WireState {
    is_down: bool,
    open: Vec<TcpStream>,
    /// What to lose of the next move: the request itself, or only its answer.
    loss: Option<Loss>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    Request,
    Answer,
}

impl Wire {
    pub fn to(server: &str) -> Wire {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let address = listener.local_addr().expect("an address").to_string();
        let wire = Wire { address, state: Arc::default() };
        let (state, server) = (Arc::clone(&wire.state), server.to_owned());
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                relay(near, &server, &state).ok();
            }
        });
        wire
    }

    pub fn set_down(&self, is_down: bool) {
        let mut state = self.state.lock().expect("no panic");
        state.is_down = is_down;
        for stream in state.open.extract_if(.., |_| is_down) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub fn lose(&self, loss: Loss) {
        self.state.lock().expect("no panic").loss = Some(loss);
    }
}

fn relay(near: TcpStream, server: &str, state: &Mutex<WireState>) -> std::io::Result<()> {
    let mut request = BufReader::new(near.try_clone()?);
    let is_move = String::from_utf8_lossy(request.fill_buf()?).contains("/move/");
    let mut state = state.lock().expect("no panic");
    let loss = state.loss.take_if(|_| is_move);
    if state.is_down || loss == Some(Loss::Request) {
        return Ok(());
    }
    let far = TcpStream::connect(server)?;
    state.open.extend([near.try_clone()?, far.try_clone()?]);
    let upward = far.try_clone()?;
    thread::spawn(move || {
        std::io::copy(&mut request, &mut &upward).and(upward.shutdown(Shutdown::Both))
    });
    thread::spawn(move || {
        match loss {
            None => std::io::copy(&mut &far, &mut &near).map(drop),
            Some(_) => (&far).read_exact(&mut [0]),
        }
        .and(near.shutdown(Shutdown::Both))
    });
    Ok(())
}

/// A server that answers each request with the body of the first path that the request holds.
pub fn canned_server(answers: Vec<(&'static str, String)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let address = listener.local_addr().expect("an address").to_string();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: String = lines.take_while(|line| !line.is_empty()).collect();
            let body =
                answers.iter().find(|(path, _)| head.contains(path)).map_or("", |(_, body)| body);
            write!(&stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).ok();
        }
    });
    address
}
