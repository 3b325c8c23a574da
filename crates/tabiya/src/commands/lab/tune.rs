use std::fs;
use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tabiya_lab::arena::{Entrant, Parameter, Tuning};
use tabiya_lab::uci::Spin;
use tempfile::NamedTempFile;

use super::meter::Meter;
use crate::commands::input::output_file;
use crate::commands::interrupt;
use crate::commands::matches::Conditions;
use crate::output;

/// Find better values for a UCI engine's options, by games against itself (SPSA)
///
/// Run the same command again to resume after an interruption.
#[derive(clap::Args)]
#[command(after_help = "Example:
  tabiya tune tabiya-engine --option 'margin.*' --tc 1+0.01 --jobs 2 --out margins.json")]
pub struct Args {
    /// COMMAND|Option=value|... A value for an option that is tuned is where it starts
    engine: Entrant,
    /// An option that takes a whole number; NAME* means all that begin so. Give it once for each
    #[arg(long = "option", value_name = "NAME", required = true)]
    options: Vec<String>,
    /// How many games to play in all, rounded up to whole pairs
    #[arg(long, short = 'n', default_value = "20000")]
    games: NonZeroUsize,
    /// The JSON file that holds the values so far
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    out: PathBuf,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    games_played: usize,
    seed: u64,
    limits: String,
    values: Vec<(String, f64)>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let saved = read(&self.out).with_context(|| {
            format!("cannot resume from {}; choose another file", self.out.display())
        })?;
        let seed = saved.as_ref().map_or_else(|| self.conditions.seed(), |saved| saved.seed);
        let mut contest = self.conditions.to_match(seed)?;
        let parameters = self.choose(self.engine.spins(contest.variant)?)?;
        let pairs = self.games.get().div_ceil(2);
        let mut tuning = Tuning { parameters, pairs_played: 0, pairs, seed };
        let limits = contest.limits.to_string();
        if let Some(saved) = saved {
            self.resume(&mut tuning, saved, &limits)?;
        }

        let (interrupt, mut meter) = (interrupt::catch()?, Meter::default());
        self.save(&tuning, &limits)?;
        while !tuning.is_finished() && !interrupt.load(Relaxed) {
            meter.show(2 * tuning.pairs_played as u64, (pairs as u64).saturating_mul(2));
            tuning.step(&self.engine, &mut contest, &interrupt)?;
            self.save(&tuning, &limits)?;
        }
        drop(meter);
        for parameter in &tuning.parameters {
            writeln!(output::stdout(), "{}={}", parameter.spin.name, parameter.rounded())?;
        }
        ensure!(tuning.is_finished(), "interrupted; the same command goes on from here");
        Ok(ExitCode::SUCCESS)
    }

    fn choose(&self, mut spins: Vec<Spin>) -> Result<Vec<Parameter>> {
        if let Some(unknown) =
            self.options.iter().find(|it| !spins.iter().any(|spin| names(it, spin)))
        {
            let known: Vec<&str> = spins.iter().map(|spin| spin.name.as_str()).collect();
            anyhow::bail!(
                "the engine has no number option {unknown}; it has: {}",
                known.join(", ")
            );
        }
        spins.retain(|spin| self.options.iter().any(|pattern| names(pattern, spin)));
        Ok(spins.into_iter().map(|spin| Parameter { value: spin.default.into(), spin }).collect())
    }

    fn resume(&self, tuning: &mut Tuning, saved: Saved, limits: &str) -> Result<()> {
        let names = tuning.parameters.iter().map(|parameter| &parameter.spin.name);
        ensure!(
            saved.limits == limits && names.eq(saved.values.iter().map(|(name, _)| name)),
            "{} was begun with other options or limits; choose another file",
            self.out.display()
        );
        tuning.pairs_played = saved.games_played / 2;
        tuning
            .parameters
            .iter_mut()
            .zip(saved.values)
            .for_each(|(it, (_, value))| it.value = value);
        Ok(())
    }

    /// A kill leaves either the old file or the new one.
    fn save(&self, tuning: &Tuning, limits: &str) -> Result<()> {
        let values = tuning.parameters.iter().map(|it| (it.spin.name.clone(), it.value)).collect();
        let (games_played, seed) = (2 * tuning.pairs_played, tuning.seed);
        let saved = Saved { games_played, seed, limits: limits.into(), values };
        let write = || {
            let mut draft = NamedTempFile::new_in(self.out.parent().unwrap_or(Path::new(".")))?;
            writeln!(draft, "{}", serde_json::to_string(&saved)?)?;
            draft.as_file().sync_all()?;
            anyhow::Ok(draft.persist(&self.out).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", self.out.display()))
    }
}

fn read(path: &Path) -> Result<Option<Saved>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(serde_json::from_slice(&bytes?)?)),
    }
}

fn names(pattern: &str, spin: &Spin) -> bool {
    let (pattern, name) = (pattern.to_lowercase(), spin.name.to_lowercase());
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}
