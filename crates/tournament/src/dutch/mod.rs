//! FIDE's Dutch system (Handbook C.04.3, from February 2026).
//!
//! Players are paired a bracket at a time from the top: those on one score, with the movers that
//! the brackets above left over. Read it in this order: `field` says who may meet, `colors` who
//! gets White, `criteria` what a pairing costs, `order` which of the cheapest wins, and `bracket`
//! how to find it while looking at few players. `matching` does the arithmetic. `reasons` explains a
//! pairing afterwards, and `deadlock` the lack of one.

mod bracket;
mod colors;
mod criteria;
mod deadlock;
mod field;
mod matching;
mod order;
mod reasons;
mod shortcut;

use std::cmp::Reverse;

use crate::{Board, Crosstable, PairingError, Round};
pub use colors::{ColorRule, Side, Strength};
use criteria::{Bracket, Cost, Criterion};
pub use deadlock::{Breach, Deadlock, Obstacle, Rule, WayOut};
use field::{Field, Seat};
use matching::{Pair, TooWide};
pub use reasons::{Background, Detour, Expected, FloatCause, PairingReasons};

pub const MOST_PLAYERS: usize = 2000;

/// The `waived` rules are broken as seldom as gives a pairing.
pub fn pair(table: &Crosstable, waived: &[Rule]) -> Result<Round, PairingError> {
    if table.players.len() > MOST_PLAYERS {
        return Err(PairingError::TooManyPlayers(table.players.len()));
    }
    let mut field = Field::of(table);
    let round = table.rounds_paired() + 1;
    if field.players.len() < 2 {
        return Err(PairingError::TooFewPlayers(round));
    }
    if !waived.is_empty() {
        field.exceptions = deadlock::fewest_breaches(table, &field, waived).unwrap_or_default();
    }
    let too_intricate = |TooWide| PairingError::TooIntricate(round);
    let left_over = settle_bye_level(&mut field).map_err(too_intricate)?;
    if !left_over.is_empty() {
        let players = left_over.into_iter().filter_map(|seat| field.players.get(seat));
        return Err(PairingError::Impossible {
            round,
            left_over: players.map(|it| it.number).collect(),
        });
    }
    let (mut waiting, mut pairs) = (field.seats(), Vec::new());
    for level in (1..=field.level(0)).rev() {
        let found = Bracket::new(&field, level, &waiting).pair(&waiting).map_err(too_intricate)?;
        waiting = matching::without(&waiting, &found);
        pairs.extend(found);
    }
    let bye = waiting.first().map(|&seat| field.players[seat].number);
    Ok(Round { boards: boards(&field, pairs), bye })
}

/// Keeps the bye for the lowest score that leaves the others a pairing (C5). Returns those who
/// are left over if there is no pairing at all.
fn settle_bye_level(field: &mut Field) -> Result<Vec<Seat>, TooWide> {
    let seats = field.seats();
    let eligible = field.players.iter().filter(|player| player.may_get_bye);
    field.bye_level = eligible.map(|player| player.level).min().filter(|_| field.bye().is_some());
    if matching::guess_pairing(field, &seats).is_some_and(|left_over| left_over.is_empty()) {
        return Ok(Vec::new());
    }
    field.bye_level = None;
    let pairs = matching::cheapest(field, &seats, |upper, lower| match lower {
        None => Cost::of(Criterion::Unpaired, 1),
        _ if lower == field.bye() => Cost::of(Criterion::ByeScore, field.level(upper)),
        _ => Cost::default(),
    })?;
    let with_bye = pairs.iter().find(|&&(_, lower)| Some(lower) == field.bye());
    field.bye_level = with_bye.map(|&(upper, _)| field.level(upper));
    Ok(matching::without(&seats, &pairs))
}

fn boards(field: &Field, mut pairs: Vec<Pair>) -> Vec<Board> {
    pairs.sort_by_key(|&(upper, lower)| {
        (Reverse([upper, lower].map(|seat| field.players[seat].score)), upper)
    });
    let board = |(upper, lower): Pair| {
        let color = field.color_of_upper(upper, lower);
        let [upper, lower] = [upper, lower].map(|seat| field.players[seat].number);
        Board { white: color.pick(upper, lower), black: color.pick(lower, upper) }
    };
    pairs.into_iter().map(board).collect()
}
