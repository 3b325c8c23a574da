//! A game's tags, and what they say about its start and its result.

use tabiya_message::msg;
use tabiya_rules::{Position, Setup, Variant};

use super::{Warnings, chess960};
use crate::game::variant_named;
use crate::read::report::{ErrorKind, Fault};
use crate::read::split::RawGame;
use crate::read::syntax::{Tag, is_space, marker_at};
use crate::words::excerpt;
use crate::{GameResult, Tags};

pub(super) fn tags(game: &RawGame, warnings: &mut Warnings) -> Tags {
    let (text, outline) = (game.text.as_str(), &game.outline);
    let mut tags = Tags::with_capacity(outline.tags.len(), outline.moves.start);
    // A bit for each length and first letter of the plain names so far, since few tags are repeated.
    let mut seen = 0_u64;
    for tag in &outline.tags {
        let (name, value) = (&text[tag.name.clone()], tag.value(text));
        let initial = name.bytes().next().unwrap_or(0).to_ascii_lowercase();
        let bit = if tag.is_plain {
            1 << ((7 * name.len() + usize::from(initial)) % 64)
        } else {
            u64::MAX
        };
        let earlier = if seen & bit == 0 { None } else { tags.get(name) };
        seen |= bit;
        if tag.is_plain && earlier.is_none() {
            tags.push_unchecked(name, &value);
            continue;
        }
        if let Some(earlier) = earlier.filter(|&earlier| earlier != value) {
            warnings.add(tag.name.start, || {
                msg!("pgn-tag-repeated", name = excerpt(name), earlier = excerpt(earlier))
            });
        }
        if !tag.is_closed {
            warnings.add(tag.name.start, || msg!("pgn-tag-unclosed", name = excerpt(name)));
        }
        tags.set(name, value);
    }
    tags
}

/// Where the tag `name` that counts, the last, stands in the text.
fn offset_of(game: &RawGame, name: &str) -> usize {
    let is_named = |tag: &&Tag| game.text[tag.name.clone()].eq_ignore_ascii_case(name);
    game.outline.tags.iter().rfind(is_named).map_or(0, |tag| tag.name.start)
}

/// The `FEN` tag, unless it is left blank.
pub(super) fn fen(tags: &Tags) -> Option<&str> {
    tags.get("FEN").filter(|fen| !matches!(fen.trim(), "" | "?" | "-"))
}

pub(super) fn start(
    game: &RawGame,
    tags: &Tags,
    warnings: &mut Warnings,
) -> Result<Position, Fault> {
    let variant = tags.get("Variant").map_or(Ok(Variant::Standard), |name| {
        variant_named(name).ok_or_else(|| {
            let message = msg!("pgn-other-variant", name = excerpt(name));
            Fault::new(ErrorKind::Variant, offset_of(game, "Variant"), message)
        })
    })?;
    let refuse = |message| Fault::new(ErrorKind::Position, offset_of(game, "FEN"), message);
    let setup = match fen(tags) {
        Some(fen) => fen.parse::<Setup>().map_err(|error| refuse(error.message()))?,
        None if variant == Variant::Standard => return Ok(Position::start()),
        None => Position::start().setup(),
    };
    let rights_in = |variant| setup.into_position(variant).map(|start| start.castling_rooks());
    if rights_in(variant) != rights_in(Variant::Chess960) {
        let is_untagged = tags.get("Variant").is_none_or(|name| name.trim().is_empty());
        let moves = &game.text[game.outline.moves.clone()];
        if let Some(start) =
            fen(tags).filter(|_| is_untagged).and_then(|fen| chess960::implied(fen, moves))
        {
            return Ok(start);
        }
        warnings.add(offset_of(game, "FEN"), || msg!("pgn-castling-dropped"));
    }
    setup.into_position(variant).map_err(|error| refuse(error.message()))
}

/// Brings the `Result` tag and the marker after the moves to one result. A stated result beats `*`,
/// and the tag beats the marker.
pub(super) fn settle_result(
    game: &RawGame,
    tags: &mut Tags,
    warnings: &mut Warnings,
) -> GameResult {
    let (marker, marker_offset) = (game.outline.marker, game.outline.moves.end);
    let written = tags.get("Result");
    let tagged = written.and_then(|value| {
        let value = value.trim_matches(is_space);
        marker_at(value, 0).filter(|&(_, end)| end == value.len()).map(|(result, _)| result)
    });
    let result = tagged.filter(|&tag| tag != GameResult::Unknown).or(marker).unwrap_or_default();
    match (written, tagged, marker) {
        (_, Some(tag), Some(marker)) if tag != marker => warnings.add(marker_offset, || {
            let [tag, marker, result] = [tag, marker, result].map(GameResult::as_str);
            msg!("pgn-results-differ", tag, marker, result)
        }),
        (_, Some(_), None) if game.outline.stops_short && result != GameResult::Unknown => {
            warnings.add(marker_offset, || msg!("pgn-result-missing"));
        }
        (Some(value), None, _) if !matches!(value, "" | "?") => {
            warnings.add(offset_of(game, "Result"), || {
                msg!("pgn-result-unknown", text = excerpt(value), result = result.as_str())
            });
        }
        _ => {}
    }
    if written.unwrap_or("*") != result.as_str() {
        tags.set("Result", result.as_str());
    }
    result
}
