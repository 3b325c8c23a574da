//! The command line. Commands write results with `writeln!`, so that a closed pipe is an error
//! that `main` can pass over, and not a panic.

mod analyse;
mod backup;
mod class;
mod database;
mod endgame;
mod input;
mod interrupt;
mod lab;
mod library;
mod manual;
mod matches;
mod perft;
mod pgn;
mod play;
mod position;
mod puzzles;
mod review;
mod serve;
mod sources;
mod start;
mod tournament;
mod user;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tabiya_i18n::Language;

use crate::language;

/// All of chess in one small program. Without a command it opens in your browser.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of messages and moves: ar, de, en, es, fr or ru [default: the system's at a terminal, and else en]
    #[arg(long, value_name = "CODE", global = true)]
    lang: Option<Language>,
    /// Show moves with figurines in place of letters
    #[arg(long, global = true)]
    figurines: bool,
}

#[derive(Subcommand)]
enum Command {
    Play(Box<play::Args>),
    Serve(serve::Args),
    User(user::Args),
    Class(class::Args),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Transfer(backup::Transfer),
    Perft(perft::Args),
    Position(position::Args),
    Pgn(pgn::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
    Library(library::Args),
    Tournament(tournament::Args),
    Match(Box<matches::Args>),
    Analyse(analyse::Args),
    Endgame(endgame::Args),
    Label(lab::label::Args),
    Train(lab::train::Args),
    Tune(Box<lab::tune::Args>),
    Completions(manual::Completions),
    #[command(hide = true)]
    Manual(manual::Manual),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        language::choose(self.lang, self.figurines);
        let Some(command) = self.command else { return serve::in_browser() };
        if !matches!(command, Command::Serve(_)) {
            tabiya_server::allow_huge_pages();
        }
        match command {
            Command::Play(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::User(args) => args.run(),
            Command::Class(args) => args.run(),
            Command::Backup(args) => args.run(),
            Command::Restore(args) => args.run(),
            Command::Transfer(args) => args.run(),
            Command::Perft(args) => args.run(),
            Command::Position(args) => args.run(),
            Command::Pgn(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Puzzles(args) => args.run(),
            Command::Library(args) => args.run(),
            Command::Tournament(args) => args.run(),
            Command::Match(args) => args.run(),
            Command::Analyse(args) => args.run(),
            Command::Endgame(args) => args.run(),
            Command::Label(args) => args.run(),
            Command::Train(args) => args.run(),
            Command::Tune(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Manual(args) => args.run(),
        }
    }
}
