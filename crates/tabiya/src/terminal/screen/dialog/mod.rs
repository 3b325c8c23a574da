//! Boxes that lie over the game and take the keys until they are closed.

mod help;
mod picker;
mod promotion;
mod report;
mod setup;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

pub use picker::Picker;
pub use promotion::Promotion;
pub use setup::SetupForm;

use super::layout::centered;
use super::theme::Theme;
use crate::terminal::Session;
use crate::terminal::table::Action;

pub enum Dialog {
    /// Scrolled down by so many lines.
    Help(u16),
    Report(Vec<String>, u16),
    Setup(Box<SetupForm>),
    Picker(Picker),
    Promotion(Promotion),
}

/// What a key or click in a dialog leads to.
pub enum Reply {
    Stay,
    Close,
    /// Close, and let the game have the key.
    PassOn,
    Enter(String),
    Act(Action),
}

impl Dialog {
    /// Whether it leads to another game, so that this one should stand still meanwhile.
    pub fn replaces_game(&self) -> bool {
        matches!(self, Dialog::Setup(_) | Dialog::Picker(_))
    }

    pub fn press(&mut self, key: KeyEvent) -> Reply {
        match self {
            _ if key.code == KeyCode::Esc => Reply::Close,
            Dialog::Help(scroll) | Dialog::Report(_, scroll) => help::press(scroll, key),
            Dialog::Setup(form) => form.press(key),
            Dialog::Picker(picker) => picker.press(key),
            Dialog::Promotion(promotion) => promotion.press(key),
        }
    }

    pub fn click(&mut self, point: Point) -> Reply {
        match self {
            Dialog::Help(_) | Dialog::Report(..) => Reply::Close,
            Dialog::Setup(form) => form.click(point),
            Dialog::Picker(picker) => picker.click(point),
            Dialog::Promotion(promotion) => promotion.click(point),
        }
    }

    /// Returns where the cursor goes, if anything can be typed.
    pub fn draw(
        &mut self,
        session: &Session,
        board: Rect,
        theme: Theme,
        buffer: &mut Buffer,
    ) -> Option<Point> {
        match self {
            Dialog::Setup(form) => form.draw(theme, buffer),
            Dialog::Picker(picker) => return Some(picker.draw(theme, buffer)),
            Dialog::Help(scroll) => help::draw(session, scroll, theme, buffer),
            Dialog::Report(text, scroll) => report::draw(text, scroll, theme, buffer),
            Dialog::Promotion(promotion) => promotion.draw(board, theme, buffer),
        }
        None
    }
}

/// An empty box.
struct Window {
    title: String,
    /// What the keys do.
    footer: String,
    /// The room wanted inside.
    size: Size,
}

impl Window {
    /// Draws it in the middle of `over`, and returns the room inside.
    fn open(self, over: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
        let area = centered(over, Size::new(self.size.width + 6, self.size.height + 2));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.accent().not_bold())
            .title(Line::styled(format!(" {} ", self.title), theme.accent()).centered())
            .title_bottom(Line::from(format!(" {} ", self.footer)).centered())
            .padding(Padding::horizontal(2));
        let inside = block.inner(area);
        Clear.render(area, buffer);
        block.render(area, buffer);
        inside
    }
}

/// Row `index` of `area`; it has no height if there is no such row.
fn row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or(Rect { height: 0, ..area })
}
