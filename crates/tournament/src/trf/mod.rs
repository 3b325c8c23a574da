//! FIDE's tournament report files: TRF16, TRF-2026, and the `XX` lines of JaVaFo.

mod fault;
mod player;
mod settings;
mod write;

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::{Crosstable, Entry, Outcome, TieBreak, UnknownTieBreak};
pub use fault::{Fault, TrfError};
use fault::{Feature, Field, Matter};
pub use write::Report;

const MOST_ROUNDS: usize = 999;

/// A file that has been read. `Display` writes it back, with every line as it was.
#[derive(Clone, Debug)]
pub struct Trf {
    pub crosstable: Crosstable,
    /// The codes of the tie-breaks that it announces.
    tie_breaks: Vec<String>,
    lines: Vec<String>,
}

/// One line of the file, by its characters, since columns count those.
struct Line {
    number: usize,
    text: Vec<char>,
}

impl Line {
    /// The text in these columns, trimmed. A line may end early.
    fn field(&self, first: usize, last: usize) -> String {
        let text: String = self.text.iter().take(last).skip(first - 1).collect();
        text.trim().to_owned()
    }

    fn kind(&self) -> String {
        self.field(1, 3).to_uppercase()
    }

    fn error(&self, column: usize, fault: Fault) -> TrfError {
        TrfError { line: self.number, column, fault }
    }

    fn unexpected(&self, column: usize, found: &str, expected: Field) -> TrfError {
        self.error(column, Fault::Unexpected { found: found.into(), expected })
    }
}

impl Trf {
    /// Those that the file announces.
    pub fn tie_breaks(&self) -> Result<Vec<TieBreak>, UnknownTieBreak> {
        self.tie_breaks.iter().map(|code| code.parse()).collect()
    }
}

impl FromStr for Trf {
    type Err = TrfError;

    fn from_str(text: &str) -> Result<Trf, TrfError> {
        let lines: Vec<String> =
            text.replace("\r\n", "\n").split(['\r', '\n']).map(Into::into).collect();
        let numbered = lines
            .iter()
            .zip(1..)
            .map(|(text, number)| Line { number, text: text.chars().collect() });
        let (player_lines, others): (Vec<Line>, Vec<Line>) =
            numbered.partition(|line| line.kind() == "001");
        if player_lines.is_empty() {
            return Err(TrfError { line: 1, column: 1, fault: Fault::NoPlayers });
        }
        let players = player_lines.iter().map(player::read).collect::<Result<_, _>>()?;
        let mut crosstable = Crosstable { players, ..Crosstable::default() };
        check_games(&crosstable, &player_lines)?;
        crosstable.players.sort_by_key(|player| player.number);
        let mut trf = Trf { crosstable, tie_breaks: Vec::new(), lines };
        settings::apply(&others, &mut trf)?;
        Ok(trf)
    }
}

impl fmt::Display for Trf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

/// Each game stands in two lines, which must agree. The players are still in the order of `lines`.
fn check_games(table: &Crosstable, lines: &[Line]) -> Result<(), TrfError> {
    let mut by_number = HashMap::new();
    for (player, line) in table.players.iter().zip(lines) {
        if by_number.insert(player.number, player).is_some() {
            return Err(line.error(5, Fault::Twice(player.number)));
        }
    }
    for (player, line) in table.players.iter().zip(lines) {
        for (round, entry) in player.entries.iter().enumerate() {
            let Some((entry, opponent)) = entry.and_then(|it| Some((it, it.opponent()?))) else {
                continue;
            };
            let error = |fault| line.error(player::column_of(round), fault);
            let theirs = by_number
                .get(&opponent)
                .ok_or_else(|| error(Fault::NoSuchPlayer(opponent)))?
                .entry(round);
            let theirs = theirs
                .filter(|it| it.opponent() == Some(player.number) && opponent != player.number);
            if let Some(what) =
                theirs.map_or(Some(Matter::Players), |theirs| disagreement(entry, theirs))
            {
                return Err(error(Fault::Disagreement { opponent, what }));
            }
        }
    }
    Ok(())
}

/// An arbiter may give less than a whole point for a game, but not more.
fn disagreement(ours: Entry, theirs: Entry) -> Option<Matter> {
    match (ours, theirs) {
        (Entry::Game { color: a, .. }, Entry::Game { color: b, .. }) if a == b => {
            Some(Matter::Colors)
        }
        (Entry::Game { outcome: a, .. }, Entry::Game { outcome: b, .. }) => {
            ([a, b].contains(&Outcome::Win) && ![a, b].contains(&Outcome::Loss))
                .then_some(Matter::Result)
        }
        (Entry::Forfeit { is_won: a, .. }, Entry::Forfeit { is_won: b, .. }) => {
            (a && b).then_some(Matter::Result)
        }
        _ => Some(Matter::Result),
    }
}
