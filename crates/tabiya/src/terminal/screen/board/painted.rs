//! The board in colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Position as Point;
use ratatui::style::Color;
use tabiya_rules::Square;

use super::{Grid, Kind, Mark, Scene, art, is_dark};
use crate::terminal::screen::theme::{self, Paint, Theme};

pub fn draw(scene: &Scene, grid: Grid, theme: Theme, buffer: &mut Buffer) {
    paint_squares(scene, grid, theme, buffer);
    for (square, corner) in grid.corners() {
        let (role, paint) = match scene.piece(square) {
            Some(piece) => (Some(piece.role), piece.color.pick(theme::WHITE, theme::BLACK)),
            None if scene.mark(square) == Some(Mark::Target) => (None, theme::DOT),
            None => continue,
        };
        if grid.scale.kind == Kind::Drawn {
            for (x, y, block) in art::blocks(role, grid.scale.height) {
                buffer[(corner.x + x, corner.y + y)].set_char(block).set_fg(theme.color(paint));
            }
        } else {
            let symbol = role.map_or("●", art::symbol);
            buffer[grid.middle(corner)].set_symbol(symbol).set_fg(theme.color(paint));
        }
    }
}

/// Paints by half-rows, since the edge of a square may run through the middle of a cell.
fn paint_squares(scene: &Scene, grid: Grid, theme: Theme, buffer: &mut Buffer) {
    let color_at = |column: u16, half_row: u16| {
        let row = half_row.checked_sub(grid.scale.shares_rows().into())? / (2 * grid.scale.height);
        (row < 8).then(|| theme.color(paint_of(scene, grid.square(column, row))))
    };
    for point @ Point { x, y } in grid.area.positions() {
        let (column, half_row) = ((x - grid.area.x) / grid.scale.width, 2 * (y - grid.area.y));
        let (symbol, ink, ground) =
            match (color_at(column, half_row), color_at(column, half_row + 1)) {
                (Some(upper), Some(lower)) if upper == lower => (' ', Color::Reset, upper),
                (upper, Some(lower)) => ('▄', lower, upper.unwrap_or_default()),
                (upper, None) => ('▀', upper.unwrap_or_default(), Color::Reset),
            };
        buffer[point].set_char(symbol).set_fg(ink).set_bg(ground);
    }
}

fn paint_of(scene: &Scene, square: Square) -> Paint {
    let shades = match scene.mark(square) {
        Some(Mark::Blamed) => theme::BLAMED,
        Some(Mark::Selected) => theme::SELECTED,
        Some(Mark::Target) if scene.piece(square).is_some() => theme::CAPTURE,
        Some(Mark::Check) => theme::CHECK,
        _ if scene.last_move.contains(square) => theme::LAST_MOVE,
        _ => theme::SQUARE,
    };
    shades[usize::from(is_dark(square))]
}
