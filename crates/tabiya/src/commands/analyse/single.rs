//! The analysis of one position.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use tabiya_engine::{Analysis, Stop};
use tabiya_rules::{Position, Record};

use super::Args;
use super::findings::{effort_text, line_text, to_json};
use super::people::LikelyMoves;
use crate::commands::input::Format;
use crate::commands::interrupt;
use crate::output;

const POLL: Duration = Duration::from_millis(50);

pub fn run(args: &Args, game: &Record) -> Result<ExitCode> {
    let (mut engine, position) = (args.engine()?, *game.position());
    let spinner = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {wide_msg}")?);
    spinner.enable_steady_tick(4 * POLL);
    let show = |so_far: &Analysis| {
        let best = so_far.lines.first().map(|line| line_text(&position, line));
        spinner.set_message(format!("depth {} {}", so_far.depth, best.unwrap_or_default()));
    };
    let analysis = engine.search(game, &args.limits(), &on_interrupt()?, show);
    spinner.finish_and_clear();
    let analysis = analysis?;

    let mut out = output::stdout();
    let likely = args.rating.map(|rating| LikelyMoves::of(game, rating));
    match args.to {
        Format::Text => {
            write_text(&mut out, &position, &analysis)?;
            let likely = likely.filter(|_| position.outcome().is_none());
            likely.map_or(Ok(()), |likely| likely.write_text(&mut out))?;
        }
        Format::Json => {
            let mut object = to_json(&position, &analysis);
            if let Some(likely) = likely {
                object["likely"] = likely.to_json();
            }
            writeln!(out, "{object}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Ctrl-C ends the search, and what it has found is still printed.
fn on_interrupt() -> io::Result<Stop> {
    let (interrupt, stop) = (interrupt::catch()?, Stop::default());
    let watched = stop.clone();
    thread::Builder::new().spawn(move || {
        while !interrupt.load(Relaxed) {
            thread::sleep(POLL);
        }
        watched.stop();
    })?;
    Ok(stop)
}

fn write_text(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    if let Some(outcome) = position.outcome() {
        return writeln!(out, "{outcome}");
    }
    writeln!(out, "Best for {} ({})", position.turn(), effort_text(analysis))?;
    analysis.lines.iter().try_for_each(|line| writeln!(out, "{}", line_text(position, line)))
}
