//! When a king changes its side's view, every row changes. Each view remembers the last board that
//! it summed, which as a rule is only a few pieces away from the new one.

use tabiya_rules::{Bitboard, Board, Color, Role};

use super::kernel::{self, Block};
use super::{Network, View};

#[derive(Clone)]
pub(super) struct LastSums(Vec<Summed>);

#[derive(Clone)]
struct Summed {
    pieces: [[Bitboard; 6]; 2],
    sums: Vec<Block>,
}

impl LastSums {
    pub(super) fn new(network: &Network) -> LastSums {
        let empty = Summed { pieces: [[Bitboard::EMPTY; 6]; 2], sums: network.biases().to_vec() };
        LastSums(vec![empty; 4 * network.king_buckets().count()])
    }

    #[inline(always)]
    pub(super) fn of(&mut self, network: &Network, view: View, board: &Board) -> &[Block] {
        let Summed { pieces, sums } = &mut self.0[view.number()];
        for color in Color::ALL {
            for role in Role::ALL {
                let now = board.pieces(color, role);
                let before = std::mem::replace(&mut pieces[color.index()][role.index()], now);
                for square in now & !before {
                    kernel::add(sums, network.row(view.feature(role.of(color), square)));
                }
                for square in before & !now {
                    kernel::subtract(sums, network.row(view.feature(role.of(color), square)));
                }
            }
        }
        sums
    }
}
