use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ValueEnum, value_parser};
use indicatif::HumanCount;
use tabiya_lab::train::human::HumanTraining;
use tabiya_lab::train::{Architecture, KingBuckets, Point, Progress, Training};
use tabiya_nnue::Network;

use super::meter::Meter;
use super::train_human::{self, HumanArgs};
use crate::commands::input::output_file;
use crate::output;

const USUAL_WIDTH: usize = 256;

/// Train a network on files from `tabiya label`, or the model of human moves on games
///
/// A network's losses are drawn in NETWORK.svg, and the same command resumes its training after an
/// interruption.
#[derive(clap::Args)]
pub struct Args {
    /// Which network to train
    #[arg(long, value_enum, default_value_t = Arch::Standard)]
    arch: Arch,
    /// The standard network's hidden neurons, a multiple of 32 up to 1024 [default: 256]
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// The standard network's sets of inputs, of which the king's place picks one: 1, 4 or 8 [default: 1]
    #[arg(long, value_name = "N", value_parser = king_buckets)]
    king_buckets: Option<KingBuckets>,
    /// Also tell the standard network how the pieces bear on each other. Its width must then be a multiple of 128
    #[arg(long)]
    relations: bool,
    /// Go on from this standard network, whose size is then the default. It may grow
    #[arg(long, value_name = "NETWORK")]
    from: Option<PathBuf>,
    /// How much a game's result counts beside the score, where a position has one
    #[arg(long, value_name = "SHARE", default_value_t = 0.3)]
    result_weight: f32,
    /// How often each position is learned from (once for the human model)
    #[arg(long, value_name = "N", default_value = "10", default_value_if("arch", "human", "1"))]
    epochs: NonZeroU32,
    /// The learning rate at its highest (0.004 for the human model)
    #[arg(long, default_value_t = 0.012, default_value_if("arch", "human", "0.004"))]
    rate: f32,
    /// Decides the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads share each batch [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// The network file
    #[arg(long, value_name = "NETWORK", value_parser = output_file())]
    out: PathBuf,
    #[command(flatten)]
    human: HumanArgs,
    /// Training files, or PGN with ratings for the human model; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Arch {
    /// The network that the engine searches with
    Standard,
    /// The small network of the classic opponent
    Classic,
    /// The model of human moves
    Human,
}

impl Args {
    pub fn run(mut self) -> Result<ExitCode> {
        let is_shaped = self.width.is_some() || self.king_buckets.is_some() || self.relations;
        ensure!(
            self.arch == Arch::Standard || !is_shaped && self.from.is_none(),
            "--width, --king-buckets, --relations and --from are for the standard network only"
        );
        ensure!(
            self.arch == Arch::Human || self.human == HumanArgs::default(),
            "--background and --skip-player are for --arch human"
        );
        let load = |path: &PathBuf| {
            Network::load(path).with_context(|| format!("cannot go on from {}", path.display()))
        };
        let start = self.from.as_ref().map(load).transpose()?;
        let width = self.width.or(start.as_ref().map(Network::width)).unwrap_or(USUAL_WIDTH);
        let king_buckets = self.king_buckets.or(start.as_ref().map(Network::king_buckets));
        let _copy = super::spool_standard_input(&mut self.files)?;
        let architecture = match self.arch {
            Arch::Standard => Architecture::Standard {
                width,
                king_buckets: king_buckets.unwrap_or(KingBuckets::One),
                relations: self.relations || start.as_ref().is_some_and(Network::has_relations),
            },
            Arch::Classic => Architecture::Classic,
            Arch::Human => {
                return train_human::run(&HumanTraining {
                    files: self.files,
                    background: self.human.background,
                    skipped_players: self.human.skip_player,
                    out: self.out,
                    epochs: self.epochs,
                    rate: self.rate,
                    seed: self.seed,
                    threads: super::threads(self.threads),
                });
            }
        };
        let training = Training {
            files: self.files,
            out: self.out,
            architecture,
            start,
            result_weight: self.result_weight,
            epochs: self.epochs,
            rate: self.rate,
            seed: self.seed,
            threads: super::threads(self.threads),
        };
        let mut meter = Meter::default();
        let last = training.run(move |progress| show(progress, &mut meter))?;
        writeln!(
            output::stdout(),
            "Wrote {}, with a validation loss of {:.6}. The loss curve is in {}.",
            training.out.display(),
            last.validation,
            training.curve_path().display()
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn king_buckets(text: &str) -> Result<KingBuckets, &'static str> {
    text.parse().ok().and_then(KingBuckets::new).ok_or("choose 1, 4 or 8")
}

fn show(progress: Progress, meter: &mut Meter) {
    match progress {
        Progress::Loaded { training, validation, material_loss } => meter.say(&format!(
            "Training on {} positions and validating on {}. A material count has a validation \
             loss of {material_loss:.6}.",
            HumanCount(training),
            HumanCount(validation as u64)
        )),
        Progress::Learned { positions, total } => meter.show(positions, total),
        Progress::Measured(Point { epochs, training, validation }) => meter.say(&format!(
            "epoch {epochs:5.2}: training loss {training:.6}, validation loss {validation:.6}"
        )),
    }
}
