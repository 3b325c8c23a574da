//! Choosing what a pawn that was moved with the mouse becomes.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tabiya_rules::{Role, Square};

use super::{Reply, Theme, Window, row};

const ROLES: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

pub struct Promotion {
    from: Square,
    to: Square,
    chosen: usize,
    list: Rect,
}

impl Promotion {
    pub fn new(from: Square, to: Square) -> Promotion {
        Promotion { from, to, chosen: 0, list: Rect::ZERO }
    }

    pub fn press(&mut self, key: KeyEvent) -> Reply {
        match key.code {
            KeyCode::Up | KeyCode::Left => self.chosen = self.chosen.saturating_sub(1),
            KeyCode::Down | KeyCode::Right => self.chosen = (self.chosen + 1).min(ROLES.len() - 1),
            KeyCode::Enter => return self.promote(ROLES[self.chosen]),
            KeyCode::Char(letter) => {
                let role = Role::from_letter(letter).filter(|role| ROLES.contains(role));
                return role.map_or(Reply::Stay, |role| self.promote(role));
            }
            _ => {}
        }
        Reply::Stay
    }

    pub fn click(&self, point: Point) -> Reply {
        let mut rows = self.list.rows().zip(ROLES);
        rows.find(|(row, _)| row.contains(point))
            .map_or(Reply::Close, |(_, role)| self.promote(role))
    }

    fn promote(&self, role: Role) -> Reply {
        Reply::Enter(format!("{}{}{}", self.from, self.to, role.letter().to_ascii_lowercase()))
    }

    pub fn draw(&mut self, board: Rect, theme: Theme, buffer: &mut Buffer) {
        let (title, footer) = (tr!("terminal-promotion-title"), tr!("terminal-promotion-footer"));
        let window = Window { title, footer, size: Size::new(13, 4) };
        self.list = window.open(board, theme, buffer);
        for (index, role) in ROLES.into_iter().enumerate() {
            let style = if index == self.chosen { theme.chip() } else { Style::new() };
            let name = tr!("terminal-promotion-choice", role);
            Line::styled(format!(" {}  {name}", role.letter()), style)
                .render(row(self.list, index), buffer);
        }
    }
}
