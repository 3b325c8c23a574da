//! Writing a tournament as TRF-2026, with the lines that older programs need too.

use std::collections::HashMap;
use std::fmt;

use tabiya_rules::Color;

use crate::{Crosstable, Entry, Outcome, Points, StartNumber, System, TieBreak};

/// A tournament with what a file says besides the results. `Display` gives the file.
pub struct Report<'a> {
    pub name: &'a str,
    /// The first and the last day, as `2026/12/31`.
    pub dates: Option<[String; 2]>,
    pub clock: Option<&'a str>,
    pub crosstable: &'a Crosstable,
    pub tie_breaks: &'a [TieBreak],
    /// A player's name and rating.
    pub describe: &'a dyn Fn(StartNumber) -> (String, Option<u16>),
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.crosstable;
        let numbers: HashMap<StartNumber, usize> =
            table.players.iter().map(|it| it.number).zip(1..).collect();
        self.write_heading(f)?;
        for group in table.kept_apart.iter().filter(|group| !group.rounds.is_empty()) {
            write!(f, "260 {:03} {:03}", group.rounds.start(), group.rounds.end())?;
            let mut players = group.players.iter().filter_map(|it| numbers.get(it));
            players.try_for_each(|number| write!(f, " {number:4}"))?;
            writeln!(f)?;
        }
        let standings = table.standings(self.tie_breaks);
        let lines: HashMap<_, _> = standings.iter().map(|line| (line.player, line)).collect();
        for player in &table.players {
            let ((name, rating), line) = ((self.describe)(player.number), lines[&player.number]);
            let rating =
                rating.filter(|&it| it < 10_000).map(|it| it.to_string()).unwrap_or_default();
            write!(f, "001 {:4}      {name:33.33} {rating:>4}{:28}", numbers[&player.number], "")?;
            // Checkers add up the line, so a bye that has only been announced counts already.
            let points: Points =
                player.entries.iter().flatten().map(|it| it.points(&table.scoring)).sum();
            write!(f, "{points:4.1} {:4}", line.rank)?;
            for entry in player.first(player.entries.len()) {
                let opponent = entry.opponent().and_then(|it| numbers.get(&it));
                let opponent = opponent.map_or("0000".to_owned(), ToString::to_string);
                let color = match entry {
                    Entry::Game { color, .. } => color.pick('w', 'b'),
                    // Checkers want colours for a forfeit too, though they count for nothing.
                    Entry::Forfeit { opponent: Some(other), .. } if player.number < other => 'w',
                    Entry::Forfeit { opponent: Some(_), .. } => 'b',
                    _ => '-',
                };
                write!(f, "  {opponent:>4} {color} {}", code(entry))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Report<'_> {
    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.crosstable;
        writeln!(f, "012 {}", self.name)?;
        if let Some([first, last]) = &self.dates {
            writeln!(f, "042 {first}\n052 {last}")?;
        }
        writeln!(f, "062 {}", table.players.len())?;
        match table.system {
            System::Swiss => writeln!(f, "092 Individual: Swiss-System\n192 FIDE_DUTCH")?,
            System::RoundRobin => {
                writeln!(f, "092 Individual: Round Robin\n192 BERGER_ROUNDROBIN")?
            }
        }
        self.clock.map_or(Ok(()), |clock| writeln!(f, "122 {clock}"))?;
        table.rounds.map_or(Ok(()), |rounds| writeln!(f, "142 {rounds}\nXXR {rounds}"))?;
        writeln!(f, "152 {}", if table.first_color == Color::White { 'W' } else { 'B' })?;
        let codes: Vec<String> = self.tie_breaks.iter().map(ToString::to_string).collect();
        writeln!(f, "202 {}", codes.join(","))
    }
}

fn code(entry: Entry) -> char {
    match entry {
        Entry::Game { outcome: Outcome::Win, .. } => '1',
        Entry::Game { outcome: Outcome::Draw, .. } => '=',
        Entry::Game { outcome: Outcome::Loss, .. } => '0',
        Entry::Forfeit { is_won: true, .. } => '+',
        Entry::Forfeit { is_won: false, .. } => '-',
        Entry::PairingBye => 'U',
        Entry::Absent(Outcome::Win) => 'F',
        Entry::Absent(Outcome::Draw) => 'H',
        Entry::Absent(Outcome::Loss) => 'Z',
    }
}
