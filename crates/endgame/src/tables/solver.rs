//! Works backwards from mate, a half-move at a time. White wins where one move leads to a position
//! that Black loses, and Black loses where every move leads to one that White wins.

use tabiya_rules::{Bitboard, Color};

use super::cache::{NEVER, Table};
use super::conversions::Conversions;
use super::ending::Ending;

/// Positions: placements by their number, each with squares of the black king.
type Positions = Vec<(usize, Bitboard)>;

struct Solver<'a> {
    ending: &'a Ending,
    table: Table,
    /// For each placement, the legal positions with White to move that are not yet won.
    not_won: Vec<Bitboard>,
    /// Those with Black to move that are not yet lost, and that no conversion keeps from being so.
    at_risk: Vec<Bitboard>,
    /// By half-moves to mate: where a conversion wins for White, and Black's best one loses.
    converted: Vec<Positions>,
}

pub fn solve(ending: &Ending) -> Table {
    let mut solver = Solver::new(ending);
    let mut plies = 0;
    loop {
        let lost = solver.find_losses(plies);
        if lost.is_empty() && usize::from(plies) >= solver.converted.len() {
            return solver.table;
        }
        solver.find_wins(&lost, plies + 1);
        plies += 2;
    }
}

impl Solver<'_> {
    fn new(ending: &Ending) -> Solver<'_> {
        let placements = (0..ending.size()).map(|index| ending.placement(index));
        let not_won = placements.map(|placement| placement.king_squares(Color::White)).collect();
        let (table, at_risk) = (Table::new(ending), Vec::with_capacity(ending.size()));
        let mut solver = Solver { ending, table, not_won, at_risk, converted: Vec::new() };
        for index in 0..ending.size() {
            let placement = ending.placement(index);
            let [white, black] = Color::ALL.map(|side| Conversions::of(&placement, side));
            solver.note(index, &white);
            solver.note(index, &black);
            let kings = placement.king_squares(Color::Black) & !black.kings;
            let stalemates = solver.without_escape(index, kings & !placement.attacked());
            solver.at_risk.push(kings & !stalemates);
        }
        solver
    }

    fn note(&mut self, index: usize, conversions: &Conversions) {
        for king in conversions.kings {
            let plies = conversions.plies[king.index()];
            if plies == NEVER {
                continue;
            }
            let plies = usize::from(plies);
            self.converted.resize_with(self.converted.len().max(plies + 1), Vec::new);
            match self.converted[plies].last_mut() {
                Some((last, kings)) if *last == index => *kings |= king,
                _ => self.converted[plies].push((index, king.into())),
            }
        }
    }

    fn take_converted(&mut self, plies: u8) -> Positions {
        self.converted.get_mut(usize::from(plies)).map(std::mem::take).unwrap_or_default()
    }

    fn find_losses(&mut self, plies: u8) -> Positions {
        for (index, kings) in self.take_converted(plies) {
            self.at_risk[index] |= kings;
        }
        let mut lost = Positions::new();
        for index in 0..self.at_risk.len() {
            let kings = self.without_escape(index, self.at_risk[index]);
            if kings.any() {
                self.at_risk[index] ^= kings;
                self.table.set(index, Color::Black, kings, plies);
                lost.push((index, kings));
            }
        }
        lost
    }

    /// Those of `kings` for which no move of Black's within the table avoids a won position.
    #[inline]
    fn without_escape(&self, index: usize, kings: Bitboard) -> Bitboard {
        let mut trapped = kings & !neighbours(self.not_won[index]);
        if trapped.any() {
            self.ending.for_each_step(index, Color::Black, |next, path| {
                trapped &= !self.not_won[next.index] | path;
            });
        }
        trapped
    }

    fn find_wins(&mut self, lost: &Positions, plies: u8) {
        for (index, kings) in self.take_converted(plies) {
            self.win(index, kings, plies);
        }
        for &(index, kings) in lost {
            self.ending.for_each_step(index, Color::White, |earlier, path| {
                self.win(earlier.index, earlier.flip.squares(kings & !path), plies);
            });
        }
    }

    #[inline]
    fn win(&mut self, index: usize, kings: Bitboard, plies: u8) {
        let fresh = self.not_won[index] & kings;
        self.not_won[index] ^= fresh;
        self.table.set(index, Color::White, fresh, plies);
    }
}

/// The squares from which a king steps onto one of `squares`.
#[inline]
fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.west() | squares.east();
    let row = beside | squares;
    beside | row.forward(Color::White) | row.forward(Color::Black)
}
