//! `tabiya match`, `tune`, `analyse`, `endgame` and `tournament`, run as a user runs them.

mod analyse;
mod endgame;
#[cfg(unix)]
mod matches;
mod tournament;
mod tune;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

struct Run {
    status: Option<i32>,
    out: String,
    log: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let [out, log] = [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
        Run { status: output.status.code(), out, log }
    }
}

impl Run {
    fn of(command: &mut Command) -> Run {
        command.output().expect("the program starts").into()
    }

    fn objects(&self) -> Vec<Value> {
        assert!(!self.out.is_empty(), "{}", self.log);
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }

    #[track_caller]
    fn assert_refused(&self, status: i32, cause: &str) {
        assert!(self.log.contains(cause), "{}", self.log);
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""));
    }
}

fn tabiya(directory: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command.current_dir(directory).args(words.split_whitespace());
    command
}
