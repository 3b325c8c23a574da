//! Where everything goes: the largest board that leaves room for the rest.

use ratatui::layout::{Constraint, Layout as Split, Rect, Size};

use super::board::Scale;

/// Columns for the rank labels, and between the board and the panel.
const MARGIN: u16 = 3;
const PANEL_WIDTHS: (u16, u16) = (22, 38);
/// The console moves into a panel this wide when that gives a larger board.
const PANEL_WITH_CONSOLE: (u16, u16) = (34, 44);
const CONSOLE_HEIGHTS: (u16, u16) = (4, 6);

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: Scale,
    pub header: Rect,
    /// The squares alone. Labels go to the left of it and below.
    pub board: Rect,
    pub panel: Rect,
    /// Messages, the prompt and the keys.
    pub console: Rect,
}

impl Layout {
    /// `scales` run from large to small. `None` if even the last does not fit.
    pub fn fit(window: Rect, scales: impl IntoIterator<Item = Scale>) -> Option<Layout> {
        scales.into_iter().find_map(|scale| stacked(window, scale).or(side_by_side(window, scale)))
    }
}

/// The header above board and panel, and the console below both.
fn stacked(window: Rect, scale: Scale) -> Option<Layout> {
    let board = scale.size();
    let panel_width = share(window.width, board.width + 2 * MARGIN + 1, PANEL_WIDTHS)?;
    let console_height = share(window.height, board.height + 2, CONSOLE_HEIGHTS)?;
    let size = Size::new(board.width + 2 * MARGIN + panel_width, board.height + 2 + console_height);
    let [header, middle, _, console] =
        Split::vertical([1, board.height, 1, console_height]).areas(centered(window, size));
    let [_, board, _, panel] =
        Split::horizontal([MARGIN, board.width, MARGIN, panel_width]).areas(middle);
    let indent = |area: Rect| Rect { x: area.x + 1, width: area.width - 1, ..area };
    Some(Layout { scale, header: indent(header), board, panel, console: indent(console) })
}

/// The board at full height, and everything else beside it.
fn side_by_side(window: Rect, scale: Scale) -> Option<Layout> {
    let board = scale.size();
    let panel_width = share(window.width, board.width + 2 * MARGIN + 1, PANEL_WITH_CONSOLE)?;
    if board.height < 24 || window.height <= board.height {
        return None;
    }
    let all = centered(window, Size::new(board.width + 2 * MARGIN + panel_width, board.height + 1));
    let [_, left, _, right] =
        Split::horizontal([MARGIN, board.width, MARGIN, panel_width]).areas(all);
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(7)];
    let [header, panel, console] = Split::vertical(rows).spacing(1).areas(right);
    Some(Layout { scale, header, board: Rect { height: board.height, ..left }, panel, console })
}

/// What is left of `whole` beside `taken`, up to `most`, if that is at least `least`.
fn share(whole: u16, taken: u16, (least, most): (u16, u16)) -> Option<u16> {
    whole.checked_sub(taken).filter(|&left| left >= least).map(|left| left.min(most))
}

/// As much of `size` as fits, in the middle of `area`.
pub fn centered(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
