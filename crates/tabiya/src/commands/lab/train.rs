use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{ValueEnum, value_parser};
use indicatif::HumanCount;
use tabiya_lab::train::{Architecture, Point, Progress, Training};

use super::meter::Meter;
use crate::commands::input::output_file;
use crate::output;

const USUAL_WIDTH: usize = 256;

/// Train a network on files from `tabiya label`
///
/// The losses are drawn in NETWORK.svg. Run the same command again to resume after an interruption.
#[derive(clap::Args)]
pub struct Args {
    /// Which network to train
    #[arg(long, value_enum, default_value_t = Arch::Standard)]
    arch: Arch,
    /// The standard network's hidden neurons, a multiple of 32 up to 1024 [default: 256]
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// How often each position is learned from
    #[arg(long, value_name = "N", default_value = "10")]
    epochs: NonZeroU32,
    /// The learning rate at its highest
    #[arg(long, default_value_t = 0.012)]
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
    /// Training files; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Arch {
    /// The network that the engine searches with
    Standard,
    /// The small network of the classic opponent
    Classic,
}

impl Args {
    pub fn run(mut self) -> Result<ExitCode> {
        ensure!(
            self.arch == Arch::Standard || self.width.is_none(),
            "the classic network has a fixed size, so leave out --width"
        );
        let _copy = super::spool_standard_input(&mut self.files)?;
        let training = Training {
            files: self.files,
            out: self.out,
            architecture: match self.arch {
                Arch::Standard => {
                    Architecture::Standard { width: self.width.unwrap_or(USUAL_WIDTH) }
                }
                Arch::Classic => Architecture::Classic,
            },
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

fn show(progress: Progress, meter: &mut Meter) {
    match progress {
        Progress::Loaded { training, validation, material_loss } => meter.say(&format!(
            "Training on {} positions and validating on {}. A material count has a validation \
             loss of {material_loss:.6}.",
            HumanCount(training as u64),
            HumanCount(validation as u64)
        )),
        Progress::Learned { positions, total } => meter.show(positions, total),
        Progress::Measured(Point { epochs, training, validation }) => meter.say(&format!(
            "epoch {epochs:5.2}: training loss {training:.6}, validation loss {validation:.6}"
        )),
    }
}
