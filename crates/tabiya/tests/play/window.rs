//! The program on a real pseudo-terminal, with an emulator that shows what a person would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::sandbox::{PROGRAM, Sandbox};

const PATIENCE: Duration = Duration::from_secs(120);
/// Runs the program, and then says whether the terminal's modes are as they were.
const SHELL: &str = r#"before=$(stty -g); sh -c 'echo $$ > pid; exec "$@"' - "$@"; status=$?
    [ "$before" = "$(stty -g)" ] && echo "restored, status $status""#;

pub struct Window {
    pty: Arc<Pty>,
    emulator: Arc<Mutex<Parser>>,
    shell: Child,
}

impl Window {
    /// Runs `tabiya play` in 80 columns and 24 rows.
    pub fn open(sandbox: &Sandbox, args: &[&str], env: &[(&str, &str)]) -> Window {
        let (pty, pts) = pty_process::blocking::open().expect("a pseudo-terminal");
        pty.resize(Size::new(24, 80)).expect("a size");
        let command = Command::new("sh").args(["-c", SHELL, "-", PROGRAM, "play"]).args(args);
        let command = command.current_dir(sandbox.path("")).env_clear().envs(sandbox.home());
        let command = command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        let command = command.env("TERM", "xterm-256color").envs(env.iter().copied());
        let shell = command.spawn(pts).expect("the shell starts");
        let (pty, emulator) =
            (Arc::new(pty), Arc::new(Mutex::new(Parser::new(cells(24), cells(80), 0))));
        let (source, sink) = (Arc::clone(&pty), Arc::clone(&emulator));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut bytes) {
                sink.lock().expect("no panic").process(&bytes[..length]);
            }
        });
        Window { pty, emulator, shell }
    }

    pub fn send(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).expect("the terminal is open");
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.emulator.lock().expect("no panic").screen_mut().set_size(cells(rows), cells(columns));
        self.pty.resize(Size::new(rows, columns)).expect("a size");
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&Screen) -> bool) -> Screen {
        let start = Instant::now();
        loop {
            let screen = self.emulator.lock().expect("no panic").screen().clone();
            if holds(&screen) {
                return screen;
            }
            assert!(start.elapsed() < PATIENCE, "waited for {what}, saw:\n{}", screen.contents());
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) -> Screen {
        self.wait_until(text, |screen| find(screen, text).is_some())
    }

    /// Presses the left button on one cell and lets go on another.
    pub fn drag(&self, from: (u16, u16), to: (u16, u16)) {
        let report =
            |(row, column): (u16, u16), end| format!("\x1b[<0;{};{}{end}", column + 1, row + 1);
        self.send(&(report(from, 'M') + &report(to, 'm')));
    }

    pub fn click(&self, cell: (u16, u16)) {
        self.drag(cell, cell);
    }

    /// The middle of a square at 80 by 24, found by the board's labels as a person finds it.
    pub fn square(&self, name: &str) -> (u16, u16) {
        const FILES: &str = "a    b    c    d    e    f    g    h";
        let screen = self.wait_for(FILES);
        let (_, left) = find(&screen, FILES).expect("labels");
        let is_rank = |&row: &u16| {
            screen.cell(row, left - 4).is_some_and(|cell| cell.contents() == &name[1..])
        };
        (
            (0..24).find(is_rank).expect("a rank label"),
            left + 5 * u16::from(name.as_bytes()[0] - b'a'),
        )
    }

    #[track_caller]
    pub fn assert_restored(&self) -> Screen {
        let screen = self.wait_for("restored, status 0");
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        screen
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // The shell leads the session, so its end hangs up on the program too.
        self.shell.kill().and_then(|()| self.shell.wait()).ok();
    }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).expect("not zero")
}

/// The row and column at which `text` first stands.
pub fn find(screen: &Screen, text: &str) -> Option<(u16, u16)> {
    (0..).zip(screen.rows(0, screen.size().1.get())).find_map(|(row, line)| {
        let before = &line[..line.find(text)?];
        Some((row, before.chars().filter(|&c| c != '\u{fe0e}').count() as u16))
    })
}
