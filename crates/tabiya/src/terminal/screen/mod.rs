//! The full-screen front end.

mod board;
mod console;
mod dialog;
mod input;
mod layout;
mod move_list;
mod players;
mod theme;
mod tty;
mod view;

use std::time::Duration;

use anyhow::Result;
use crossterm::event;
use ratatui::layout::Rect;
use tabiya_rules::{Color, Square};

pub use theme::Theme;

use super::session::{Request, Session};
use super::table::{Action, Notice, Phase, Tone};
use super::text::clock_face;
use board::Grid;
use console::Prompt;
use dialog::{Dialog, Picker, SetupForm};
use tty::Tty;

/// How often clocks and opponents are looked at while no key is pressed.
const TICK: Duration = Duration::from_millis(40);
const NOTICES_KEPT: usize = 8;

struct Screen<'a> {
    session: &'a mut Session,
    theme: Theme,
    prompt: Prompt,
    /// What has been said since the player last acted.
    notices: Vec<Notice>,
    dialog: Option<Dialog>,
    /// The piece that has been picked up with the mouse.
    held: Option<Square>,
    /// Whether the game was paused only for the dialog's sake.
    paused_for_dialog: bool,
    hotspots: Hotspots,
    is_done: bool,
}

/// Where the last frame put the things that can be clicked.
#[derive(Default)]
struct Hotspots {
    grid: Option<Grid>,
    /// Each listed move, with the half-moves up to and including it.
    moves: Vec<(Rect, usize)>,
    /// Words that stand for commands.
    commands: Vec<(Rect, &'static str)>,
}

/// What can change on the screen without a key or a notice. An idle game draws nothing.
#[derive(PartialEq, Eq)]
struct Stamp {
    window: Rect,
    phase: Phase,
    plies: usize,
    clocks: [Option<String>; 2],
}

/// Plays until the player leaves. `first` is a question to begin with.
pub fn run(session: &mut Session, theme: Theme, first: Option<Request>) -> Result<()> {
    let mut tty = Tty::take()?;
    let mut screen = Screen::new(session, theme);
    screen.answer(first);
    let mut shown = None;
    while !screen.is_done && !tty.must_end() {
        let has_news = screen.catch_up();
        let stamp = screen.stamp(tty.area()?);
        if has_news || shown.as_ref() != Some(&stamp) {
            tty.show(|buffer| screen.draw(buffer))?;
            shown = Some(stamp);
        }
        if event::poll(TICK)? {
            screen.handle(event::read()?, &mut tty)?;
            shown = None;
        }
    }
    Ok(())
}

impl Screen<'_> {
    fn new(session: &mut Session, theme: Theme) -> Screen<'_> {
        Screen {
            session,
            theme,
            prompt: Prompt::default(),
            notices: Vec::new(),
            dialog: None,
            held: None,
            paused_for_dialog: false,
            hotspots: Hotspots::default(),
            is_done: false,
        }
    }

    fn stamp(&self, window: Rect) -> Stamp {
        let table = self.session.table();
        let clocks = Color::ALL.map(|color| table.time_left(color).map(clock_face));
        Stamp { window, phase: table.phase(), plies: table.game().plies(), clocks }
    }

    /// Returns whether there was anything to tell.
    fn catch_up(&mut self) -> bool {
        if self.dialog.as_ref().is_some_and(Dialog::replaces_game) {
            return false;
        }
        let notices = self.session.poll();
        let has_news = !notices.is_empty();
        let (report, notices): (Vec<_>, Vec<_>) =
            notices.into_iter().partition(|notice| notice.tone == Tone::Report);
        if !report.is_empty() {
            self.notices.clear();
            self.dialog = Some(Dialog::Report(report.into_iter().map(|it| it.text).collect(), 0));
        }
        self.notices.extend(notices.into_iter().filter(|notice| notice.tone != Tone::Event));
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES_KEPT));
        let (table, board) = (self.session.table(), self.session.table().game().position().board());
        let is_ours =
            |square| board.piece_at(square).is_some_and(|piece| table.controls(piece.color));
        self.held = self.held.filter(|&square| is_ours(square));
        has_news
    }

    /// Does what the player typed or clicked.
    fn enter(&mut self, line: &str) {
        self.notices.clear();
        self.held = None;
        let request = self.session.enter(line);
        self.answer(request);
    }

    fn answer(&mut self, request: Option<Request>) {
        let dialog = match request {
            None | Some(Request::Board) => return,
            Some(Request::Quit) => return self.is_done = true,
            Some(Request::Help) => Dialog::Help(0),
            Some(Request::SetUp(plan)) => Dialog::Setup(Box::new(SetupForm::new(plan))),
            Some(Request::Choose(catalog)) => Dialog::Picker(Picker::new(catalog)),
        };
        if dialog.replaces_game() && self.session.table().phase() == Phase::Playing {
            self.paused_for_dialog = self.session.act(Action::Hold(true));
        }
        self.dialog = Some(dialog);
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        if std::mem::take(&mut self.paused_for_dialog) {
            self.session.act(Action::Hold(false));
        }
    }
}
