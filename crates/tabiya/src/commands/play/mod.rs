mod online;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tabiya_engine::read_opening;
use tabiya_rules::ByColor;

use super::input::TextArgs;
use super::start::StartArgs;
use crate::language::word;
use crate::output;
use crate::terminal::local::{ClockChoice, LocalTable, Seat, Start, Wishes};
use crate::terminal::saving::Catalog;
use crate::terminal::screen::{self, Theme};
use crate::terminal::{Request, Session, lines};
use online::OnlineArgs;

/// The least time that the computer takes over a move on the full screen.
const PACE: Duration = Duration::from_millis(300);

/// Play a game in the terminal
#[derive(clap::Args)]
#[command(mut_arg("chess960", |flag| flag.help("Play Chess960, from a random start or from --fen")))]
pub struct Args {
    /// Who plays White: human, computer, computer:LEVEL (1 to 12), computer:RATING (400 to 2400), classic or uci:PROGRAM
    #[arg(long, value_name = "WHO")]
    white: Option<Seat>,
    /// Who plays Black
    #[arg(long, value_name = "WHO")]
    black: Option<Seat>,
    /// Minutes+seconds such as 5+3, or none; also 15d5 (delay), 40/90,30 (periods), 5+0:3+0 (odds)
    #[arg(long)]
    clock: Option<ClockChoice>,
    #[command(flatten)]
    start: StartArgs,
    /// Begin with these moves played, such as "e4 c5 Nf3"
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["chess960", "pgn", "resume", "server"])]
    opening: Option<String>,
    /// Let the computer answer at once, where it would take its time as a person does
    #[arg(long)]
    instant: bool,
    /// Go on with a game from a PGN file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "chess960"])]
    pgn: Option<PathBuf>,
    /// Which of the file's games, from 1
    #[arg(long, value_name = "N", requires = "pgn")]
    game: Option<usize>,
    #[command(flatten)]
    text: TextArgs,
    /// Go on with the game that was last left unfinished
    #[arg(long, group = "goal", conflicts_with_all = ["fen", "chess960", "pgn"])]
    resume: bool,
    /// Save to this PGN file after each move; other games in it are kept
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Leave draws by threefold repetition and the fifty-move rule to be claimed with `draw`
    #[arg(long)]
    no_auto_claim: bool,
    /// Use only ASCII: White in capitals, Black in small letters
    #[arg(long, help_heading = "Display")]
    ascii: bool,
    /// Keep the font's chess symbols in a large window, instead of drawing the pieces
    #[arg(long, help_heading = "Display")]
    symbols: bool,
    /// Use plain lines instead of the full screen, as when input is piped; suits screen readers
    #[arg(long, help_heading = "Display")]
    lines: bool,
    #[command(flatten)]
    online: OnlineArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let has_screen = !self.lines
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let (mut session, question) = match &self.online.server {
            Some(url) => (self.online_session(url)?, None),
            None => self.local_session(has_screen)?,
        };
        session.encoding = self.text.encoding;
        let played = if has_screen {
            screen::run(&mut session, Theme::detect(self.ascii, !self.symbols), question)
        } else {
            lines::run(&mut session)
        };
        // The game is saved even if the terminal or the pipe has gone.
        let farewell = session.leave()?;
        played?;
        write!(output::stdout(), "{}", farewell.unwrap_or_default())?;
        Ok(ExitCode::SUCCESS)
    }

    /// The game, and what the flags leave to be asked first.
    fn local_session(&self, has_screen: bool) -> Result<(Session, Option<Request>)> {
        let wishes = Wishes {
            seats: ByColor::new(self.white.clone(), self.black.clone()),
            clock: self.clock.clone(),
            auto_claim: self.no_auto_claim.then_some(false),
            save: self.save.clone(),
            pace: if has_screen { PACE } else { Duration::ZERO },
            takes_time: has_screen && !self.instant,
        };
        let (table, question) = if let Some(file) = &self.pgn {
            let catalog = Catalog::of_file(file, self.text.encoding)?;
            let saved = catalog.open(self.game.unwrap_or_else(|| catalog.likeliest()))?;
            let must_choose = self.game.is_none() && catalog.entries().len() > 1;
            (LocalTable::load(wishes, saved)?, must_choose.then_some(Request::Choose(catalog)))
        } else if self.resume {
            let catalog = Catalog::of_saved_games()?;
            let number = catalog.unfinished().with_context(|| tr!("terminal-all-finished"))?;
            (LocalTable::load(wishes, catalog.open(number)?)?, None)
        } else {
            let plan = wishes.plan(self.start()?);
            let question = self.clock.is_none().then(|| Request::SetUp(plan.clone()));
            (LocalTable::new(wishes, plan)?, question)
        };
        Ok((Session::new(table), question))
    }

    fn start(&self) -> Result<Start> {
        if let Some(moves) = &self.opening {
            let line =
                read_opening(self.start.position()?, moves, crate::language::chosen().letters());
            let line = line.map_err(|fault| anyhow!(word(&fault.message())))?;
            return Ok(Start::Opening(Box::new(line)));
        }
        Ok(match (&self.start.fen, self.start.chess960) {
            (Some(_), _) => Start::From(Box::new(self.start.position()?)),
            (None, true) => Start::Chess960,
            (None, false) => Start::Standard,
        })
    }
}
