//! Reads and replays a file of games beside pgn-reader with shakmaty.
//!
//! `cargo bench -p tabiya-pgn --bench read -- FILE.pgn[.zst]`
//!
//! The file is unpacked into memory first, so that the readers are compared and not the disk.
//! The peer does the least that replaying allows: it looks at the FEN and Variant tags, skips
//! variations and keeps nothing. Tabiya builds every game in full.

use std::convert::Infallible;
use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};
use tabiya_pgn::Reader;

const ROUNDS: usize = 9;

/// The games that were read without fault, and their half-moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Count {
    games: usize,
    plies: usize,
}

impl Count {
    fn add(&mut self, plies: Option<usize>) {
        self.games += usize::from(plies.is_some());
        self.plies += plies.unwrap_or(0);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(path) = std::env::args().skip(1).find(|arg| !arg.starts_with("--")) else {
        eprintln!("usage: cargo bench -p tabiya-pgn --bench read -- /path/to/FILE.pgn[.zst]");
        return Ok(());
    };
    let bytes = std::fs::read(&path)?;
    let text = if path.ends_with(".zst") { zstd::decode_all(bytes.as_slice())? } else { bytes };

    let contenders: [(&str, &dyn Fn() -> Count); 3] = [
        ("pgn-reader + shakmaty", &|| peer(&text)),
        ("tabiya, 1 thread", &|| tabiya(&text, NonZeroUsize::MIN)),
        ("tabiya, 2 threads", &|| tabiya(&text, NonZeroUsize::MIN.saturating_add(1))),
    ];
    let expected = peer(&text);
    let mut rounds = [[Duration::ZERO; 3]; ROUNDS];
    // Taking turns spreads any other load on the machine over all of them.
    for times in &mut rounds {
        for ((name, run), time) in contenders.iter().zip(times) {
            let start = Instant::now();
            assert_eq!(run(), expected, "{name} read other games than the peer");
            *time = start.elapsed();
        }
    }

    println!("{} games, {} half-moves; medians of {ROUNDS} rounds", expected.games, expected.plies);
    let spread = |of: &dyn Fn([Duration; 3]) -> f64| {
        let mut values = rounds.map(of);
        values.sort_by(f64::total_cmp);
        (values[0], values[ROUNDS / 2], values[ROUNDS - 1])
    };
    for (place, (name, _)) in contenders.iter().enumerate() {
        let (_, speed, _) = spread(&|times| expected.games as f64 / times[place].as_secs_f64());
        println!("{name:<22} {speed:>9.0} games a second");
    }
    for (place, what) in ["1 thread against the peer", "2 threads against 1"].iter().enumerate() {
        let (least, median, most) =
            spread(&|times| times[place].div_duration_f64(times[place + 1]));
        println!("{what}: {median:.2} times ({least:.2} to {most:.2})");
    }
    Ok(())
}

fn tabiya(text: &[u8], threads: NonZeroUsize) -> Count {
    let mut count = Count::default();
    let Ok(()) = Reader::new(text).map_in_order(
        threads,
        |game| game.ok().map(|game| game.main_line().plies().len()),
        |plies| {
            count.add(plies);
            Ok::<(), Infallible>(())
        },
    );
    count
}

fn peer(text: &[u8]) -> Count {
    let (mut reader, mut count) = (pgn_reader::Reader::new(text), Count::default());
    while let Ok(Some(plies)) = reader.read_game(&mut Replay) {
        count.add(plies);
    }
    count
}

struct Replay;

impl Visitor for Replay {
    type Tags = (Option<Fen>, CastlingMode);
    type Movetext = (Chess, usize);
    type Output = Option<usize>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        ControlFlow::Continue((None, CastlingMode::Standard))
    }

    fn tag(
        &mut self,
        tags: &mut Self::Tags,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<Self::Output> {
        match (name, value.as_bytes()) {
            (b"FEN", fen) => tags.0 = Fen::from_ascii(fen).ok(),
            (b"Variant", b"Chess960") => tags.1 = CastlingMode::Chess960,
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(
        &mut self,
        (fen, mode): Self::Tags,
    ) -> ControlFlow<Self::Output, Self::Movetext> {
        match fen.map_or(Ok(Chess::default()), |fen| fen.into_position(mode).map_err(drop)) {
            Ok(start) => ControlFlow::Continue((start, 0)),
            Err(()) => ControlFlow::Break(None),
        }
    }

    fn san(
        &mut self,
        (position, plies): &mut Self::Movetext,
        san: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let Ok(mv) = san.san.to_move(position) else { return ControlFlow::Break(None) };
        position.play_unchecked(mv);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> Self::Output {
        Some(plies)
    }
}
