//! Plays the part of a chess program that has started `tabiya-engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tabiya_rules::{Move, Position};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tabiya-engine");

pub struct Gui {
    engine: Child,
    lines: Receiver<String>,
}

impl Gui {
    pub fn start() -> Gui {
        let mut engine =
            Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Gui { engine, lines }
    }

    pub fn send(&mut self, commands: impl AsRef<[u8]>) -> &mut Gui {
        self.engine
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
        self
    }

    /// Every line up to the first that starts with `prefix`, that one included.
    pub fn until(&mut self, prefix: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(prefix)) {
            match self.lines.recv_timeout(Duration::from_secs(120)) {
                Ok(line) => lines.push(line),
                Err(error) => panic!("no {prefix:?} ({error}) after {lines:#?}"),
            }
        }
        lines
    }

    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.engine.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1024
    }

    pub fn best_move(&mut self) -> String {
        self.until("bestmove").last().unwrap().split(' ').nth(1).unwrap().into()
    }

    pub fn legal_move(&mut self, fen: &str) -> Move {
        fen.parse::<Position>().unwrap().parse_uci(&self.best_move()).unwrap()
    }

    /// Waits for the line that starts with `prefix`, and then sees that the engine holds its move back.
    pub fn expect_no_move_through(&mut self, prefix: &str) -> &mut Gui {
        let mut lines = self.until(prefix);
        lines.extend(self.lines.recv_timeout(Duration::from_millis(50)));
        lines.extend(self.send("isready").until("readyok"));
        assert!(!lines.iter().any(|line| line.starts_with("bestmove")), "{lines:#?}");
        self
    }

    /// Closes the input, and returns all that the engine says before it exits in good order.
    pub fn hang_up(&mut self) -> Vec<String> {
        drop(self.engine.stdin.take());
        assert!(self.engine.wait().unwrap().success());
        self.lines.iter().collect()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        let _ = self.engine.wait();
    }
}
