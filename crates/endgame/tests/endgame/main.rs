#![allow(clippy::unwrap_used)]

mod fortresses;
mod random;
mod syzygy;
mod tables;

use tabiya_rules::Position;

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}
