//! Pairs each round of a nine-round Swiss from its TRF text, beside gacrux, FIDE's checker.
//!
//! `PYTHON=path/to/python cargo bench -p tabiya-tournament`, with `pip install gacrux` done there.
//! gacrux pairs only the 100 players; it is timed inside its process, once its modules are loaded.

use std::error::Error;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use tabiya_tournament::{
    Absence, Actor, Change, Decision, Event, Format, Report, Score, Settings, Tournament, Trf,
};

const ROUNDS: usize = 9;
const GACRUX: &str = "
import runpy, sys, time, gacrux.pairingchecker
sys.argv = ['', '-i', sys.argv[1], '-p', '-dT']
start = time.process_time()
try: runpy.run_module('gacrux.pairingchecker', run_name='__main__')
except SystemExit: pass
print(time.process_time() - start)";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("players round  Tabiya ms  gacrux ms   ratio");
    for players in [100, 200, 1000] {
        let mut rng = fastrand::Rng::with_seed(players);
        let settings = Settings::new("Benchmark", Format::Swiss { rounds: ROUNDS });
        let (mut event, _) = Tournament::create(settings, 0).map_err(fault)?;
        for _ in 0..players {
            let rating = Some(rng.u16(1200..2500));
            record(&mut event, Change::Entered { name: None, rating, has_account: true })?;
        }
        for round in 1..=ROUNDS {
            for player in (1..=players as u16).filter(|_| rng.u8(..100) < 3) {
                let absence = Some(Absence::Half);
                record(&mut event, Decision::Excuse { player, round, absence })?;
            }
            print!("{players:7} {round:5}");
            measure(&event, players == 100)?;
            play(&mut event, round, &mut rng)?;
        }
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
    Ok(())
}

fn measure(event: &Tournament, with_peer: bool) -> Result<()> {
    let (crosstable, describe) = (&event.crosstable(), &|id| (format!("Player {id}"), None));
    let tie_breaks = event.settings.tie_breaks();
    let text =
        Report { name: "Benchmark", dates: None, clock: None, crosstable, tie_breaks, describe }
            .to_string();
    let (mut ours, mut pairs) = (f64::MAX, Vec::new());
    for _ in 0..if with_peer { 5 } else { 1 } {
        let start = Instant::now();
        pairs =
            text.parse::<Trf>().map_err(fault)?.crosstable.pair_next_round().map_err(fault)?.boards;
        ours = ours.min(start.elapsed().as_secs_f64());
    }
    print!(" {:10.2}", 1000.0 * ours);
    if with_peer {
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/pairing.trf");
        fs::write(path, text)?;
        let python = env::var("PYTHON").unwrap_or("python3".into());
        let output = Command::new(python).args(["-c", GACRUX, path]).output()?;
        let answer = String::from_utf8(output.stdout)?;
        let lines: Vec<&str> = answer.lines().collect();
        if !pairs.iter().all(|it| lines.contains(&format!("{} {}", it.white, it.black).as_str())) {
            return Err(
                format!("gacrux differs: {answer}{}", String::from_utf8(output.stderr)?).into()
            );
        }
        let theirs: f64 = lines.last().unwrap_or(&"").parse()?;
        print!(" {:10.2} {:7.0}", 1000.0 * theirs, theirs / ours);
    }
    println!();
    Ok(())
}

/// The results follow the ratings, with a fifth drawn and a few forfeits.
fn play(event: &mut Tournament, round: usize, rng: &mut fastrand::Rng) -> Result<()> {
    let paired = event.pair(&[], &mut || None).map_err(fault)?;
    record(event, paired)?;
    record(event, Decision::Start { round })?;
    for board in event.rounds[round - 1].pairings.clone() {
        let rating = |id| event.entrant(id).and_then(|it| it.rating).map_or(0.0, f64::from);
        let [white, black] = board.players.map(rating);
        let score = match rng.u8(..100) {
            0..2 => Score::WhiteByForfeit,
            2..22 => Score::Draw,
            _ if rng.f64() < 1.0 / (1.0 + 10_f64.powf((black - white) / 400.0)) => Score::WhiteWins,
            _ => Score::BlackWins,
        };
        record(event, Decision::SetScore { pairing: board.id, score: Some(score) })?;
    }
    Ok(())
}

fn record(event: &mut Tournament, change: impl Into<Change>) -> Result<()> {
    let recorded = event.record(Event { at: 0, by: Actor::Organiser, change: change.into() });
    Ok(recorded.map_err(fault)?)
}

fn fault(error: impl std::fmt::Debug) -> String {
    format!("{error:?}")
}
