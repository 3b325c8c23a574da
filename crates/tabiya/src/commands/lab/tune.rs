use std::fs;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tabiya_lab::arena::{Entrant, Pairs, Parameter, Sprt, Switch, Tuning};
use tabiya_lab::uci::Spin;
use tempfile::NamedTempFile;

use super::meter::Meter;
use crate::commands::input::output_file;
use crate::commands::interrupt;
use crate::commands::matches::{
    Conditions, ERROR_RATE, GamesFile, describe_elo, describe_test, two_numbers,
};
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
    #[arg(long = "option", value_name = "NAME", required_unless_present = "tests")]
    options: Vec<String>,
    /// Such an option whose highest value is to be tested against its lowest, by an SPRT of its own
    #[arg(long = "test", value_name = "NAME")]
    tests: Vec<String>,
    /// The two leads that each test decides between
    #[arg(long, value_name = "ELO0,ELO1", value_parser = test, allow_hyphen_values = true)]
    #[arg(default_value = "0,5", requires = "tests")]
    sprt: Sprt,
    /// How many games to play in all, rounded up to whole pairs
    #[arg(long, short = 'n', default_value = "20000")]
    games: NonZeroUsize,
    /// The JSON file that holds the values so far
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    out: PathBuf,
    /// Add the games to this file
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    pgn: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    games_played: usize,
    seed: u64,
    limits: String,
    values: Vec<(String, f64)>,
    #[serde(default)]
    tests: Vec<(String, [u32; 5])>,
    sprt: Option<[f64; 2]>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let saved = read(&self.out).with_context(|| {
            format!("cannot resume from {}; choose another file", self.out.display())
        })?;
        let seed = saved.as_ref().map_or_else(|| self.conditions.seed(), |saved| saved.seed);
        let contest = self.conditions.to_match(seed)?;
        let mut tuning = self.begin(self.engine.spins(contest.variant)?, seed)?;
        let (limits, shown_limits) = (contest.limits.clone(), contest.limits.to_string());
        if let Some(saved) = saved {
            self.resume(&mut tuning, saved, &shown_limits)?;
        }
        let mut pgn = self.pgn.as_deref().map(GamesFile::open).transpose()?;
        let players = ["Nudged", "Opposite"].map(String::from);

        let (interrupt, mut meter) = (interrupt::catch()?, Meter::default());
        let mut pairs_noted = None;
        let mut note = |tuning: &Tuning| {
            if pairs_noted.replace(tuning.pairs_played) == Some(tuning.pairs_played) {
                return Ok(());
            }
            let games = |pairs: usize| (pairs as u64).saturating_mul(2);
            meter.show(games(tuning.pairs_played), games(tuning.pairs));
            self.save(tuning, &shown_limits).map_err(|error| io::Error::other(format!("{error:#}")))
        };
        note(&tuning)?;
        tuning.run(&self.engine, contest, &interrupt, |tuning, game| {
            if let Some(file) = &mut pgn {
                file.add(game.to_pgn(&players, &limits))?;
            }
            note(tuning)
        })?;
        drop(meter);
        report(&tuning, &mut output::stdout())?;
        ensure!(tuning.is_finished(), "interrupted; the same command goes on from here");
        Ok(ExitCode::SUCCESS)
    }

    /// An option that both flags name is tested, not tuned.
    fn begin(&self, spins: Vec<Spin>, seed: u64) -> Result<Tuning> {
        for pattern in self.options.iter().chain(&self.tests) {
            ensure!(
                spins.iter().any(|spin| names(pattern, spin)),
                "the engine has no number option {pattern}; it has: {}",
                spins.iter().map(|spin| spin.name.as_str()).collect::<Vec<_>>().join(", ")
            );
        }
        let (mut parameters, mut switches) = (Vec::new(), Vec::new());
        for spin in spins {
            if self.tests.iter().any(|pattern| names(pattern, &spin)) {
                switches.push(Switch { spin, test: self.sprt, pairs: Pairs::default() });
            } else if self.options.iter().any(|pattern| names(pattern, &spin)) {
                parameters.push(Parameter { value: spin.default.into(), spin });
            }
        }
        let pairs = self.games.get().div_ceil(2);
        Ok(Tuning { parameters, switches, pairs_played: 0, pairs, seed })
    }

    fn resume(&self, tuning: &mut Tuning, saved: Saved, limits: &str) -> Result<()> {
        let tuned = tuning.parameters.iter().map(|parameter| &parameter.spin.name);
        let tested = tuning.switches.iter().map(|switch| &switch.spin.name);
        ensure!(
            saved.limits == limits
                && tuned.eq(saved.values.iter().map(|(name, _)| name))
                && tested.eq(saved.tests.iter().map(|(name, _)| name)),
            "{} was begun with other options or limits; choose another file",
            self.out.display()
        );
        if let Some([low, high]) = saved.sprt {
            let file = self.out.display();
            ensure!(self.sprt.elos() == [low, high], "{file} was begun with --sprt {low},{high}");
        }
        tuning.pairs_played = saved.games_played / 2;
        for (parameter, (_, value)) in tuning.parameters.iter_mut().zip(saved.values) {
            parameter.value = value;
        }
        for (switch, (_, pairs)) in tuning.switches.iter_mut().zip(saved.tests) {
            switch.pairs = Pairs(pairs);
        }
        Ok(())
    }

    /// A kill leaves either the old file or the new one.
    fn save(&self, tuning: &Tuning, limits: &str) -> Result<()> {
        let values = tuning.parameters.iter().map(|it| (it.spin.name.clone(), it.value)).collect();
        let tests = tuning.switches.iter().map(|it| (it.spin.name.clone(), it.pairs.0)).collect();
        let (games_played, seed) = (2 * tuning.pairs_played, tuning.seed);
        let sprt = tuning.switches.first().map(|switch| switch.test.elos());
        let saved = Saved { games_played, seed, limits: limits.into(), values, tests, sprt };
        let write = || {
            let mut draft = NamedTempFile::new_in(self.out.parent().unwrap_or(Path::new(".")))?;
            writeln!(draft, "{}", serde_json::to_string(&saved)?)?;
            draft.as_file().sync_all()?;
            anyhow::Ok(draft.persist(&self.out).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", self.out.display()))
    }
}

fn report(tuning: &Tuning, out: &mut impl Write) -> io::Result<()> {
    for parameter in &tuning.parameters {
        writeln!(out, "{}={}", parameter.spin.name, parameter.rounded())?;
    }
    for Switch { spin, test, pairs } in &tuning.switches {
        let games: u64 = pairs.0.iter().map(|&count| 2 * u64::from(count)).sum();
        let elo = pairs.estimate().map_or("unknown".into(), describe_elo);
        writeln!(out, "{}: {games} games, Elo {elo}, {}", spin.name, describe_test(*test, *pairs))?;
    }
    Ok(())
}

fn test(text: &str) -> Result<Sprt, String> {
    Sprt::new(two_numbers(text)?, ERROR_RATE, ERROR_RATE)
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
