//! `tabiya puzzles mine`

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use anyhow::Result;
use tabiya_coach::puzzles::{CSV_HEADER, Entry, Miner, csv_row};
use tabiya_i18n::{Message, msg};
use tabiya_pgn::Game;

use crate::commands::input::TextArgs;
use crate::commands::sources::Sources;
use crate::output;

/// Keeps every thread busy while the oldest game is a slow one.
const GAMES_IN_HAND_A_THREAD: usize = 8;

/// Find puzzles in games, and print them as CSV in Lichess's format
#[derive(clap::Args)]
pub struct Args {
    /// PGN: plain, .gz or .zst; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
    /// Leave out puzzles with fewer moves to find
    #[arg(long, value_name = "MOVES", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=6))]
    shortest: u8,
    /// Positions to search when checking each move of a solution
    #[arg(long, default_value_t = 300_000, value_parser = clap::value_parser!(u64).range(1000..))]
    nodes: u64,
    /// Games to search at the same time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// A game, and where its puzzles go.
type Job = (Game, SyncSender<Vec<Entry>>);

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let (jobs, waiting) = sync_channel(0);
        let waiting = Mutex::new(waiting);
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| self.work(&waiting));
            }
            self.hand_out(jobs, threads * GAMES_IN_HAND_A_THREAD)
        })
    }

    fn work(&self, waiting: &Mutex<Receiver<Job>>) {
        let mut miner = Miner::new(self.nodes, self.shortest.into());
        let next = || waiting.lock().ok()?.recv().ok();
        while let Some((game, results)) = next() {
            let _ = results.send(miner.mine(&game));
        }
    }

    fn hand_out(&self, jobs: SyncSender<Job>, most_in_hand: usize) -> Result<ExitCode> {
        let (mut sources, mut printer) = (Sources::new(&self.files), Printer::default());
        let mut in_hand: VecDeque<Receiver<Vec<Entry>>> = VecDeque::new();
        writeln!(output::stdout(), "{CSV_HEADER}")?;
        for path in &self.files {
            let Some(input) = sources.open(path) else { continue };
            for game in self.text.games(path, input) {
                let Ok(game) =
                    game.map_err(|error| sources.complain(error.remark().placed_reason()))
                else {
                    continue;
                };
                let (results, result) = sync_channel(1);
                jobs.send((game, results))?;
                in_hand.push_back(result);
                if in_hand.len() > most_in_hand
                    && let Some(oldest) = in_hand.pop_front()
                {
                    printer.print(oldest.recv()?, &sources)?;
                }
            }
        }
        for result in in_hand {
            printer.print(result.recv()?, &sources)?;
        }
        let (puzzles, games) = printer.tally();
        Ok(sources.finish(|errors| tr!("command-puzzles-found", puzzles, games, errors)))
    }
}

#[derive(Default)]
struct Printer {
    games: u64,
    /// Many games fall into the same trap.
    ids: HashSet<String>,
}

impl Printer {
    fn print(&mut self, of_one_game: Vec<Entry>, sources: &Sources) -> io::Result<()> {
        self.games += 1;
        for entry in of_one_game {
            if self.ids.insert(entry.id.clone()) {
                sources.aside(|| writeln!(output::stdout(), "{}", csv_row(&entry)))?;
            }
        }
        let (puzzles, games) = self.tally();
        sources.show(tr!("command-puzzles-so-far", puzzles, games));
        Ok(())
    }

    fn tally(&self) -> (Message, Message) {
        (msg!("command-puzzles", count = self.ids.len()), msg!("command-games", count = self.games))
    }
}
