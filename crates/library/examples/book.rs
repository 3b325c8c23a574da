//! Counts the opening statistics that ship. `docs/figures.md` has the commands.
//!
//! `cargo run --release -p tabiya-library --example book -- OUT LEAST_GAMES FILE.pgn...`

use std::error::Error;
use std::{env, fs, thread};

use tabiya_library::{Book, Memory, Shelf, import};
use tabiya_pgn::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [out, least, files @ ..] = &arguments[..] else {
        return Err("usage: book OUT LEAST_GAMES FILE.pgn...".into());
    };
    let shelf = Memory::default();
    for file in files {
        import(&shelf, Reader::open(file)?, 0, thread::available_parallelism()?, |progress| {
            progress.faults.iter().for_each(|fault| eprintln!("{file}: {fault:?}"));
            Ok(())
        })?;
    }
    let book = Book::make(&shelf, least.parse()?)?;
    println!("{} games, {} bytes", shelf.games()?, book.len());
    Ok(fs::write(out, book)?)
}
