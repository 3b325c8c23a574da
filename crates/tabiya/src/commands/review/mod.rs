//! `tabiya review`

mod json;
mod progress;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use tabiya_coach::review::{Review, annotate, review};
use tabiya_engine::{Rating, Stop};
use tabiya_i18n::msg;
use tabiya_pgn::Game;
use tabiya_rules::{ByColor, Record};

use super::analyse::parse_rating;
use super::input::{TextArgs, name_of, open, place_of};
use crate::{language, output, review_text};
use progress::Progress;

/// Find the mistakes in games, and say why they are mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya review game.pgn
  tabiya review --to pgn games.pgn > annotated.pgn
  echo '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6' | tabiya review -")]
pub struct Args {
    /// What to print for each game
    #[arg(long, value_enum, default_value_t)]
    to: Format,
    /// How many threads to think with; the result is the same [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The players' rating, 400 to 2400 [default: the game's WhiteElo and BlackElo, or 1000]
    #[arg(long, value_name = "N", value_parser = parse_rating)]
    rating: Option<Rating>,
    /// Plain, gzip or zstd PGN files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// Each side's accuracy, and each bad move with its explanation
    #[default]
    Text,
    /// The game with evaluations, comments, arrows and variations
    Pgn,
    /// Every move, as one object on one line
    Json,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut progress = Progress::new();
        for path in &self.files {
            self.review_file(path, &mut progress)?;
        }
        Ok(if progress.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn review_file(&self, path: &Path, progress: &mut Progress) -> Result<()> {
        let name = name_of(path);
        let mut games = match open(path) {
            Ok(input) => self.text.games(path, input).peekable(),
            Err(error) => {
                progress.error(&name, msg!("command-cannot-open", cause = error.to_string()));
                return Ok(());
            }
        };
        if games.peek().is_none() {
            progress.error(&name, msg!("command-no-games"));
        }
        for (number, game) in (1..).zip(games) {
            match game.map(|game| (game.record(), game)) {
                Ok((Ok(record), game)) => {
                    for warning in game.warnings() {
                        progress.warning(&place_of(&name, warning), warning.reason().clone());
                    }
                    let review = self.review(&record, progress)?;
                    let output = self.render(number, game, &record, &review);
                    writeln!(output::stdout(), "{output}")?;
                }
                Ok((Err(error), _)) => {
                    progress.error(&tr!("command-game-of", file = name, number), error.message())
                }
                Err(error) => progress
                    .error(&place_of(&name, error.remark()), error.remark().reason().clone()),
            }
        }
        Ok(())
    }

    fn review(&self, record: &Record, progress: &mut Progress) -> Result<Review> {
        let threads = self.threads.or_else(|| available_parallelism().ok()).map_or(1, usize::from);
        let bar = progress.begin_game();
        review(record, threads, &Stop::default(), |done| bar.show(done))
            .with_context(|| tr!("command-review-stopped"))
    }

    fn render(&self, number: u64, mut game: Game, record: &Record, review: &Review) -> String {
        let ratings = ByColor::from_fn(|side| Some(review_text::rating(&game, side, self.rating)));
        let levels = |game| review_text::levels(game, record, review, ratings);
        match self.to {
            Format::Text => review_text::render(&game, record, review, &levels(&game)),
            Format::Json => json::render(number, &game, record, review, &levels(&game)).to_string(),
            Format::Pgn => {
                annotate(&mut game, review, language::chosen());
                game.to_string()
            }
        }
    }
}
