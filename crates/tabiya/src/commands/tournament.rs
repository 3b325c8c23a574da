use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Subcommand;
use tabiya_i18n::Message;
use tabiya_tournament::{Round, TieBreak, Trf};

use super::input::{TextArgs, name_of};
use crate::output;

/// Pair and rank a tournament that is kept in a TRF file
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Pair the next round: the number of lines, then WHITE BLACK by start number, and the bye as N 0
    Pair(File),
    /// Print each player's rank, points and tie-breaks, separated by tabs
    Standings {
        /// FIDE's codes, such as BH/C1,BH,SB,WIN [default: those of the file, or the usual ones]
        #[arg(long, value_name = "CODES", value_delimiter = ',')]
        tiebreaks: Vec<String>,
        #[command(flatten)]
        file: File,
    },
}

#[derive(clap::Args)]
struct File {
    /// The TRF file; `-` is standard input
    #[arg(value_name = "FILE")]
    path: PathBuf,
    #[command(flatten)]
    text: TextArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(output::stdout());
        match self.command {
            Command::Pair(file) => {
                let round = file.read()?.crosstable.pair_next_round();
                write_round(&round.map_err(|it| fault(it.message()))?, &mut out)?;
            }
            Command::Standings { tiebreaks, file } => {
                let trf = file.read()?;
                write_standings(&trf, &choose(&tiebreaks, &trf)?, &mut out)?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

impl File {
    fn read(&self) -> Result<Trf> {
        self.text
            .read(&self.path)?
            .parse::<Trf>()
            .map_err(|it| fault(it.message()))
            .with_context(|| name_of(&self.path))
    }
}

fn fault(message: Message) -> anyhow::Error {
    anyhow::Error::msg(crate::language::word(&message))
}

fn choose(codes: &[String], trf: &Trf) -> Result<Vec<TieBreak>> {
    if !codes.is_empty() {
        let codes = codes.iter().filter(|code| !code.trim().eq_ignore_ascii_case("PTS"));
        return codes
            .map(|code| code.parse::<TieBreak>().map_err(|it| fault(it.message())))
            .collect();
    }
    let announced = trf.tie_breaks().map_err(|it| fault(it.message()));
    let announced = announced.with_context(|| tr!("command-choose-tiebreaks"))?;
    let usual = trf.crosstable.system.usual_tie_breaks();
    Ok(if announced.is_empty() { usual.into() } else { announced })
}

fn write_round(round: &Round, out: &mut impl Write) -> Result<()> {
    let boards = round.boards.iter().map(|board| (board.white, board.black));
    let lines: Vec<_> = boards.chain(round.bye.map(|player| (player, 0))).collect();
    writeln!(out, "{}", lines.len())?;
    Ok(lines.iter().try_for_each(|(white, black)| writeln!(out, "{white} {black}"))?)
}

fn write_standings(trf: &Trf, tie_breaks: &[TieBreak], out: &mut impl Write) -> Result<()> {
    let heading: String = tie_breaks.iter().map(|tie_break| format!("\t{tie_break}")).collect();
    writeln!(out, "StartNo\tRank\tPTS{heading}")?;
    for line in trf.crosstable.standings(tie_breaks) {
        write!(out, "{}\t{}\t{:.1}", line.player, line.rank, line.points)?;
        for (value, tie_break) in line.tie_breaks.iter().zip(tie_breaks) {
            let decimals = match tie_break {
                TieBreak::SonnebornBerger { .. } => 2,
                TieBreak::Buchholz { .. } | TieBreak::Progressive => 1,
                _ => 0,
            };
            write!(out, "\t{value:.decimals$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
