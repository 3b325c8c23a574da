//! A text that is too long for the console, such as a review.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{Theme, Window};
use crate::terminal::screen::console::wrap;

const WIDEST: u16 = 76;

pub fn draw(paragraphs: &[String], scroll: &mut u16, theme: Theme, buffer: &mut Buffer) {
    let width = WIDEST.min(buffer.area.width.saturating_sub(6)).max(8);
    let mut lines = Vec::new();
    for text in paragraphs {
        let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
        let wrapped = wrap(&text[indent.len()..], width.saturating_sub(indent.len() as u16));
        lines.extend(wrapped.iter().map(|line| Line::raw(format!("{indent}{line}"))));
    }
    let size = Size::new(width, lines.len().min(usize::from(u16::MAX / 2)) as u16);
    let (title, footer) = (tr!("terminal-review-title"), tr!("terminal-review-footer"));
    let inside = Window { title, footer, size }.open(buffer.area, theme, buffer);
    *scroll = (*scroll).min(size.height.saturating_sub(inside.height));
    Paragraph::new(lines).scroll((*scroll, 0)).render(inside, buffer);
}
