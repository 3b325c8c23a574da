//! Taking in a PGN file of the user's games, such as Lichess and chess.com export.

use std::cmp::Reverse;

use chrono::NaiveDate;
use tabiya_i18n::Message;
use tabiya_pgn::{Game, GameResult};
use tabiya_store::{NewReview, Provenance, User, now};

use super::subject::{self, Subject};
use super::{Coach, importer, reviews};
use crate::Result;

use crate::platform::limits;
use crate::platform::upload::{self, TextFile, Upload};
use crate::protocol::{Color, GameRemark, GamesImport, ImportAnswer, ImportReport, read_games};

const MOST_READ: usize = 5000;
const MOST_REMARKS_TOLD: usize = 100;
const GAME_KILOBYTES: usize = 256;
/// Few enough that a game's move, which on SQLite waits for the transaction, is not noticeably late.
const GAMES_A_TRANSACTION: usize = 50;
const TAG_CHARACTERS: usize = 100;
/// Those that lists need, kept beside the whole game.
const LISTED_TAGS: [&str; 7] = ["Site", "Date", "White", "Black", "UTCDate", "UTCTime", "GameId"];

/// A file, read.
#[derive(Default)]
struct Batch {
    /// The newest first.
    games: Vec<Entry>,
    failures: Vec<GameRemark>,
    warnings: Vec<GameRemark>,
    unread: u32,
    cut: bool,
    sample: Option<String>,
}

struct Entry {
    /// White's and Black's.
    names: [String; 2],
    time: Option<String>,
    subject: Subject,
}

pub async fn import(
    coach: &Coach,
    user: &User,
    GamesImport { correction, nobody, player, encoding }: GamesImport,
    upload: Upload,
) -> Result<ImportAnswer> {
    coach.rates.imports.check(&user.id)?;
    let read = move || upload.decode(encoding.as_deref()).map(read);
    let Batch { games, mut failures, warnings, unread, cut, sample } =
        coach.compute(user.id, read).await?;
    require!(!games.is_empty() || !failures.is_empty(), Invalid, "import-no-game");
    let names = importer::count_names(games.iter().map(|game| &game.names));
    // Games with garbled names could not be told from the right ones later, so a guess is shown first.
    let guess = importer::guess(&names, games.len(), &user.name).filter(|_| sample.is_none());
    let names = importer::offered(names, &user.name);
    let (is_nobody, is_named) = (nobody == Some(true), player.is_some());
    let player = player.or(guess).filter(|_| !is_nobody);
    if player.is_none() && !is_nobody && !games.is_empty() {
        return Ok(ImportAnswer::WhichPlayer(names, sample));
    }
    let owner = player.clone();
    let mut new = coach.compute(user.id, move || prepare(games, owner.as_deref())).await?;
    // Neither a guess nor a name that is not in a game takes away the side that it has.
    for review in &mut new {
        review.corrects_side = correction == Some(true) || is_named && review.game.side.is_some();
    }

    let failed = failures.len() as u32;
    failures.truncate(MOST_REMARKS_TOLD);
    let mut report = ImportReport {
        player,
        names,
        added: 0,
        known: 0,
        without_room: unread,
        cut,
        failed,
        failures,
        warnings,
        only: None,
    };
    let mut at = now();
    for some in new.chunks(GAMES_A_TRANSACTION) {
        let added = coach.store.add_reviews(user.id, some, at, limits::IMPORTS_A_USER).await?;
        at -= some.len() as i64;
        report.added += added.new;
        report.known += added.known;
        report.without_room += added.without_room;
    }
    if let ([game], 0) = (new.as_slice(), failed) {
        report.only = coach.store.review_of(user.id, &game.fingerprint).await?;
    }
    reviews::queue_backlog(coach, user.id).await?;
    Ok(ImportAnswer::Imported(report))
}

fn read(TextFile { text, is_cut, sample }: TextFile) -> Batch {
    let mut batch = Batch { cut: is_cut, sample, ..Batch::default() };
    let mut reader = read_games(&text).peekable();
    // The last game of a file that was cut is only the start of one.
    let mut games =
        std::iter::from_fn(|| reader.next().filter(|_| !is_cut || reader.peek().is_some()));
    for (number, game) in (1..).zip(games.by_ref().take(MOST_READ)) {
        match game.map_err(upload::fault).and_then(|game| Ok((entry(&game)?, game))) {
            Ok((entry, game)) => {
                let remark = |it| GameRemark { number, reason: upload::warning(it).into() };
                let room = MOST_REMARKS_TOLD - batch.warnings.len();
                batch.warnings.extend(game.warnings().iter().take(room).map(remark));
                batch.games.push(entry);
            }
            Err(reason) => batch.failures.push(GameRemark { number, reason: reason.into() }),
        }
    }
    batch.unread = games.count() as u32;
    batch.games.sort_by_cached_key(|it| Reverse((it.subject.date.clone(), it.time.clone())));
    batch
}

fn entry(game: &Game) -> Result<Entry, Message> {
    let tag = |name| {
        let known = |value: &&str| value.contains(|char| !"?.- ".contains(char));
        game.tags().get(name).filter(known)
    };
    if game.result() == GameResult::Unknown && tag("Termination") == Some("Unterminated") {
        return Err(msg!("import-unfinished"));
    }
    let pgn = game.to_string();
    if pgn.len() > GAME_KILOBYTES << 10 {
        return Err(msg!("import-game-too-large", limit = GAME_KILOBYTES));
    }
    let keep = |name| {
        let value = tag(name)?.chars().filter(|char| !char.is_control()).take(TAG_CHARACTERS);
        Some((name.to_owned(), value.collect()))
    };
    let tags: Vec<(String, String)> = LISTED_TAGS.into_iter().filter_map(keep).collect();
    let names = Color::ALL.map(|color| subject::name(&tags, color).to_owned());
    let date = |name| NaiveDate::parse_from_str(tag(name)?, "%Y.%m.%d").ok();
    let subject = Subject {
        record: game.record().map_err(|error| error.message())?,
        result: game.result(),
        date: date("Date").or_else(|| date("UTCDate")).map(|date| date.to_string()),
        provenance: Provenance::Imported(tags),
        pgn: Some(pgn),
    };
    subject.check()?;
    Ok(Entry { names, time: tag("UTCTime").map(str::to_owned), subject })
}

fn prepare(games: Vec<Entry>, player: Option<&str>) -> Result<Vec<NewReview>> {
    let prepare = |Entry { names, subject, .. }| {
        subject.into_review(player.and_then(|player| importer::side_of(player, &names)))
    };
    games.into_iter().map(prepare).collect()
}
