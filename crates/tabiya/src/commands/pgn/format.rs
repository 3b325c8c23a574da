use tabiya_pgn::{Game, Ply};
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
            Format::Uci => {
                let moves: Vec<_> = line.plies().iter().map(|ply| uci(line.start(), ply)).collect();
                moves.join(" ")
            }
            Format::Fen => line.end().fen(),
            Format::Json => json::render(game),
        };
        text.push('\n');
        text
    }
}

/// Any `position` of the game will do: it only tells how castling is written.
pub fn uci(position: &Position, ply: &Ply) -> String {
    ply.mv().map_or_else(|| "0000".into(), |mv| position.uci(mv).to_string())
}
