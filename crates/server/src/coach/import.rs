//! Taking in a PGN file of the user's games, such as Lichess and chess.com export.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use tabiya_pgn::{Game, GameResult, Reader};
use tabiya_store::{NewReview, Provenance, User, now};

use super::reviews;
use super::subject::{self, Subject};
use crate::app::App;
use crate::files::sentence;
use crate::protocol::{Color, FailedGame, GamesImport, ImportAnswer, ImportReport, Problem};
use crate::scheduler::Work;
use crate::{Result, limits};

const MOST_READ: usize = 5000;
const MOST_FAILURES_TOLD: usize = 100;
const MOST_NAMES_OFFERED: usize = 8;
/// Few enough that a game's move, which on SQLite waits for the transaction, is not noticeably late.
const GAMES_A_TRANSACTION: usize = 50;
const TAG_CHARACTERS: usize = 100;
const KEPT_TAGS: [&str; 14] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "WhiteElo",
    "BlackElo",
    "UTCTime",
    "TimeControl",
    "ECO",
    "Opening",
    "Termination",
    "GameId",
];

/// A file, read.
#[derive(Default)]
struct Batch {
    /// The newest first.
    games: Vec<Entry>,
    failures: Vec<FailedGame>,
    unread: u32,
}

struct Entry {
    /// White's and Black's.
    names: [String; 2],
    time: Option<String>,
    subject: Subject,
}

pub async fn import(app: &App, user: &User, request: GamesImport) -> Result<ImportAnswer> {
    app.rates.imports.check(&user.id)?;
    let GamesImport { text, player } = request;
    let Batch { games, mut failures, unread } =
        app.scheduler.run(Work::ShortJob, user.id, move |_| read(&text)).await?;
    if games.is_empty() && failures.is_empty() {
        return Err(Problem::invalid("That text holds no game in PGN."));
    }
    let mut names = count_names(&games);
    let player = match player.or_else(|| guess(&names, games.len(), &user.name)) {
        None if !games.is_empty() => {
            names.truncate(MOST_NAMES_OFFERED);
            return Ok(ImportAnswer::WhichPlayer(names));
        }
        player => player.filter(|name| !name.is_empty()),
    };
    let owner = player.clone();
    let new = app
        .scheduler
        .run(Work::ShortJob, user.id, move |_| prepare(games, owner.as_deref()))
        .await??;

    let failed = failures.len() as u32;
    failures.truncate(MOST_FAILURES_TOLD);
    let mut report = ImportReport {
        player,
        added: 0,
        known: 0,
        without_room: unread,
        failed,
        failures,
        only: None,
    };
    let mut at = now();
    for some in new.chunks(GAMES_A_TRANSACTION) {
        let added = app.store.add_reviews(user.id, some, at, limits::IMPORTS_A_USER).await?;
        at -= some.len() as i64;
        report.added += added.new;
        report.known += added.known;
        report.without_room += added.without_room;
    }
    if let ([game], 0) = (new.as_slice(), failed) {
        report.only = app.store.review_of(user.id, &game.fingerprint).await?;
    }
    reviews::queue_backlog(app, user.id).await?;
    Ok(ImportAnswer::Imported(report))
}

fn read(text: &str) -> Batch {
    let (mut batch, mut reader) = (Batch::default(), Reader::new(text.as_bytes()));
    for (number, game) in (1..).zip(reader.by_ref().take(MOST_READ)) {
        match game.map_err(sentence).and_then(|game| entry(&game)) {
            Ok(entry) => batch.games.push(entry),
            Err(reason) => batch.failures.push(FailedGame { number, reason }),
        }
    }
    batch.unread = reader.count() as u32;
    batch.games.sort_by_cached_key(|it| Reverse((it.subject.date.clone(), it.time.clone())));
    batch
}

/// Why not, as a sentence.
fn entry(game: &Game) -> Result<Entry, String> {
    let tag = |name| {
        let known = |value: &&str| value.contains(|char| !"?.- ".contains(char));
        game.tags().get(name).filter(known)
    };
    if game.result() == GameResult::Unknown && tag("Termination") == Some("Unterminated") {
        return Err("The game is still being played.".to_owned());
    }
    let keep = |name| {
        let value = tag(name)?.chars().filter(|char| !char.is_control()).take(TAG_CHARACTERS);
        Some((name.to_owned(), value.collect()))
    };
    let tags: Vec<(String, String)> = KEPT_TAGS.into_iter().filter_map(keep).collect();
    let names = Color::ALL.map(|color| subject::name(&tags, color).to_owned());
    let date = |name| NaiveDate::parse_from_str(tag(name)?, "%Y.%m.%d").ok();
    let subject = Subject {
        record: game.record().map_err(|error| error.to_string())?,
        result: game.result(),
        date: date("Date").or_else(|| date("UTCDate")).map(|date| date.to_string()),
        provenance: Provenance::Imported(tags),
    };
    subject.check()?;
    Ok(Entry { names, time: tag("UTCTime").map(str::to_owned), subject })
}

/// Each player with their number of games, the commonest first. Letter case makes no other player.
fn count_names(games: &[Entry]) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::<String, (usize, &String, u32)>::new();
    for (place, name) in games.iter().flat_map(|game| &game.names).enumerate() {
        counts.entry(name.to_lowercase()).or_insert((place, name, 0)).2 += 1;
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|&(place, _, games)| (Reverse(games), place));
    counts.into_iter().map(|(_, name, games)| (name.clone(), games)).collect()
}

/// The user's name here if it is in the file, or else the only name that is in every game.
fn guess(names: &[(String, u32)], games: usize, account: &str) -> Option<String> {
    let namesake = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(account));
    let everywhere = Vec::from_iter(names.iter().filter(|&&(_, count)| count as usize >= games));
    let exporter = if let [only] = everywhere[..] { Some(only) } else { None };
    namesake.or(exporter).map(|(name, _)| name.clone())
}

fn prepare(games: Vec<Entry>, player: Option<&str>) -> Result<Vec<NewReview>> {
    let player = player.map(str::to_lowercase);
    let prepare = |Entry { names, subject, .. }| {
        let seat = names.iter().position(|name| Some(name.to_lowercase()) == player);
        subject.into_review(seat.map(|seat| Color::ALL[seat]))
    };
    games.into_iter().map(prepare).collect()
}
