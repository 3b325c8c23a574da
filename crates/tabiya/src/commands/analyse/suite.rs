//! Suites of test positions.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use tabiya_engine::{Analysis, Limits, Stop};
use tabiya_lab::epd::{self, Epd};
use tabiya_rules::{Position, Record, Variant};

use super::Args;
use super::analyser::Analyser;
use super::findings::{effort_text, line_text, to_json};
use super::goal::Goal;
use crate::commands::input::Format;
use crate::output;

/// As much as a main thread has, since the search recurses deeply.
const STACK_BYTES: usize = 8 << 20;
const BAR: &str = "{bar:30} {pos}/{len} positions, {eta} left. {msg}";

struct Problem {
    /// Its `id`, or else its place.
    name: String,
    position: Position,
    goal: Option<Goal>,
}

#[derive(Default)]
struct Tally {
    solved: usize,
    /// Positions with a goal.
    total: usize,
    without_goal: usize,
    /// Lines and files that could not be read.
    unreadable: usize,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut tally = Tally::default();
    let mut problems = Vec::new();
    for path in &args.inputs {
        problems.extend(read(path, args, |cause| {
            eprintln!("error: {cause}");
            tally.unreadable += 1;
        }));
    }
    ensure!(!problems.is_empty(), "there is no position to analyse");

    let bar = ProgressBar::new(problems.len() as u64)
        .with_style(ProgressStyle::with_template(BAR)?)
        .with_finish(ProgressFinish::AndClear);
    search_all(args, &problems, |problem, analysis| {
        tally.add(problem.is_solved_by(analysis));
        bar.set_message(tally.to_text());
        bar.inc(1);
        let report = problem.report(analysis, args);
        report.map_or(Ok(()), |report| bar.suspend(|| writeln!(output::stdout(), "{report}")))
    })?;
    drop(bar);

    let Tally { solved, total, unreadable, .. } = tally;
    let last_line = match args.to {
        Format::Text => tally.to_text(),
        Format::Json => {
            json!({ "solved": solved, "total": total, "unreadable": unreadable }).to_string()
        }
    };
    writeln!(output::stdout(), "{last_line}")?;
    Ok(if unreadable == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read(path: &Path, args: &Args, mut on_error: impl FnMut(String)) -> Vec<Problem> {
    let text = args.text.read(path).map_err(|error| on_error(format!("{error:#}")));
    let problem = |(number, line)| {
        let place = format!("{}, line {number}", path.display());
        let problem = Problem::parse(line, args.start.variant(), &place);
        problem.map_err(|error| on_error(format!("{place}: {error:#}"))).ok()
    };
    epd::lines(&text.unwrap_or_default()).filter_map(problem).collect()
}

/// Searches several problems at a time, and hands the results over in the suite's order.
fn search_all(
    args: &Args,
    problems: &[Problem],
    mut consume: impl FnMut(&Problem, &Analysis) -> io::Result<()>,
) -> Result<()> {
    let jobs = problems.len().min(args.jobs.into());
    let engines: Vec<Analyser> = (0..jobs).map(|_| args.engine()).collect::<Result<_>>()?;
    let (next, limits) = (&AtomicUsize::new(0), &args.limits());
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut engine in engines {
            let sender = sender.clone();
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let mut search_next = || {
                    let index = next.fetch_add(1, Relaxed);
                    sender.send((index, problems.get(index)?.search(&mut engine, limits))).ok()
                };
                while search_next().is_some() {}
            })?;
        }
        drop(sender);
        let (mut early, mut due) = (HashMap::new(), 0);
        for (index, analysis) in results {
            early.insert(index, analysis?);
            while let Some(analysis) = early.remove(&due) {
                consume(&problems[due], &analysis)?;
                due += 1;
            }
        }
        Ok(())
    })
}

impl Problem {
    fn parse(line: &str, variant: Variant, place: &str) -> Result<Problem> {
        let epd = Epd::parse(line, variant)?;
        ensure!(epd.position.count_legal_moves() > 0, "The side to move has no legal move.");
        let id = epd.operands("id").map(|words| words.join(" "));
        let name = id.filter(|id| !id.is_empty()).unwrap_or_else(|| place.to_owned());
        Ok(Problem { name, position: epd.position, goal: Goal::of(&epd)? })
    }

    fn search(&self, engine: &mut Analyser, limits: &Limits) -> Result<Analysis> {
        let mate = self.goal.as_ref().and_then(Goal::sufficient_mate);
        let limits = Limits { mate, ..limits.clone() };
        engine.search(&Record::new(self.position), &limits, &Stop::default(), |_| {})
    }

    fn is_solved_by(&self, analysis: &Analysis) -> Option<bool> {
        Some(self.goal.as_ref()?.is_met_by(analysis.lines.first()?))
    }

    fn report(&self, analysis: &Analysis, args: &Args) -> Option<String> {
        let solved = self.is_solved_by(analysis);
        let goal = self.goal.as_ref().map(|goal| goal.describe(&self.position));
        if args.to == Format::Json {
            let mut object = to_json(&self.position, analysis);
            object["id"] = json!(self.name);
            object["expected"] = json!(goal);
            object["solved"] = json!(solved);
            return Some(object.to_string());
        }
        let verdict = match (solved, goal) {
            (Some(true), _) if !args.all => return None,
            (Some(true), _) => "solved".to_owned(),
            (_, Some(goal)) => format!("missed, expected {goal}"),
            (_, None) => format!("best for {}", self.position.turn()),
        };
        let mut text = format!("{}: {verdict} ({})", self.name, effort_text(analysis));
        let lines = analysis.lines.iter().map(|line| line_text(&self.position, line));
        text.extend(lines.map(|line| format!("\n  {line}")));
        Some(text)
    }
}

impl Tally {
    fn add(&mut self, solved: Option<bool>) {
        self.solved += usize::from(solved == Some(true));
        self.total += usize::from(solved.is_some());
        self.without_goal += usize::from(solved.is_none());
    }

    fn to_text(&self) -> String {
        let mut text = format!("Solved {} of {}", self.solved, self.total);
        for (count, what) in
            [(self.without_goal, "without a goal"), (self.unreadable, "unreadable")]
        {
            if count > 0 {
                text += &format!("; {count} more {what}");
            }
        }
        text
    }
}
