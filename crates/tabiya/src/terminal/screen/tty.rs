//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Stdout};
use std::panic;

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::{Position, Rect};
use ratatui::{Frame, Terminal};

use crate::terminal::interrupt::Interrupt;

/// The terminal in raw mode, until this is dropped.
pub struct Tty {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    interrupt: Interrupt,
}

impl Tty {
    pub fn take() -> io::Result<Tty> {
        let interrupt = Interrupt::on_signals()?;
        let (report, panicked) = (panic::take_hook(), interrupt.clone());
        panic::set_hook(Box::new(move |info| {
            panicked.raise();
            give_back();
            report(info);
        }));
        let tty = Tty { terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?, interrupt };
        take_over()?;
        Ok(tty)
    }

    pub fn area(&self) -> io::Result<Rect> {
        Ok(self.terminal.size()?.into())
    }

    pub fn show(&mut self, picture: &Buffer, cursor: Option<Position>) -> io::Result<()> {
        let draw = |frame: &mut Frame| {
            // After a resize the next picture fits again.
            if frame.area() == picture.area {
                frame.buffer_mut().clone_from(picture);
                cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
            }
        };
        self.terminal.draw(draw).map(drop)
    }

    /// Whether a signal, or a panic on any thread, has asked the game to end.
    pub fn must_end(&self) -> bool {
        self.interrupt.is_raised()
    }

    /// Does what Ctrl-Z does in a shell, and returns when the job is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        take_over()?;
        self.repaint()
    }

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.terminal.resize(self.area()?)
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

/// Errors are passed over: a terminal that has gone needs no restoring.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
