//! Imports games beside Scid, asks the explorer, and plays moves during an import. It needs Linux and `tkscid`.
//!
//! `cargo bench -p tabiya-store --bench library -- [--tenfold] /path/to/FILE.pgn[.zst]...`
//!
//! The files are unpacked into one first. Each import is a process of its own, into an empty SQLite database.

mod asking;
mod playing;

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, thread};

use tabiya_pgn::{Reader, TextInput};
use tabiya_store::{Access, CollectionId, Location, Store, StoredShelf};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Result<T, E = Box<dyn Error + Send + Sync>> = std::result::Result<T, E>;

const SCID: &str = "set base [sc_base create [lindex $argv 0]]
    sc_base import $base [lindex $argv 1]
    puts [sc_base numGames $base]
    sc_base close $base
    puts [read [open /proc/self/status]]
    exit";

struct Cost {
    seconds: f64,
    memory: f64,
    disk: f64,
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    if let [job, data, file] = &arguments[..]
        && job == "import"
    {
        let store = Store::open(&Location::in_folder(data.as_ref()), Access::Tool).await?;
        println!("{}", import(&store, file.as_ref(), "Masters").await?);
        store.close().await;
        println!("{}", fs::read_to_string("/proc/self/status")?);
        return Ok(());
    }
    let files = Vec::from_iter(arguments.iter().filter(|it| !it.starts_with("--")));
    if files.is_empty() {
        eprintln!(
            "usage: cargo bench -p tabiya-store --bench library -- [--tenfold] /path/to/FILE.pgn[.zst]..."
        );
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let (pgn, script) = (folder.path().join("games.pgn"), folder.path().join("import.tcl"));
    let [scid, once, tenfold] = ["scid", "once", "tenfold"].map(|name| folder.path().join(name));
    unpack(&files, 1, &pgn)?;
    fs::write(&script, SCID)?;
    println!("{:.0} MB of PGN", megabytes(pgn.metadata()?.len()));

    let peer = measure(
        "Scid",
        &scid,
        Command::new("tkscid").arg(script).arg(scid.join("base")).arg(&pgn),
    )?;
    let own = measure("Tabiya", &once, &mut importer(&once, &pgn)?)?;
    println!("Tabiya is {:.2} times as fast as Scid", peer.seconds / own.seconds);
    asking::measure(&once, &pgn).await?;
    playing::measure(&folder.path().join("live"), &pgn).await?;

    if arguments.iter().any(|it| it == "--tenfold") {
        unpack(&files, 10, &pgn)?;
        let more = measure("Tenfold", &tenfold, &mut importer(&tenfold, &pgn)?)?;
        let [time, memory, disk] =
            [more.seconds / own.seconds, more.memory / own.memory, more.disk / own.disk];
        println!(
            "Ten times the games take {time:.1} times the time, {memory:.2} the memory, {disk:.1} the disk"
        );
        unpack(&files, 1, &pgn)?;
        asking::measure(&tenfold, &pgn).await?;
    }
    Ok(())
}

/// Further copies have other players, so that they are no duplicates.
fn unpack(files: &[&String], copies: usize, to: &Path) -> Result<()> {
    let mut out = File::create(to)?;
    for copy in 0..copies {
        for file in files {
            let text = TextInput::new(File::open(file)?, None).into_text()?;
            writeln!(
                out,
                "{}",
                text.replace("[White \"", &format!("[White \"{}", "x".repeat(copy)))
            )?;
        }
    }
    Ok(out.sync_all()?)
}

fn importer(data: &Path, pgn: &Path) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("import").arg(data).arg(pgn);
    Ok(command)
}

async fn shelf(store: &Store, name: &str) -> Result<StoredShelf> {
    let id = CollectionId::parse(&format!("{name:0<8}")).ok_or("no id")?;
    Ok(store.shelf(store.collection_to_fill(None, name, id).await?.id, None))
}

async fn import(store: &Store, pgn: &Path, collection: &str) -> Result<u32> {
    let (shelf, reader, threads) =
        (shelf(store, collection).await?, Reader::open(pgn)?, thread::available_parallelism()?);
    let import = move || {
        tabiya_library::import(&shelf, reader, 0, threads, |_| Ok(()))?;
        Ok(tabiya_library::Shelf::games(&shelf)?)
    };
    tokio::task::spawn_blocking(import).await?
}

/// The command prints its count of games, and then its `/proc/self/status`.
fn measure(name: &str, data: &Path, command: &mut Command) -> Result<Cost> {
    fs::create_dir(data)?;
    let began = Instant::now();
    let output = command.output()?;
    let (seconds, text) = (began.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?);
    let peak = text.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    let peak: u64 = peak
        .ok_or_else(|| format!("{name} failed: {}", String::from_utf8_lossy(&output.stderr)))?
        .parse()?;
    let disk = fs::read_dir(data)?.map(|file| Ok(file?.metadata()?.len())).sum::<Result<u64>>()?;
    let (games, memory, disk) =
        (text.lines().next().unwrap_or_default(), megabytes(peak << 10), megabytes(disk));
    println!(
        "{name:<8} {games} games in {seconds:.2} s, with {memory:.0} MB of memory and {disk:.0} MB on disk"
    );
    Ok(Cost { seconds, memory, disk })
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e6
}

fn spread(what: &str, mut milliseconds: Vec<f64>) {
    milliseconds.sort_by(f64::total_cmp);
    let [median, most, worst] =
        [50, 99, 100].map(|percent| milliseconds[(milliseconds.len() - 1) * percent / 100]);
    println!(
        "{what}: median {median:.1} ms, 99% {most:.1} ms, worst {worst:.1} ms, of {}",
        milliseconds.len()
    );
}
