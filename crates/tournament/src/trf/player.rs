//! A player's line. Points and rank are passed over, since they follow from the results.

use tabiya_rules::Color;

use super::{Fault, Field, Line, MOST_ROUNDS, TrfError};
use crate::{Entry, Outcome, Player, StartNumber};

const FIRST_ROUND_COLUMN: usize = 92;
const ROUND_COLUMNS: usize = 10;

/// Where the opponent of a round, counted from 0, begins.
pub fn column_of(round: usize) -> usize {
    FIRST_ROUND_COLUMN + ROUND_COLUMNS * round
}

pub fn read(line: &Line) -> Result<Player, TrfError> {
    let length = line.text.iter().rposition(|it| !it.is_whitespace()).map_or(0, |last| last + 1);
    if let Some(index) = line.text[..length].iter().position(|&it| it == '\t') {
        return Err(line.error(index + 1, Fault::Tab));
    }
    let text = line.field(4, 9);
    let number = text.parse().ok().filter(|&number| number > 0);
    let number = number.ok_or_else(|| line.unexpected(5, &text, Field::StartNumber))?;
    let rounds = (length + 1).saturating_sub(FIRST_ROUND_COLUMN).div_ceil(ROUND_COLUMNS);
    if rounds > MOST_ROUNDS {
        return Err(line.error(column_of(MOST_ROUNDS), Fault::TooManyRounds));
    }
    let entries =
        (0..rounds).map(|round| entry(line, column_of(round))).collect::<Result<_, _>>()?;
    Ok(Player { number, entries })
}

fn entry(line: &Line, column: usize) -> Result<Option<Entry>, TrfError> {
    let (color_column, result_column) = (column + 5, column + 7);
    for gap in [column + 4, column + 6, column + 8] {
        let found = line.field(gap, gap);
        if !found.is_empty() {
            return Err(line.unexpected(gap, &found, Field::Space));
        }
    }
    let number = line.field(column - 1, column + 3);
    let opponent = match number.parse::<StartNumber>() {
        Ok(opponent) => (opponent > 0).then_some(opponent),
        Err(_) if number.is_empty() => None,
        Err(_) => return Err(line.unexpected(column, &number, Field::Opponent)),
    };
    let result = line.field(result_column, result_column).to_uppercase();
    let outcome = match result.as_str() {
        "" if opponent.is_some() => return Err(line.error(result_column, Fault::NoResult)),
        "" if number.is_empty() => return Ok(None),
        "+" | "-" => return Ok(Some(Entry::Forfeit { opponent, is_won: result == "+" })),
        "U" if opponent.is_none() => return Ok(Some(Entry::PairingBye)),
        "1" | "W" | "F" => Outcome::Win,
        "=" | "½" | "D" | "H" => Outcome::Draw,
        "0" | "L" | "Z" | "" => Outcome::Loss,
        _ => return Err(line.unexpected(result_column, &result, Field::Result)),
    };
    let Some(opponent) = opponent else { return Ok(Some(Entry::Absent(outcome))) };
    if ["F", "H", "Z"].contains(&result.as_str()) {
        return Err(line.unexpected(result_column, &result, Field::GameResult));
    }
    let color = match line.field(color_column, color_column).as_str() {
        "w" | "W" => Color::White,
        "b" | "B" => Color::Black,
        other => return Err(line.unexpected(color_column, other, Field::Color)),
    };
    Ok(Some(Entry::Game { opponent, color, outcome }))
}
