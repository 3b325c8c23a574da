//! Arranging a game against the computer: who it plays as, and how the game begins.

use tabiya_engine::{Level, OpeningError, Opponent, Rating, read_opening};
use tabiya_rules::{Letters, Position, Record};
use tabiya_store::{
    Color, Computer, ComputerOptions, Event, EventKind, GameFilter, GameRecord, GameResult, Terms,
    UserId,
};

use crate::Result;
use crate::games::setup::start_position;
use crate::games::{Games, fair_play};
use crate::protocol::{ComputerMenu, ListedOpponent, Problem, ProblemKind, language};

/// How many of a player's last games against the computer are looked through for their results.
const REMEMBERED_GAMES: u32 = 100;

pub fn opponent(computer: Computer) -> Result<Opponent> {
    let known = match computer {
        Computer::Classic => Some(Opponent::Classic),
        Computer::Level { level } => Level::new(level).map(Opponent::Level),
        Computer::Rated { rating } => Rating::new(rating).map(Opponent::Rated),
    };
    known.ok_or(problem!(Invalid, "start-unknown-opponent"))
}

pub fn stored(opponent: Opponent) -> Computer {
    match opponent {
        Opponent::Classic => Computer::Classic,
        Opponent::Level(level) => Computer::Level { level: level.get() },
        Opponent::Rated(rating) => Computer::Rated { rating: rating.get() },
    }
}

pub async fn menu(games: &Games, user: Option<UserId>) -> Result<ComputerMenu> {
    let listed = |opponent: Opponent| ListedOpponent {
        computer: stored(opponent),
        rating: opponent.rating().map(Rating::get),
    };
    let following = match user {
        Some(user) => following(games, user).await?,
        None => None,
    };
    Ok(ComputerMenu {
        opponents: Opponent::catalogue().map(listed).collect(),
        lowest: Rating::LOWEST.get(),
        highest: Rating::HIGHEST.get(),
        following: following.map(Rating::get),
    })
}

/// The next rating of the opponent that follows the user's results, if they have played it.
async fn following(games: &Games, user: UserId) -> Result<Option<Rating>> {
    let against_computer = GameFilter { opponent: Some(None), ..GameFilter::default() };
    let games = games.store.past_games(user, against_computer, REMEMBERED_GAMES).await?;
    let followed = games.iter().filter(|game| game.terms.computer_options.follows);
    let mut results = followed.filter_map(|game| {
        let color = game.color_of(user)?;
        let rating = opponent(game.terms.seats[!color].computer?).ok()?.rating()?;
        Some(match game.summary.as_ref()?.end.result_for(color)? {
            GameResult::Win => (rating, 1.0),
            GameResult::Draw => (rating, 0.5),
            GameResult::Loss => (rating, 0.0),
        })
    });
    Ok(results.next().map(|(rating, points)| rating.following(points, results.count())))
}

/// Puts `options` into a game that has been prepared, if it is against the computer.
pub fn arrange(games: &Games, record: &mut GameRecord, mut options: ComputerOptions) -> Result<()> {
    let Some((user, _)) = sides(record) else { return Ok(()) };
    if !options.opening.is_empty() {
        let line = opening(&record.terms, &options, language().letters())?;
        // It is read again, for whoever asks next, so it must mean the same in every language.
        options.opening = Letters::FIGURINES
            .write(Vec::from_iter(line.sans().map(|it| it.to_string())).join(" "));
        // The computer's move in a position of one's choosing is as good as a hint.
        fair_play::allow_analysis(games, Some(user), line.position())?;
    }
    record.terms.computer_options = options;
    record.terms.policy.draw_from_ply = Some(2);
    Ok(())
}

/// As [`arrange`], with the options of the game before. Its result may change the opponent.
pub async fn arrange_rematch(
    games: &Games,
    record: &mut GameRecord,
    options: ComputerOptions,
) -> Result<()> {
    if let Some((user, computer)) = sides(record).filter(|_| options.follows)
        && let Some(rating) = following(games, user).await?
    {
        record.terms.seats[computer].computer = Some(stored(Opponent::Rated(rating)));
    }
    arrange(games, record, options)
}

fn opening(terms: &Terms, options: &ComputerOptions, letters: Letters) -> Result<Record> {
    read_opening(start(terms)?, &options.opening, letters).map_err(bad_opening)
}

/// The moves of the chosen opening, which stand on the board when the game begins.
pub fn first_events(terms: &Terms) -> Result<Vec<Event>> {
    let line = opening(terms, &terms.computer_options, Letters::ENGLISH)?;
    let event = |(position, &mv): (Position, _)| {
        EventKind::Move { uci: position.uci(mv).to_string(), ms: 0 }.into()
    };
    Ok(line.positions().zip(line.moves()).map(event).collect())
}

fn start(terms: &Terms) -> Result<Position> {
    start_position(terms.variant, terms.fen.as_deref())
}

/// The person, and the computer's colour.
pub fn sides(record: &GameRecord) -> Option<(UserId, Color)> {
    let computer = Color::ALL.into_iter().find(|&it| record.terms.seats[it].computer.is_some())?;
    Some((record.user(!computer)?, computer))
}

fn bad_opening(error: OpeningError) -> Problem {
    Problem::new(ProblemKind::Invalid, error.message())
}
