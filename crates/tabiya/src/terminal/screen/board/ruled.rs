//! The board without colour: White in capitals, Black in small letters, and marks as brackets.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use tabiya_rules::Color;

use super::{Grid, Kind, Mark, Scene, is_dark};
use crate::terminal::screen::theme::Theme;

pub fn draw(scene: &Scene, grid: Grid, theme: Theme, buffer: &mut Buffer) {
    if grid.scale.kind == Kind::Ruled {
        draw_lines(grid, theme, buffer);
    }
    for (square, corner) in grid.corners() {
        let (piece, mark) = (scene.piece(square), scene.mark(square));
        let (letter, style) = match piece {
            Some(piece) if piece.color == Color::White => (piece.letter(), Style::new().bold()),
            Some(piece) => (piece.letter(), Style::new()),
            None if mark == Some(Mark::Target) => ('*', Style::new().bold()),
            None if is_dark(square) && mark.is_none() => ('·', theme.muted()),
            None => (' ', Style::new()),
        };
        let (left, right) = match mark {
            Some(Mark::Blamed) => ('?', '?'),
            Some(Mark::Selected) => ('<', '>'),
            Some(Mark::Target) if piece.is_some() => ('*', '*'),
            Some(Mark::Check) => ('!', '!'),
            Some(Mark::LastMove) => ('[', ']'),
            Some(Mark::Target) | None => (' ', ' '),
        };
        let middle = grid.middle(corner);
        buffer.set_string(middle.x - 1, middle.y, format!("{left}{letter}{right}"), style);
    }
}

fn draw_lines(grid: Grid, theme: Theme, buffer: &mut Buffer) {
    const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    // Whether a line runs here, and whether it is the first, an inner or the last one.
    let line = |offset: u16, step: u16| {
        offset
            .is_multiple_of(step)
            .then_some(usize::from(offset > 0) + usize::from(offset == 8 * step))
    };
    for point in grid.area.positions() {
        let across = line(point.y - grid.area.y, grid.scale.height);
        let symbol = match (across, line(point.x - grid.area.x, grid.scale.width)) {
            (Some(row), Some(column)) => CROSSINGS[row][column],
            (Some(_), None) => '─',
            (None, Some(_)) => '│',
            (None, None) => continue,
        };
        buffer[point].set_char(symbol).set_style(theme.muted());
    }
}
