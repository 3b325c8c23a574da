//! From a FEN or PGN text to a game for the board.

use tabiya_i18n::Message;
use tabiya_pgn::{Game, Line};
use tabiya_rules::{File, Position, Variant};

use super::tree;
use crate::platform::upload;
use crate::protocol::{ListedGame, read_games};

const MOST_LISTED: usize = 5000;

pub(super) enum Found {
    /// Or why there is none.
    One(Box<Result<Game, Message>>),
    /// With whether the text holds more than are listed.
    Several(Vec<ListedGame>, bool),
}

pub(super) fn find(text: &str, chosen: Option<usize>) -> Found {
    let one = |game| Found::One(Box::new(game));
    let mut games = games(text);
    if let Some(index) = chosen {
        return one(games.nth(index).unwrap_or_else(|| Err(msg!("board-no-such-game"))));
    }
    let Some(first) = games.next() else { return one(Err(msg!("board-nothing-found"))) };
    let Some(second) = games.next() else { return one(first) };
    let mut games = [first, second].into_iter().chain(games);
    let listed = games.by_ref().take(MOST_LISTED).map(listed).collect();
    Found::Several(listed, games.next().is_some())
}

/// Each game that a board can hold, or why not.
pub(super) fn games(text: &str) -> impl Iterator<Item = Result<Game, Message>> {
    let position = looks_like_fen(text).then(|| game_from_fen(text));
    let pgn = if position.is_some() { "" } else { text };
    let games = read_games(pgn).map(|game| game.map_err(upload::fault));
    position.into_iter().chain(games).map(fitting)
}

/// PGN that starts with a letter or a digit has a slash in its first word only in `1/2-1/2`.
fn looks_like_fen(text: &str) -> bool {
    let word = text.trim_start_matches('\u{feff}').split_whitespace().next().unwrap_or_default();
    word.starts_with(char::is_alphanumeric) && word.matches('/').count() > 2
}

/// A FEN names no variant, and stale castling rights are common. So it is taken for Chess960 only
/// if it castles by file letters, or is the start of such a game.
fn game_from_fen(text: &str) -> Result<Game, Message> {
    let read = |variant| Position::from_fen(text, variant).map_err(|error| error.message());
    let (standard, shuffled) = (read(Variant::Standard)?, read(Variant::Chess960)?);
    let rights = text.split_whitespace().nth(2).unwrap_or_default();
    let by_file = rights.to_lowercase().contains(|char| File::from_char(char).is_some());
    let at_start = (0..960).filter_map(Position::chess960).any(|it| it.board() == shuffled.board());
    let differs = shuffled.castling_rooks() != standard.castling_rooks();
    Ok(Line::new(if differs && (by_file || at_start) { shuffled } else { standard }).into())
}

fn fitting(game: Result<Game, Message>) -> Result<Game, Message> {
    game.and_then(|game| tree::check_size(&game).map(|()| game).map_err(|it| it.message.0))
}

fn listed(game: Result<Game, Message>) -> ListedGame {
    game.map_err(Into::into).map_or_else(ListedGame::Failed, |game| {
        ListedGame::Read(tree::listed_tags(&game), game.main_line().plies().len().div_ceil(2))
    })
}
