//! `tabiya library`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread::available_parallelism;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tabiya_i18n::msg;
use tabiya_library::{Book, Counts, Fault, Filter, Name, Order, Progress, Shelf, Tally};
use tabiya_rules::{Color, Position, Variant};
use tabiya_store::{Access, Collection, CollectionId, Store};
use tokio::task::block_in_place;

use super::database::Database;
use super::input::TextArgs;
use super::sources::Sources;
use crate::{language, output};

const USUAL_COLLECTION: &str = "Reference";
const NAME_CHARACTERS: usize = 100;

/// Keep reference games for everybody on the server, and see what was played in a position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tabiya library add --collection Masters twic*.pgn
  tabiya library explore --player Carlsen --color black --fen FEN")]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Job {
    Add(Add),
    Explore(Explore),
    /// List the reference collections, each with its count of games
    List,
    /// Delete a reference collection
    Remove {
        collection: String,
    },
}

/// Add games to a reference collection, also while the server runs. If it is stopped, run it again
#[derive(clap::Args)]
struct Add {
    /// Plain, .gz or .zst; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// It is made if need be
    #[arg(long, value_name = "NAME", default_value = USUAL_COLLECTION)]
    collection: String,
    #[command(flatten)]
    text: TextArgs,
}

/// Show the moves and results of a position
#[derive(clap::Args)]
struct Explore {
    /// [default: all reference collections, or if there are none, the statistics that ship]
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    /// [default: the usual start]
    #[arg(long)]
    fen: Option<String>,
    /// Read the FEN's castling rights as in Chess960
    #[arg(long)]
    chess960: bool,
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only the player's games with this colour
    #[arg(long, requires = "player", value_parser = ["white", "black"])]
    color: Option<String>,
    /// Print one object, as Lichess's explorer does
    #[arg(long)]
    json: bool,
}

impl Args {
    #[tokio::main(worker_threads = 1)]
    pub async fn run(self) -> Result<ExitCode> {
        let store = Store::open(&self.database.location()?, Access::Tool).await?;
        let done = self.job.run(&store).await;
        store.close().await;
        done
    }
}

impl Job {
    async fn run(self, store: &Store) -> Result<ExitCode> {
        match self {
            Job::Add(add) => return add.run(store).await,
            Job::Explore(explore) => explore.run(store).await?,
            Job::List => {
                for Collection { name, games, .. } in collections(store, None).await? {
                    writeln!(output::stdout(), "{name}\t{games}")?;
                }
            }
            Job::Remove { collection } => {
                for collection in collections(store, Some(&collection)).await? {
                    store.remove_collection(collection.id).await?;
                }
                store.sweep_library().await?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The reference collection of that name, or all that have games.
async fn collections(store: &Store, name: Option<&str>) -> Result<Vec<Collection>> {
    let mut all = store.collections(None).await?;
    all.retain(|it| name.map_or(it.games > 0, |name| it.name == name.trim()));
    if let Some(name) = name {
        ensure!(!all.is_empty(), tr!("library-unknown-collection", name));
    }
    Ok(all)
}

impl Add {
    async fn run(self, store: &Store) -> Result<ExitCode> {
        let name = self.collection.trim();
        let fits = (1..=NAME_CHARACTERS).contains(&name.chars().count())
            && !name.contains(char::is_control);
        ensure!(fits, tr!("library-bad-name", limit = NAME_CHARACTERS));
        let id = String::from_iter((0..CollectionId::LENGTH).map(|_| fastrand::alphanumeric()));
        let collection = store
            .collection_to_fill(None, name, CollectionId::parse(&id).context("no id")?)
            .await?;
        let (shelf, threads) = (
            store.shelf(collection.id, None),
            available_parallelism().unwrap_or(NonZeroUsize::MIN),
        );
        let (mut sources, mut good, mut added) = (Sources::new(&self.files), 0, 0);
        for path in &self.files {
            let Some(input) = sources.open(path) else { continue };
            let (reader, mut read) = (self.text.games(path, input), 0);
            let report = |progress: Progress| {
                good += progress.read - read - progress.faults.len() as u64;
                (read, added) = (progress.read, added + u64::from(progress.added));
                for Fault { number, place, reason } in progress.faults {
                    let reason = place.map_or(reason.clone(), |(line, column)| {
                        msg!("file-fault", line, column, reason)
                    });
                    sources.fail(msg!("library-bad-game", number = number.to_string(), reason));
                }
                sources.show(tr!("command-games", count = good));
                Ok(())
            };
            block_in_place(|| tabiya_library::import(&shelf, reader, 0, threads, report))?;
            if read == 0 {
                sources.fail(msg!("command-no-games"));
            }
        }
        let (games, known) = (msg!("command-games", count = added), good - added);
        Ok(sources.finish(|errors| tr!("library-added", games, name, known, errors)))
    }
}

impl Explore {
    async fn run(self, store: &Store) -> Result<()> {
        let variant = if self.chess960 { Variant::Chess960 } else { Variant::Standard };
        let position = self
            .fen
            .as_deref()
            .map_or(Ok(Position::start()), |fen| Position::from_fen(fen, variant))?;
        let collections = collections(store, self.collection.as_deref()).await?;
        let tally = if collections.is_empty() {
            ensure!(self.player.is_none(), tr!("api-explorer-no-filters"));
            Book::Masters.explore(&position)
        } else {
            let color = Color::ALL
                .into_iter()
                .find(|color| self.color.as_deref() == Some(color.name().to_lowercase().as_str()));
            let filter = Filter {
                player: self.player.as_deref().map(Name::new),
                color,
                ..Filter::default()
            };
            let shelves = Vec::from_iter(collections.iter().map(|it| store.shelf(it.id, None)));
            let shelves =
                Vec::from_iter(shelves.iter().map(|shelf| (shelf as &dyn Shelf, filter.clone())));
            block_in_place(|| tabiya_library::explore(&shelves, &position, Order::Strongest))?
        };
        let text = if self.json { as_json(&position, &tally) } else { as_table(&position, &tally) };
        Ok(writeln!(output::stdout(), "{text}")?)
    }
}

fn as_json(position: &Position, tally: &Tally) -> String {
    let moves = Vec::from_iter(tally.moves.iter().map(|it| {
        let (uci, san, Counts { white, draws, black, .. }) = (position.uci(it.mv), position.san(it.mv), it.counts);
        let (uci, san, rating) = (uci.to_string(), san.to_string(), it.counts.rating().unwrap_or(0));
        json!({ "uci": uci, "san": san, "white": white, "draws": draws, "black": black, "averageRating": rating })
    }));
    let Counts { white, draws, black, .. } = tally.total;
    json!({ "white": white, "draws": draws, "black": black, "moves": moves }).to_string()
}

fn as_table(position: &Position, tally: &Tally) -> String {
    let row = |name: String, counts: Counts| {
        let percent = |count: u32| 100.0 * f64::from(count) / f64::from(counts.games().max(1));
        let [white, draws, black] = [counts.white, counts.draws, counts.black].map(percent);
        format!("\n{name:<8}{:>10}{white:>7.0}%{draws:>7.0}%{black:>7.0}%", counts.games())
    };
    let moves = tally.moves.iter().map(|it| row(language::show(position.san(it.mv)), it.counts));
    let heading = format!(
        "{:<8}{:>10}{:>8}{:>8}{:>8}",
        tr!("library-move"),
        tr!("library-games"),
        "1-0",
        "½-½",
        "0-1"
    );
    heading + &String::from_iter(moves) + &row(tr!("library-all"), tally.total)
}
