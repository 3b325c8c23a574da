use tabiya_pgn::{Game, GameResult};
use tabiya_rules::{Board, Color, FenError, Position, Setup};

use super::date::Period;

/// A game is kept if it passes all of these.
#[derive(clap::Args)]
pub struct Filter {
    /// A player's name holds each of these words, in any case and order
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// The same, for White
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// The same, for Black
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// The result is one of these: white, black, draw, unknown (or 1-0, 0-1, 1/2-1/2, *)
    #[arg(long, value_delimiter = ',', value_parser = result)]
    result: Vec<GameResult>,
    /// Both players are rated at least this
    #[arg(long, value_name = "ELO")]
    min_rating: Option<u16>,
    /// Both players are rated at most this
    #[arg(long, value_name = "ELO")]
    max_rating: Option<u16>,
    /// Played in or after this year, month or day: 2024, 2024-05, 2024-05-17
    #[arg(long, value_name = "DATE")]
    since: Option<Period>,
    /// Played in or before this year, month or day
    #[arg(long, value_name = "DATE")]
    until: Option<Period>,
    /// The main line reaches this position
    #[arg(long, value_name = "FEN", value_parser = Target::from_fen)]
    position: Option<Target>,
}

impl Filter {
    pub fn keeps(&self, game: &Game) -> bool {
        let reaches = |target: &Target| game.main_line().positions().any(|at| target.is(&at));
        (self.result.is_empty() || self.result.contains(&game.result()))
            && self.has_players(game)
            && self.has_ratings(game)
            && self.has_date(game)
            && self.position.as_ref().is_none_or(reaches)
    }

    fn has_players(&self, game: &Game) -> bool {
        let plays = |side: &str, wanted: &str| {
            let name = game.tags().get(side).unwrap_or_default().to_lowercase();
            wanted.to_lowercase().split([' ', ',']).all(|word| name.contains(word))
        };
        self.player.iter().all(|wanted| plays("White", wanted) || plays("Black", wanted))
            && self.white.as_ref().is_none_or(|wanted| plays("White", wanted))
            && self.black.as_ref().is_none_or(|wanted| plays("Black", wanted))
    }

    fn has_ratings(&self, game: &Game) -> bool {
        if self.min_rating.is_none() && self.max_rating.is_none() {
            return true;
        }
        // Files write 0 for "not rated".
        let wanted = self.min_rating.unwrap_or(1)..=self.max_rating.unwrap_or(u16::MAX);
        ["WhiteElo", "BlackElo"].into_iter().all(|tag| {
            let rating = game.tags().get(tag).and_then(|rating| rating.trim().parse().ok());
            rating.is_some_and(|rating| wanted.contains(&rating))
        })
    }

    fn has_date(&self, game: &Game) -> bool {
        if self.since.is_none() && self.until.is_none() {
            return true;
        }
        let mut dates = ["Date", "UTCDate"].into_iter().filter_map(|tag| game.tags().get(tag));
        dates.find_map(|date| date.parse::<Period>().ok()).is_some_and(|played| {
            self.since.is_none_or(|since| played.last >= since.first)
                && self.until.is_none_or(|until| played.first <= until.last)
        })
    }
}

fn result(text: &str) -> Result<GameResult, &'static str> {
    match text {
        "white" => Ok(GameResult::WhiteWins),
        "black" => Ok(GameResult::BlackWins),
        "draw" => Ok(GameResult::Draw),
        "unknown" => Ok(GameResult::Unknown),
        _ => GameResult::from_marker(text).ok_or("write white, black, draw or unknown"),
    }
}

/// Where the pieces stand, and whose turn it is if the FEN says so.
#[derive(Clone)]
struct Target {
    board: Board,
    turn: Option<Color>,
}

impl Target {
    fn from_fen(fen: &str) -> Result<Target, FenError> {
        let setup: Setup = fen.parse()?;
        Ok(Target { board: setup.board, turn: fen.split_whitespace().nth(1).map(|_| setup.turn) })
    }

    fn is(&self, position: &Position) -> bool {
        *position.board() == self.board && self.turn.is_none_or(|turn| turn == position.turn())
    }
}
