//! A server process of our own on a free loopback port. The benchmarks use it too.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tabiya_server::{Location, Operator};

use crate::client::Client;

pub const TABIYA: &str = env!("CARGO_BIN_EXE_tabiya");

/// Killed when dropped.
pub struct Program {
    pub child: Child,
    pub visitor: Client,
}

impl Program {
    pub fn serve(data: &Path) -> Self {
        Self::serve_with(Path::new(TABIYA), data)
    }

    pub fn serve_with(program: &Path, data: &Path) -> Self {
        Self::spawn(
            Command::new(program)
                .args(["serve", "--listen", "127.0.0.1:0", "--log-level", "warn", "--data"])
                .arg(data),
        )
    }

    /// Returns once the program has printed its address.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .expect("the server ended")
            .unwrap();
        Self { child, visitor: Client::new(line.split_once("http://").unwrap().1.parse().unwrap()) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Makes the accounts `player0` and so on, and returns an API token for each.
pub async fn enrol(database: &Location, players: usize) -> Vec<String> {
    let operator = Operator::open(database).await.unwrap();
    let mut tokens = Vec::new();
    for name in (0..players).map(|number| format!("player{number}")) {
        operator.add_user(&name, None, false).await.unwrap();
        tokens.push(operator.new_token(&name).await.unwrap());
    }
    operator.close().await;
    tokens
}
