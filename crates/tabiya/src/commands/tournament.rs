use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Subcommand;
use tabiya_tournament::{Round, System, TieBreak, Trf};

use super::input::{TextArgs, name_of};
use crate::output;

const SWISS_TIE_BREAKS: [TieBreak; 4] = [
    TieBreak::Buchholz { cut: 1 },
    TieBreak::Buchholz { cut: 0 },
    TieBreak::SonnebornBerger { cut: 0 },
    TieBreak::Wins,
];
const ROUND_ROBIN_TIE_BREAKS: [TieBreak; 3] =
    [TieBreak::DirectEncounter, TieBreak::SonnebornBerger { cut: 0 }, TieBreak::Wins];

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
                write_round(&file.read()?.crosstable.pair_next_round()?, &mut out)?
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
        self.text.read(&self.path)?.parse().with_context(|| name_of(&self.path))
    }
}

fn choose(codes: &[String], trf: &Trf) -> Result<Vec<TieBreak>> {
    if !codes.is_empty() {
        let codes = codes.iter().filter(|code| !code.trim().eq_ignore_ascii_case("PTS"));
        return Ok(codes.map(|code| code.parse()).collect::<Result<_, _>>()?);
    }
    let announced = trf.tie_breaks().with_context(|| tr!("command-choose-tiebreaks"))?;
    Ok(match trf.crosstable.system {
        _ if !announced.is_empty() => announced,
        System::Swiss => SWISS_TIE_BREAKS.into(),
        System::RoundRobin => ROUND_ROBIN_TIE_BREAKS.into(),
    })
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
