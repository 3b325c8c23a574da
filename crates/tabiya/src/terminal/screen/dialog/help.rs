//! The list of commands and keys.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Reply, Theme, Window};
use crate::terminal::session::{self, Session};

const PAGE: u16 = 10;

pub fn press(scroll: &mut u16, key: KeyEvent) -> Reply {
    match key.code {
        KeyCode::Up => *scroll = scroll.saturating_sub(1),
        KeyCode::Down => *scroll += 1,
        KeyCode::PageUp => *scroll = scroll.saturating_sub(PAGE),
        KeyCode::PageDown => *scroll += PAGE,
        _ => return Reply::PassOn,
    }
    Reply::Stay
}

pub fn draw(session: &Session, scroll: &mut u16, theme: Theme, buffer: &mut Buffer) {
    let line = |(usage, meaning): (String, String)| {
        Line::from(vec![Span::styled(usage, theme.accent()), Span::raw(meaning)])
    };
    let keys = format!("\n{}", tr!("terminal-help-keys"));
    let rows = session::help(session.table().plan().is_some(), &keys);
    let lines: Vec<Line> = rows.into_iter().map(line).collect();
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let size = Size::new(width as u16, lines.len() as u16);
    let (title, footer) = (tr!("terminal-help-title"), tr!("terminal-help-footer"));
    let inside = Window { title, footer, size }.open(buffer.area, theme, buffer);
    *scroll = (*scroll).min(size.height - inside.height);
    Paragraph::new(lines).scroll((*scroll, 0)).render(inside, buffer);
}
