//! A folder that stands in for the player's home, and piped runs of the program in it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tabiya_pgn::{Game, Reader};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tabiya");
pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub struct Sandbox(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).expect("the file is written");
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("the file exists")
    }

    pub fn games(&self, name: &str) -> Vec<Game> {
        let games = Reader::open(self.path(name)).expect("the file exists");
        games.map(|game| game.expect("the game is readable")).collect()
    }

    pub fn home(&self) -> [(&'static str, PathBuf); 2] {
        [("HOME", self.path("")), ("XDG_DATA_HOME", self.path("data"))]
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.path("")).envs(self.home()).env_remove("TABIYA_TOKEN");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command().arg("play").args(args).spawn().expect("the program starts");
        // A program that refuses its arguments reads nothing.
        child.stdin.take().expect("a pipe").write_all(input.as_ref()).ok();
        let output = child.wait_with_output().expect("the program ends");
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must succeed. Lines of `script` are separated by semicolons.
    #[track_caller]
    pub fn play(&self, args: &[&str], script: &str) -> String {
        let run = self.run(args, script.replace(';', "\n"));
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{}", run.out);
        run.out
    }
}

#[track_caller]
pub fn play(args: &[&str], script: &str) -> String {
    Sandbox::new().play(args, script)
}

/// Checks that `text` holds all of `parts`, in this order.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} in:\n{text}") };
        rest = after;
    }
}

pub fn sans(game: &Game) -> String {
    let record = game.record().expect("no passes");
    record.sans().map(|san| san.to_string()).collect::<Vec<_>>().join(" ")
}
