//! The lines that say how a tournament is run. Those of any other kind change nothing.

use tabiya_rules::Color;

use super::{Fault, Feature, Field, Line, MOST_ROUNDS, Trf, TrfError};
use crate::{Crosstable, Entry, KeptApart, Outcome, Points, StartNumber, System};

/// A word of a line, with the column in which it begins.
type Word = (usize, String);

pub fn apply(lines: &[Line], trf: &mut Trf) -> Result<(), TrfError> {
    let table = &mut trf.crosstable;
    table.first_color = first_color_played(table).unwrap_or(Color::White);
    let next_round = table.rounds_paired();
    for line in lines {
        let words = words(line);
        match (line.kind().as_str(), &words[..]) {
            ("142" | "XXR", [rounds, ..]) => table.rounds = Some(round(line, rounds)?),
            ("152" | "XXC", _) => {
                words.iter().try_for_each(|word| set_first_color(line, word, table))?
            }
            ("092" | "192", _) => set_system(line, &words, table)?,
            ("162" | "XXS", _) => set_scoring(line, &words, table)?,
            ("202" | "212", _) => {
                let codes = words.into_iter().map(|(_, code)| code);
                trf.tie_breaks = codes.filter(|code| code != "PTS").collect();
            }
            ("240", [(column, kind), number, players @ ..]) => {
                let outcome = match kind.as_str() {
                    "F" => Outcome::Win,
                    "H" => Outcome::Draw,
                    "Z" => Outcome::Loss,
                    _ => return Err(line.unexpected(*column, kind, Field::ByeKind)),
                };
                excuse(line, players, round(line, number)? - 1, outcome, table)?;
            }
            ("XXZ", players) => excuse(line, players, next_round, Outcome::Loss, table)?,
            ("260", [first, last, players @ ..]) => {
                let (players, rounds) =
                    (numbers(line, players, table)?, round(line, first)?..=round(line, last)?);
                table.kept_apart.push(KeptApart { players, rounds });
            }
            ("XXP", players) => {
                let players = numbers(line, players, table)?;
                table.kept_apart.push(KeptApart { players, rounds: 1..=MOST_ROUNDS });
            }
            ("250" | "XXA", [_, ..]) => {
                return Err(line.error(1, Fault::Unsupported(Feature::Acceleration)));
            }
            ("299", [_, ..]) => {
                return Err(line.error(1, Fault::Unsupported(Feature::ExtraPoints)));
            }
            _ => {}
        }
    }
    Ok(())
}

/// In capitals, after the line's kind.
fn words(line: &Line) -> Vec<Word> {
    let mut column = 4;
    let pieces = line
        .text
        .get(3..)
        .unwrap_or_default()
        .split(|it| it.is_whitespace() || ",;=".contains(*it));
    let words = pieces.map(|piece| {
        column += piece.len() + 1;
        (column - piece.len() - 1, piece.iter().collect::<String>().to_uppercase())
    });
    words.filter(|(_, word)| !word.is_empty()).collect()
}

fn round(line: &Line, (column, word): &Word) -> Result<usize, TrfError> {
    let round = word.parse().ok().filter(|round| (1..=MOST_ROUNDS).contains(round));
    round.ok_or_else(|| line.unexpected(*column, word, Field::Round))
}

/// Some programs fill the line up with zeros.
fn numbers(line: &Line, words: &[Word], table: &Crosstable) -> Result<Vec<StartNumber>, TrfError> {
    let number = |(column, word): &Word| match word.parse() {
        Ok(number) if table.players.binary_search_by_key(&number, |it| it.number).is_ok() => {
            Some(Ok(number))
        }
        Ok(0) => None,
        Ok(number) => Some(Err(line.error(*column, Fault::NoSuchPlayer(number)))),
        Err(_) => Some(Err(line.unexpected(*column, word, Field::StartNumber))),
    };
    words.iter().filter_map(number).collect()
}

fn excuse(
    line: &Line,
    words: &[Word],
    round: usize,
    outcome: Outcome,
    table: &mut Crosstable,
) -> Result<(), TrfError> {
    let absent = numbers(line, words, table)?;
    for player in table.players.iter_mut().filter(|player| absent.contains(&player.number)) {
        match player.entry(round) {
            None => player.set_entry(round, Entry::Absent(outcome)),
            Some(entry) if entry.was_paired() => {
                return Err(line.error(5, Fault::AbsentButPaired(player.number)));
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// Colours alternated down the list of those who were paired in the first round.
fn first_color_played(table: &Crosstable) -> Option<Color> {
    let paired =
        table.players.iter().filter_map(|player| player.entry(0).filter(|it| it.was_paired()));
    paired.enumerate().find_map(|(place, entry)| match entry {
        Entry::Game { color, .. } => Some(if place.is_multiple_of(2) { color } else { !color }),
        _ => None,
    })
}

fn set_first_color(
    line: &Line,
    (column, word): &Word,
    table: &mut Crosstable,
) -> Result<(), TrfError> {
    table.first_color = match word.as_str() {
        "W" | "WHITE" | "WHITE1" => Color::White,
        "B" | "BLACK" | "BLACK1" => Color::Black,
        "RANK" => {
            return Err(line.error(*column, Fault::Unsupported(Feature::RankByLine)));
        }
        _ => return Err(line.unexpected(*column, word, Field::FirstColor)),
    };
    Ok(())
}

fn set_system(line: &Line, words: &[Word], table: &mut Crosstable) -> Result<(), TrfError> {
    let mentions =
        |names: &[&str]| words.iter().any(|(_, word)| names.iter().any(|it| word.contains(it)));
    if mentions(&["ROBIN", "BERGER"]) {
        table.system = System::RoundRobin;
    }
    if line.kind() == "192" && mentions(&["TEAM", "BURSTEIN", "DUBOV", "BAKU", "DOUBLESWISS"]) {
        return Err(line.error(5, Fault::Unsupported(Feature::System)));
    }
    Ok(())
}

fn set_scoring(line: &Line, words: &[Word], table: &mut Crosstable) -> Result<(), TrfError> {
    let mut pairing_bye = None;
    for [(_, code), (column, text)] in words.as_chunks().0 {
        let points =
            Points::parse(text).ok_or_else(|| line.unexpected(*column, text, Field::Points))?;
        match code.as_str() {
            "W" | "WW" | "BW" => table.scoring.win = points,
            "D" | "WD" | "BD" => table.scoring.draw = points,
            "L" | "WL" | "BL" => table.scoring.loss = points,
            "P" | "PAB" => pairing_bye = Some(points),
            "A" | "Z" | "ZPB" | "FL" if points != Points::ZERO => {
                return Err(line.error(*column, Fault::Unsupported(Feature::PointsForAbsence)));
            }
            _ => {}
        }
    }
    table.scoring.pairing_bye = pairing_bye.unwrap_or(table.scoring.win);
    Ok(())
}
