//! The board: its sizes, which square lies under the mouse, and what is marked.

mod art;
mod painted;
mod ruled;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use tabiya_rules::{Bitboard, Color, File, Piece, Position, Rank, Square};

pub use art::symbol;

use super::theme::Theme;

/// The size of a square, in cells. A cell is about twice as high as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    width: u16,
    height: u16,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Coloured squares with the font's chess symbols.
    Symbols,
    /// Coloured squares with pieces drawn in block characters.
    Drawn,
    /// Letters between lines, for terminals without colour.
    Ruled,
    /// Letters alone.
    Bare,
}

impl Scale {
    /// The scales that `theme` can draw, from large to small.
    pub fn all(theme: Theme) -> impl Iterator<Item = Scale> {
        use Kind::{Bare, Drawn, Ruled, Symbols};
        let scales: &[_] = match (theme.has_color(), theme.draws_pieces) {
            (false, _) => &[(8, 4, Ruled), (4, 2, Ruled), (3, 1, Bare)],
            (true, false) => &[(9, 4, Symbols), (7, 3, Symbols), (5, 2, Symbols), (3, 1, Symbols)],
            (true, true) => &[
                (12, 6, Drawn),
                (10, 5, Drawn),
                (8, 4, Drawn),
                (6, 3, Drawn),
                (5, 2, Symbols),
                (3, 1, Symbols),
            ],
        };
        scales.iter().map(|&(width, height, kind)| Scale { width, height, kind })
    }

    pub fn size(self) -> Size {
        let rule = u16::from(self.kind == Kind::Ruled);
        Size::new(8 * self.width + rule, 8 * self.height + u16::from(self.shares_rows()))
    }

    /// A character has no middle row to stand on in a square of even height, unless the square
    /// begins and ends half-way through a row that it shares with its neighbour.
    fn shares_rows(self) -> bool {
        self.kind != Kind::Drawn && self.height.is_multiple_of(2)
    }
}

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub scale: Scale,
    pub bottom: Color,
}

impl Grid {
    pub fn square_at(self, point: Point) -> Option<Square> {
        if !self.area.contains(point) {
            return None;
        }
        let column = (point.x - self.area.x) / self.scale.width;
        let row = (point.y - self.area.y) / self.scale.height;
        Some(self.square(column.min(7), row.min(7)))
    }

    /// The square in this column and row, counted from the top left.
    fn square(self, column: u16, row: u16) -> Square {
        let (file, rank) = self.bottom.pick((column, 7 - row), (7 - column, row));
        Square::new(File::ALL[usize::from(file)], Rank::ALL[usize::from(rank)])
    }

    /// Each square with its top left cell.
    fn corners(self) -> impl Iterator<Item = (Square, Point)> {
        (0..64).map(move |index| {
            let (column, row) = (index % 8, index / 8);
            let (x, y) = (column * self.scale.width, row * self.scale.height);
            (self.square(column, row), Point::new(self.area.x + x, self.area.y + y))
        })
    }

    fn middle(self, corner: Point) -> Point {
        Point::new(corner.x + self.scale.width / 2, corner.y + self.scale.height / 2)
    }
}

/// Why a square stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Blamed,
    Selected,
    Target,
    Check,
    LastMove,
}

/// A position and its marked squares.
pub struct Scene {
    pub position: Position,
    pub last_move: Bitboard,
    pub selected: Bitboard,
    pub targets: Bitboard,
    pub blamed: Bitboard,
}

impl Scene {
    pub fn draw(&self, grid: Grid, theme: Theme, buffer: &mut Buffer) {
        match grid.scale.kind {
            Kind::Symbols | Kind::Drawn => painted::draw(self, grid, theme, buffer),
            Kind::Ruled | Kind::Bare => ruled::draw(self, grid, theme, buffer),
        }
        for (square, corner) in grid.corners() {
            let middle = grid.middle(corner);
            if corner.x == grid.area.x {
                let label = &mut buffer[(corner.x - 2, middle.y)];
                label.set_char(square.rank().char()).set_style(theme.muted());
            }
            if corner.y == grid.area.y {
                let label = &mut buffer[(middle.x, grid.area.bottom())];
                label.set_char(square.file().char()).set_style(theme.muted());
            }
        }
    }

    fn piece(&self, square: Square) -> Option<Piece> {
        self.position.board().piece_at(square)
    }

    fn mark(&self, square: Square) -> Option<Mark> {
        let king = self.position.king(self.position.turn());
        let marks = [
            (self.blamed.contains(square), Mark::Blamed),
            (self.selected.contains(square), Mark::Selected),
            (self.targets.contains(square), Mark::Target),
            (self.position.is_check() && square == king, Mark::Check),
            (self.last_move.contains(square), Mark::LastMove),
        ];
        marks.into_iter().find_map(|(holds, mark)| holds.then_some(mark))
    }
}

fn is_dark(square: Square) -> bool {
    (square.file().index() + square.rank().index()).is_multiple_of(2)
}
