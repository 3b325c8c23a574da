//! `tabiya train --arch human`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::HumanCount;
use tabiya_lab::train::human::{HumanProgress, HumanTraining};

use super::meter::Meter;
use crate::output;

#[derive(clap::Args, Default, PartialEq)]
pub struct HumanArgs {
    /// For the human model: games to learn chess from first, such as masters'; may be repeated
    #[arg(long, value_name = "PGN")]
    pub background: Vec<PathBuf>,
    /// For the human model: a player whose own moves are not learned from; may be repeated
    #[arg(long, value_name = "NAME")]
    pub skip_player: Vec<String>,
}

pub fn run(training: &HumanTraining) -> Result<ExitCode> {
    let (mut learning, mut searching) = (Some(Meter::default()), Meter::default());
    let validation = training.run(move |progress| match (progress, &mut learning) {
        (HumanProgress::Loaded { games, background, unused }, _) => {
            let [games, background, unused] =
                [games, background, unused].map(|n| HumanCount(n as u64));
            searching.say(&format!(
                "Read {games} games and {background} background games. Left out {unused} that have \
                 no rating or no move, or cannot be read."
            ));
        }
        (HumanProgress::Learned { positions, total }, Some(meter)) => meter.show(positions, total),
        (HumanProgress::Measured { training, validation }, Some(meter)) => {
            meter.say(&format!("training {training}; validation {validation}"));
        }
        (HumanProgress::Searched { games, total }, _) => {
            if learning.take().is_some() {
                searching.say("Searching the games that were set aside.");
            }
            searching.show(games, total);
        }
        _ => {}
    })?;
    writeln!(output::stdout(), "Wrote {}. Validation: {validation}.", training.out.display())?;
    Ok(ExitCode::SUCCESS)
}
