use std::fmt::{self, Display};

use tabiya_pgn::{Game, Line, Ply};
use tabiya_rules::Position;

use super::json;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// The whole game, in PGN's export format
    #[default]
    Pgn,
    /// The main line's moves, on one line
    Uci,
    /// The final position
    Fen,
    /// The whole game, as one object on one line
    Json,
}

impl Format {
    /// The game's whole output, with the line breaks that end it.
    pub fn render(self, game: &Game) -> String {
        let line = game.main_line();
        let mut text = match self {
            Format::Pgn => game.to_string(),
            Format::Uci => fmt::from_fn(|f| write_moves(f, line)).to_string(),
            Format::Fen => line.end().fen(),
            Format::Json => json::render(game),
        };
        text.push('\n');
        text
    }
}

/// Any `position` of the game will do: it only tells how castling is written.
pub fn uci(position: &Position, ply: &Ply) -> impl Display {
    fmt::from_fn(|f| match ply.mv() {
        Some(mv) => position.uci(mv).fmt(f),
        None => f.write_str("0000"),
    })
}

fn write_moves(f: &mut fmt::Formatter<'_>, line: &Line) -> fmt::Result {
    for (index, ply) in line.plies().iter().enumerate() {
        f.write_str(if index == 0 { "" } else { " " })?;
        uci(line.start(), ply).fmt(f)?;
    }
    Ok(())
}
