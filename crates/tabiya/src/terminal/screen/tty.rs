//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::{Frame, Terminal};

use crate::terminal::interrupt::Interrupt;

/// The terminal in raw mode, until this is dropped.
pub struct Tty {
    /// Dropping it would only show the cursor, and panics if the window has been closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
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
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let tty = Tty { terminal, interrupt };
        take_over()?;
        Ok(tty)
    }

    pub fn area(&self) -> io::Result<Rect> {
        Ok(self.terminal.size()?.into())
    }

    /// `draw` returns where the cursor belongs.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let frame = |frame: &mut Frame| {
            if let Some(cursor) = draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        };
        self.terminal.draw(frame).map(drop)
    }

    /// Whether a signal has come, a thread has panicked, or the window has been closed.
    pub fn must_end(&self) -> bool {
        self.interrupt.is_raised() || !io::stdin().is_terminal()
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
        let area = self.area()?;
        self.terminal.resize(area)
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
