//! The list of commands and keys.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Reply, Theme, Window};
use crate::terminal::session::{self, Session};

const KEYS: &[(&str, &str)] = &[
    ("", ""),
    ("click or drag", "move a piece; click a listed move to look at it"),
    ("← →  ↑ ↓", "step through the game; go to its start or end"),
    ("Esc", "clear the line and return to the game"),
];

pub fn press(scroll: &mut u16, key: KeyEvent) -> Reply {
    match key.code {
        KeyCode::Up => *scroll = scroll.saturating_sub(1),
        KeyCode::Down => *scroll += 1,
        _ => return Reply::PassOn,
    }
    Reply::Stay
}

pub fn draw(session: &Session, scroll: &mut u16, theme: Theme, buffer: &mut Buffer) {
    let line = |&(usage, meaning): &(&str, &'static str)| {
        Line::from(vec![Span::styled(format!("{usage:<20}"), theme.accent()), Span::raw(meaning)])
    };
    let lines: Vec<Line> =
        session::help(session.table().plan().is_some()).chain(KEYS).map(line).collect();
    let size = Size::new(68, lines.len() as u16);
    let inside =
        Window { title: "Help", footer: "Esc closes", size }.open(buffer.area, theme, buffer);
    *scroll = (*scroll).min(size.height - inside.height);
    Paragraph::new(lines).scroll((*scroll, 0)).render(inside, buffer);
}
