//! The game that a review is of, into the store and out again.

use chrono::NaiveDateTime;

use tabiya_i18n::Message;
use tabiya_pgn::{Game, GameResult, Ply, Reader};
use tabiya_rules::{self as rules, Position, Record};
use tabiya_store::{NewReview, Provenance, ReviewRecord, ReviewedGame};

use super::Coach;
use crate::Result;
use crate::games::{self, notes};
use crate::platform::{identity, limits, random};
use crate::protocol::{ByColor, Color, GameId, GameInfo, NotesView, Problem, ReviewAbout, Variant};

/// A game from which a review can be made.
pub struct Subject {
    pub record: Record,
    pub result: GameResult,
    /// As `2026-12-25`.
    pub date: Option<String>,
    pub provenance: Provenance,
    /// An imported game whole.
    pub pgn: Option<String>,
}

impl Subject {
    /// Whether it can be reviewed.
    pub fn check(&self) -> Result<(), Message> {
        let most = limits::REVIEWED_PLIES;
        match self.record.moves().len() {
            0 => Err(msg!("review-no-moves")),
            plies if plies > most => Err(msg!("review-too-long", limit = most / 2)),
            _ => Ok(()),
        }
    }

    pub fn into_review(self, side: Option<Color>) -> Result<NewReview> {
        let start = self.record.start();
        let ucis = self.record.moves().iter().map(|&mv| start.variant().uci(mv).to_string());
        let (fen, moves) = (start.fen(), Vec::from_iter(ucis).join(" "));
        let variant = Variant::from(start.variant());
        let moves_hash =
            hash(&[if variant == Variant::Chess960 { "960" } else { "" }, &fen, &moves]);
        let fingerprint = match &self.provenance {
            Provenance::Played(id) => fingerprint_of(*id),
            Provenance::Imported(tags) => exported_from_here(tags).map_or_else(
                || {
                    let [white, black] = Color::ALL.map(|color| name(tags, color).to_lowercase());
                    hash(&[&white, &black, self.date.as_deref().unwrap_or_default(), &moves_hash])
                },
                fingerprint_of,
            ),
        };
        let game = ReviewedGame {
            version: ReviewedGame::VERSION,
            variant,
            fen,
            moves,
            result: self.result.as_str().to_owned(),
            date: self.date,
            side,
            provenance: self.provenance,
            pgn: self.pgn,
        };
        Ok(NewReview {
            id: random::game_id()?,
            fingerprint,
            moves_hash,
            game,
            corrects_side: false,
        })
    }
}

pub fn fingerprint_of(game: GameId) -> String {
    game.into()
}

/// So that importing one's own export does not count a game twice.
fn exported_from_here(tags: &[(String, String)]) -> Option<GameId> {
    let (id, site) = (GameId::parse(tag(tags, "GameId")?)?, tag(tags, "Site")?);
    (site == "Tabiya" || site.ends_with(&format!("/game/{id}"))).then_some(id)
}

fn hash(parts: &[&str]) -> String {
    identity::hash(&parts.join("\n"))[..32].to_owned()
}

fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
}

/// A player without a name goes by their colour.
pub fn name(tags: &[(String, String)], color: Color) -> &str {
    let side = if color == Color::White { "White" } else { "Black" };
    tag(tags, side).unwrap_or(side)
}

fn shown_name(tags: &[(String, String)], color: Color) -> Message {
    let side = rules::Color::from(color);
    tag(tags, &side.to_string())
        .map_or_else(|| msg!("side", color = side.name()), Message::verbatim)
}

pub fn record(game: &ReviewedGame) -> Result<Record> {
    let mut record =
        Record::new(Position::from_fen(&game.fen, game.variant.into()).map_err(damaged)?);
    for uci in game.moves.split_whitespace() {
        let mv = record.position().parse_uci(uci).map_err(damaged)?;
        record.play(mv).map_err(damaged)?;
    }
    Ok(record)
}

pub fn damaged(cause: impl std::fmt::Display) -> Problem {
    problem!(Conflict, "review-damaged", detail = cause.to_string())
}

pub async fn about(coach: &Coach, review: &ReviewRecord) -> Result<ReviewAbout> {
    let (game, players, played_at) = match &review.game.provenance {
        Provenance::Imported(tags) => {
            (None, ByColor::from_fn(|color| shown_name(tags, color).into()), began_at(tags))
        }
        &Provenance::Played(id) => {
            let record = coach.store.game(id).await?.ok_or_else(|| damaged("its game is gone"))?;
            let players = GameInfo::of(&record).players;
            (
                Some(id),
                ByColor::from_fn(|color| players[color].name.clone()),
                Some(record.created_at),
            )
        }
    };
    let (you, result, date) =
        (review.game.side, review.game.result.clone(), review.game.date.clone());
    Ok(ReviewAbout { id: review.id, game, players, you, result, date, played_at })
}

/// Sites that write `UTCTime` give the `Date` in UTC too, and early imports kept only that.
fn began_at(tags: &[(String, String)]) -> Option<i64> {
    let (date, time) = (tag(tags, "UTCDate").or_else(|| tag(tags, "Date"))?, tag(tags, "UTCTime")?);
    let began = NaiveDateTime::parse_from_str(&format!("{date} {time}"), "%Y.%m.%d %H:%M:%S");
    Some(began.ok()?.and_utc().timestamp_millis())
}

pub fn imported_pgn(game: &ReviewedGame) -> Result<Option<Game>> {
    game.pgn
        .as_ref()
        .and_then(|pgn| Reader::new(pgn.as_bytes()).next())
        .transpose()
        .map_err(damaged)
}

/// Of the start, and of each half-move.
pub fn notes(game: &ReviewedGame) -> Result<Vec<NotesView>> {
    let Some(game) = imported_pgn(game)? else { return Ok(Vec::new()) };
    let moves = game.main_line().plies().iter().map(Ply::notes);
    Ok([game.main_line().intro()].into_iter().chain(moves).map(notes::view).collect())
}

/// The game with its tags, and without the coach's notes.
pub async fn pgn(coach: &Coach, game: &ReviewedGame) -> Result<Game> {
    match &game.provenance {
        &Provenance::Played(id) => {
            let (record, play) = games::load(&coach.games, id).await?;
            let mut pgn = games::pgn(&record, &play);
            if let Some(copy) = imported_pgn(game)? {
                pgn.main_line_mut().merge(copy.main_line().clone());
            }
            Ok(pgn)
        }
        Provenance::Imported(tags) => {
            if let Some(whole) = imported_pgn(game)? {
                return Ok(whole);
            }
            let mut pgn = Game::from(&record(game)?);
            tags.iter().for_each(|(name, value)| pgn.tags_mut().set(name, value));
            pgn.set_result(GameResult::from_marker(&game.result).unwrap_or(GameResult::Unknown));
            Ok(pgn)
        }
    }
}
