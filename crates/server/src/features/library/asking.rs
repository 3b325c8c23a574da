//! Putting a viewer's question to the shelves, with only the games that they may see.

use std::ops::RangeInclusive;

use tabiya_library::{self as library, Date, Filter, Hit, Material, Name, Order, Shelf, Tally};
use tabiya_pgn::GameResult;
use tabiya_rules::{Color, Move, Position};
use tabiya_store::{ByColor, UserId};

use super::Library;
use super::holdings::{Holding, Origin, Source, viewer};
use super::protocol::{LibraryGame, LibraryPage, OwnOpening};
use crate::Result;
use crate::games::openings::NAMES;
use crate::platform::Party;

const PAGE: usize = 20;
/// Beyond this a search is better narrowed than leafed through.
const MOST_LISTED: usize = 2000;

/// A condition on a game, given its mean rating too.
type Condition = Box<dyn Fn(&Origin, u16) -> bool + Send>;

#[derive(Default)]
pub struct Question {
    pub player: Option<String>,
    pub opponent: Option<String>,
    /// The player's, or in their own games the viewer's.
    pub color: Option<Color>,
    pub dates: Option<RangeInclusive<Date>>,
    pub result: Option<GameResult>,
    pub ratings: Option<RangeInclusive<u16>>,
    pub opening: Option<String>,
    pub position: Option<Position>,
    pub material: Option<Material>,
    pub kind: Option<Condition>,
}

pub async fn explore(
    library: &Library,
    who: Party,
    source: Source,
    position: Position,
    mut question: Question,
    order: Order,
) -> Result<(Tally, Vec<LibraryGame>)> {
    if let Source::Shipped(book) = source {
        return Ok((book.explore(&position), Vec::new()));
    }
    // A player's games are gathered once, since the next question will be about them too.
    let holdings = match question.player.take() {
        None => library.holdings(who, source, None).await?,
        Some(name) => {
            let all = library.holdings(who, source, account(library, who, &name).await).await?;
            let named = all.into_iter().map(|it| (it, Some(Name::new(&name)))).collect();
            vec![library.of_player(who, named).await?]
        }
    };
    ask(library, who, holdings, question, move |holdings, shelves| {
        let tally = library::explore(shelves, &position, order)?;
        let games = list(holdings, &tally.examples)?;
        Ok((tally, games))
    })
    .await
}

pub async fn search(
    library: &Library,
    who: Party,
    source: Source,
    question: Question,
    order: Order,
    skipped: usize,
) -> Result<LibraryPage> {
    let account = account(library, who, question.player.as_deref().unwrap_or_default()).await;
    let (holdings, end) =
        (library.holdings(who, source, account).await?, MOST_LISTED.min(skipped + PAGE));
    ask(library, who, holdings, question, move |holdings, shelves| {
        let found = library::search(shelves, order, end)?;
        let games = list(holdings, found.hits.get(skipped..).unwrap_or_default())?;
        let next = (end < MOST_LISTED.min(found.total as usize)).then(|| end.to_string());
        Ok(LibraryPage { total: found.total, outcomes: found.counts.into(), games, next })
    })
    .await
}

/// The opening that has cost the user most comes first.
pub async fn own_openings(library: &Library, user: UserId) -> Result<Vec<OwnOpening>> {
    let mut all = Vec::new();
    for color in Color::ALL {
        let holdings = library.holdings(user.into(), Source::Mine, None).await?;
        let question = Question { color: Some(color), ..Question::default() };
        let sum = |_: &[Holding], shelves: &[(&dyn Shelf, Filter)]| {
            Ok(shelves
                .first()
                .map(|(shelf, filter)| NAMES.results(*shelf, filter.clone()))
                .transpose()?)
        };
        let results =
            ask(library, user.into(), holdings, question, sum).await?.into_iter().flatten();
        for it in results.filter(|it| !it.family.is_empty()) {
            let (moves, notation) = spell(&it.line);
            let (name, outcomes) = (it.family.to_owned(), it.counts.into());
            let opening = OwnOpening { name, color: color.into(), outcomes, moves, notation };
            let lead = i64::from(it.counts.white) - i64::from(it.counts.black);
            all.push(((lead * color.pick(1, -1), it.counts.games()), opening));
        }
    }
    all.sort_by_key(|(standing, _)| *standing);
    Ok(all.into_iter().map(|(_, opening)| opening).collect())
}

