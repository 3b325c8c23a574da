//! Compares our motifs with the themes of Lichess's puzzles. It needs no engine.
//!
//! `cargo run -p tabiya-coach --example motifs -- develop|report FILE.csv...`
//!
//! A puzzle's id puts it in one of two halves. Each disagreement is listed on standard error.

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs};

use sha2::{Digest, Sha256};
use tabiya_coach::motifs::{Motif, themes};
use tabiya_rules::{Position, Record};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: motifs develop|report FILE.csv...";
const MEASURED: [Motif; 8] = [
    Motif::Fork,
    Motif::Pin,
    Motif::Skewer,
    Motif::DiscoveredAttack,
    Motif::HangingPiece,
    Motif::BackRankMate,
    Motif::TrappedPiece,
    Motif::Promotion,
];

#[derive(Clone, Copy, Default)]
struct Tally {
    ours: u32,
    theirs: u32,
    both: u32,
}

fn main() -> Result<()> {
    let half =
        ["develop", "report"].iter().position(|&it| env::args().nth(1).as_deref() == Some(it));
    let half = half.ok_or(USAGE)?;
    let (mut seen, mut tallies) = (HashSet::new(), [Tally::default(); MEASURED.len()]);
    for path in env::args().skip(2) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let mut rows = text.lines().map(|row| row.split(',').collect::<Vec<_>>());
        let header = rows.next().unwrap_or_default();
        for row in rows {
            let field = |name| {
                let column = header.iter().position(|&title| title == name);
                column.and_then(|it| row.get(it).copied()).ok_or(format!("{path}: no {name}"))
            };
            let id = field("PuzzleId")?;
            if usize::from(Sha256::digest(id)[0] % 2) == half && seen.insert(id.to_string()) {
                compare(id, field("FEN")?, field("Moves")?, field("Themes")?, &mut tallies)?;
            }
        }
    }
    println!("{} puzzles\n{:<18}{:>8}{:>11}{:>8}", seen.len(), "", "Tagged", "Precision", "Recall");
    for (motif, Tally { ours, theirs, both }) in MEASURED.iter().zip(tallies) {
        let [precision, recall] =
            [ours, theirs].map(|all| 100.0 * f64::from(both) / f64::from(all));
        println!("{:<18}{theirs:>8}{precision:>10.1}%{recall:>7.1}%", motif.theme());
    }
    Ok(())
}

fn compare(id: &str, fen: &str, moves: &str, tags: &str, tallies: &mut [Tally]) -> Result<()> {
    let mut record = Record::new(fen.parse::<Position>()?);
    for uci in moves.split(' ') {
        record.play(record.position().parse_uci(uci)?)?;
    }
    let (&last, solution) = record.moves().split_first().ok_or("a puzzle without moves")?;
    let start = record.start().after_unchecked(last);
    let found = themes(&start, solution, Some((record.start(), last)));
    for (motif, tally) in MEASURED.iter().zip(tallies) {
        let theme = motif.theme();
        let (ours, theirs) = (found.contains(&theme), tags.split(' ').any(|tag| tag == theme));
        tally.ours += u32::from(ours);
        tally.theirs += u32::from(theirs);
        tally.both += u32::from(ours && theirs);
        if ours != theirs {
            let line = tabiya_coach::explain::numbered(&start, solution.iter().copied());
            let whose = if ours { "ours" } else { "theirs" };
            eprintln!("{theme} only {whose}: {id}, {start}, {line}, {tags}");
        }
    }
    Ok(())
}
