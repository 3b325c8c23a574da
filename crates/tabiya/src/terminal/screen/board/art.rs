//! The pieces, as symbols of the font and as drawings.

use tabiya_rules::Role;

/// A paragraph for each size, with the six pieces and the dot of a legal move side by side. Each
/// character is a quarter of a cell.
const DRAWINGS: &str = include_str!("pieces.txt");
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Both armies use the filled symbols, in their own colour. The pawn asks not to be an emoji.
pub fn symbol(role: Role) -> &'static str {
    ["♟\u{fe0e}", "♞", "♝", "♜", "♛", "♚"][role.index()]
}

/// The cells that draw a piece, or else the dot, in a square `height` rows high.
pub fn blocks(role: Option<Role>, height: u16) -> impl Iterator<Item = (u16, u16, char)> {
    let rows = drawing(role.map_or(Role::ALL.len(), Role::index), height);
    let is_inked = move |x: u16, y: u16| {
        rows.get(usize::from(y)).and_then(|row| row.as_bytes().get(usize::from(x))) == Some(&b'#')
    };
    (0..2 * height * height).map(move |index| {
        let (x, y) = (index % (2 * height), index / (2 * height));
        let inked = (0..4).filter(|quarter| is_inked(2 * x + quarter % 2, 2 * y + quarter / 2));
        (x, y, QUARTERS[inked.map(|quarter| 1 << quarter).sum::<usize>()])
    })
}

fn drawing(column: usize, height: u16) -> Vec<&'static str> {
    let width = 4 * usize::from(height);
    let rows = DRAWINGS.lines().filter_map(|line| line.split(' ').nth(column));
    rows.filter(|row| row.len() == width).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_drawing_fills_its_square() {
        for (column, height) in
            (0..7).flat_map(|column| (3..=6).map(move |height| (column, height)))
        {
            assert_eq!(super::drawing(column, height).len(), 2 * usize::from(height));
        }
    }
}
