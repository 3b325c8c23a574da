//! The score sheet beside the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::theme::Theme;
use crate::language::show;
use crate::terminal::Session;

const NUMBER_WIDTH: u16 = 5;
const WIDEST_MOVE: u16 = 11;

/// Lists the moves around the one on the board. Returns the place of each, with the number of
/// half-moves up to and including it.
pub fn draw(
    session: &Session,
    area: Rect,
    theme: Theme,
    buffer: &mut Buffer,
) -> Vec<(Rect, usize)> {
    let record = session.table().game().record();
    // A game that Black begins leaves the first cell empty.
    let gap = record.start().turn().index();
    let (rows, height) = ((gap + record.moves().len()).div_ceil(2), usize::from(area.height));
    let shown_row = (gap + session.shown_plies()).saturating_sub(1) / 2;
    let first_row = shown_row.saturating_sub(height / 2).min(rows.saturating_sub(height));
    let width = (area.width.saturating_sub(NUMBER_WIDTH) / 2).min(WIDEST_MOVE);

    let mut places = Vec::new();
    for (index, (before, &mv)) in record.positions().zip(record.moves()).enumerate() {
        let row = ((gap + index) / 2).checked_sub(first_row).filter(|&row| row < height);
        let Some(y) = row.map(|row| area.y + row as u16) else { continue };
        let number = Span::styled(format!("{:>3}.", before.move_number()), theme.muted());
        number.render(Rect::new(area.x, y, NUMBER_WIDTH, 1), buffer);
        let place = Rect::new(area.x + NUMBER_WIDTH + before.turn().pick(0, width), y, width, 1);
        let style = if index + 1 == session.shown_plies() { theme.chip() } else { Style::new() };
        Span::styled(format!(" {} ", show(before.san(mv))), style).render(place, buffer);
        places.push((place, index + 1));
    }
    places
}
