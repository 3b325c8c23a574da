use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;
use tabiya_endgame::{MOST_MEN, Verdict, line_to_mate, probe, rank_moves};
use tabiya_rules::{Position, Record};

use super::input::{TextArgs, name_of};
use crate::language::show;
use crate::output;

/// Show how an ending of up to four men ends with best play
///
/// The fifty-move rule is left out.
#[derive(clap::Args)]
pub struct Args {
    /// The position
    #[arg(long, required_unless_present = "file", conflicts_with = "file")]
    fen: Option<String>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    /// A file with one FEN a line; `-` is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(Serialize)]
struct Answer {
    fen: String,
    #[serde(flatten)]
    verdict: JsonVerdict,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonMove {
    uci: String,
    san: String,
    #[serde(flatten)]
    verdict: JsonVerdict,
}

#[derive(Serialize)]
struct JsonVerdict {
    result: Option<&'static str>,
    mate: Option<u8>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(output::stdout());
        let status = match (&self.fen, &self.file) {
            (_, Some(path)) => self.answer_file(path, &mut out)?,
            (fen, None) => {
                let position = fen
                    .as_deref()
                    .with_context(|| tr!("command-endgame-needs-position"))?
                    .parse()?;
                self.answer(&position, &mut out)?;
                ExitCode::SUCCESS
            }
        };
        out.flush()?;
        Ok(status)
    }

    /// A bad line costs only itself.
    fn answer_file(&self, path: &Path, out: &mut impl Write) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        let text = self.text.read(path)?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match line.trim().parse::<Position>() {
                Ok(position) => self.answer(&position, out)?,
                Err(error) => {
                    let place = tr!("command-line-of", file = name_of(path), line = number);
                    eprintln!("{}", tr!("command-error-in", place, text = error.message()));
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    fn answer(&self, position: &Position, out: &mut impl Write) -> Result<()> {
        if self.json { write_json(position, out) } else { write_text(position, out) }
    }
}

impl JsonVerdict {
    fn of(verdict: Option<Verdict>) -> JsonVerdict {
        let result = verdict.map(|verdict| match verdict {
            Verdict::Win(_) => "win",
            Verdict::Draw => "draw",
            Verdict::Loss(_) => "loss",
        });
        JsonVerdict { result, mate: verdict.and_then(Verdict::plies) }
    }
}

fn write_json(position: &Position, out: &mut impl Write) -> Result<()> {
    let moves = rank_moves(position).into_iter().flatten().map(|(mv, verdict)| JsonMove {
        uci: position.uci(mv).to_string(),
        san: position.san(mv).to_string(),
        verdict: JsonVerdict::of(Some(verdict)),
    });
    let verdict = JsonVerdict::of(probe(position));
    let answer = Answer { fen: position.fen(), verdict, moves: moves.collect() };
    Ok(writeln!(out, "{}", serde_json::to_string(&answer)?)?)
}

fn write_text(position: &Position, out: &mut impl Write) -> Result<()> {
    let mover = position.turn();
    let verdict = match probe(position) {
        None => tr!("command-endgame-beyond", most = MOST_MEN),
        Some(Verdict::Loss(0)) => tr!("command-endgame-checkmated", mover),
        Some(Verdict::Draw) if position.is_stalemate() => tr!("command-endgame-stalemated", mover),
        Some(Verdict::Win(plies)) => tr!("command-endgame-wins", mover, moves = plies.div_ceil(2)),
        Some(Verdict::Draw) => tr!("command-endgame-draws", mover),
        Some(Verdict::Loss(plies)) => tr!("command-endgame-loses", mover, moves = plies / 2),
    };
    writeln!(out, "{position}\n{verdict}")?;
    let mut record = Record::new(*position);
    line_to_mate(*position).try_for_each(|mv| record.play(mv))?;
    if !record.moves().is_empty() {
        let line: Vec<String> = record.sans().map(|san| san.to_string()).collect();
        writeln!(out, "{}", tr!("command-endgame-best-play", line = show(line.join(" "))))?;
    }
    for (mv, verdict) in rank_moves(position).into_iter().flatten() {
        writeln!(out, "  {:<8}{}", show(position.san(mv)), describe(verdict))?;
    }
    Ok(writeln!(out)?)
}

fn describe(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(plies) => tr!("command-endgame-move-wins", moves = plies.div_ceil(2)),
        Verdict::Draw => tr!("command-endgame-move-draws"),
        Verdict::Loss(plies) => tr!("command-endgame-move-loses", moves = plies / 2),
    }
}