/// Moves from the usual start: in UCI, and as they are shown.
fn spell(line: &[Move]) -> (String, String) {
    let (mut position, mut moves, mut notation) = (Position::start(), Vec::new(), Vec::new());
    for &mv in line {
        let number = position.turn().pick(format!("{}.", position.move_number()), String::new());
        notation.push(format!("{number}{}", position.san(mv)));
        moves.push(position.uci(mv).to_string());
        position.play_unchecked(mv);
    }
    (moves.join(" "), notation.join(" "))
}

async fn account(library: &Library, who: Party, name: &str) -> Option<UserId> {
    library.user_named(viewer(who), name.trim()).await.ok().map(|user| user.id)
}

async fn ask<T: Send + 'static>(
    library: &Library,
    who: Party,
    holdings: Vec<Holding>,
    question: Question,
    answer: impl FnOnce(&[Holding], &[(&dyn Shelf, Filter)]) -> Result<T> + Send + 'static,
) -> Result<T> {
    let platform = library.platform.clone();
    let job = move || {
        let wanted = question.opening.as_ref().map(|text| NAMES.matching(text));
        let is_known = wanted.as_ref().is_none_or(|it| it.contains(&true));
        require!(is_known, Invalid, "library-no-opening");
        let (kind, own_color) =
            (question.kind, question.color.filter(|_| question.player.is_none()));
        let admits = |origin: Origin, rating| {
            platform.roster.may_see_pair(viewer(who), origin.people)
                && own_color.zip(origin.side).is_none_or(|(wanted, side)| wanted == side)
                && kind.as_ref().is_none_or(|kind| kind(&origin, rating))
        };
        let condition =
            holdings.iter().map(|it| move |game, rating| admits(it.origin(game), rating));
        let conditions = Vec::from_iter(condition);
        let filter = Filter {
            player: question.player.as_deref().map(Name::new),
            opponent: question.opponent.as_deref().map(Name::new),
            color: question.color,
            dates: question.dates,
            result: question.result,
            ratings: question.ratings,
            opening: wanted.as_deref().map(|wanted| (&*NAMES, wanted)),
            position: question.position,
            material: question.material,
            only: None,
        };
        let shelves = holdings.iter().zip(&conditions).map(|(holding, condition)| {
            // Without a condition, a collection's index can answer.
            let is_needed = kind.is_some() || matches!(holding, Holding::Gathered(_));
            (
                holding.shelf(),
                Filter { only: is_needed.then_some(condition as _), ..filter.clone() },
            )
        });
        answer(&holdings, &Vec::from_iter(shelves))
    };
    library.compute(who, job).await
}

fn list(holdings: &[Holding], hits: &[Hit]) -> Result<Vec<LibraryGame>> {
    let listed = |hit: &Hit| {
        let holding = &holdings[hit.shelf];
        let entry = library::entry(holding.shelf(), hit.game)?.ok_or(library::Error::Stopped)?;
        let facts = entry.facts();
        Ok(LibraryGame {
            id: holding.origin(hit.game).game.to_string(),
            names: ByColor::from_fn(|color| entry.names()[color.into()].to_owned()),
            ratings: ByColor::from_fn(|color| {
                Some(facts.ratings[color.into()]).filter(|&rating| rating > 0)
            }),
            result: facts.result.to_string(),
            date: facts.date.to_string(),
            event: entry.tag("Event").map(str::to_owned),
            opening: NAMES.of_game(&entry).map(Into::into),
            moves: entry.plies().div_ceil(2) as u32,
            ply: hit.ply,
        })
    };
    hits.iter().map(listed).collect()
}
