//! Makes the shipped puzzles and their ratings. `docs/puzzles.md` has the whole recipe.
//!
//! ```sh
//! puzzles mine OUT.csv COUNT GAMES...    # until OUT.csv has so many; run it again to go on
//! puzzles rare OUT.csv GAMES...          # combinations and rare themes, from all the games
//! puzzles rate < checked.csv             # rows for shipped.csv
//! puzzles fit < lichess_db_puzzle.csv    # weights for difficulty.rs, and their error
//! ```

mod fit;
mod mine;

use std::collections::HashSet;
use std::io;

use tabiya_coach::puzzles::{CsvReader, Entry};
use tabiya_pgn::TextInput;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [verb, out, enough, games @ ..] if verb == "mine" => {
            mine::run(out, Some(enough.parse()?), games)
        }
        [verb, out, games @ ..] if verb == "rare" => mine::run(out, None, games),
        [verb] if verb == "rate" => read_entries().map(print_rows),
        [verb] if verb == "fit" => fit::run(&read_entries()?),
        _ => Err("expected mine, rare, rate or fit: see the top of main.rs".into()),
    }
}

fn read_entries() -> Result<Vec<Entry>> {
    let entries = CsvReader::new(TextInput::new(io::stdin(), None));
    entries.map(|entry| entry.map_err(|fault| format!("{fault:?}").into())).collect()
}

fn print_rows(mut entries: Vec<Entry>) {
    let mut ids = HashSet::new();
    entries.retain(|entry| ids.insert(entry.id.clone()));
    println!("PuzzleId,FEN,Moves,Rating,Themes");
    for Entry { id, fen, moves, rating, themes, .. } in entries {
        println!("{id},{fen},{moves},{rating},{}", themes.join(" "));
    }
}
