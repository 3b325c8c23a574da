//! Mines games under quotas, since most of what people overlook is a mate in one or a loose piece.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;

use tabiya_coach::puzzles::{Miner, Puzzle};
use tabiya_pgn::Reader;
use tabiya_rules::{Position, Record, Role};

use crate::Result;

const NODES: u64 = 24_000;
/// The most that a common kind may have of each hundred puzzles.
const SHARES: [(&str, usize); 3] = [("pawnEndgame", 3), ("mateIn1", 13), ("oneMove", 13)];
/// Themes that are looked for by the board alone, and how many of each are enough.
const RARE: [(&str, usize); 5] = [
    ("underPromotion", 80),
    ("smotheredMate", 60),
    ("doubleCheck", 60),
    ("enPassant", 30),
    ("castling", 15),
];
/// With a greater lead in points, hardly any move is the only good one.
const MOST_LEAD: i32 = 7;

/// What a file has been given so far. Each row has its game's number, so a run can be taken up again.
#[derive(Default)]
struct Haul {
    starts: HashSet<u64>,
    counts: HashMap<&'static str, usize>,
    games: usize,
}

impl Haul {
    fn read(path: &str) -> Result<Haul> {
        let mut haul = Haul::default();
        for row in fs::read_to_string(path)?.lines().skip(1) {
            let [game, fen, moves] = row.split(',').collect::<Vec<_>>()[..] else {
                return Err(format!("{path} has a broken row: {row}").into());
            };
            haul.games = game.parse()?;
            haul.add(&Puzzle::parse(fen, moves).map_err(|fault| format!("{fault:?}"))?);
        }
        Ok(haul)
    }

    fn add(&mut self, puzzle: &Puzzle) {
        self.starts.insert(puzzle.start().key());
        let themes = puzzle.themes();
        let rare = RARE.into_iter().filter(|(theme, _)| themes.contains(theme));
        for (theme, _) in rare.chain(share(&themes)) {
            *self.counts.entry(theme).or_default() += 1;
        }
    }

    fn count(&self, theme: &str) -> usize {
        self.counts.get(theme).copied().unwrap_or(0)
    }

    fn is_new(&self, puzzle: &Puzzle) -> bool {
        !self.starts.contains(&puzzle.start().key())
    }

    fn common(&self, miner: &mut Miner, game: &Record) -> Vec<Puzzle> {
        let has_room = |(theme, share)| 100 * self.count(theme) <= share * self.starts.len();
        miner.puzzles_of(game, |it| self.is_new(it) && share(&it.themes()).is_none_or(has_room))
    }

    /// A glance misses what is deep, so these are found by the board alone and given a longer trial.
    fn rare(&self, miner: &mut Miner, game: &Record) -> Vec<Puzzle> {
        let lacking = RARE.into_iter().filter(|&(theme, enough)| self.count(theme) < enough);
        let lacking: Vec<_> = lacking.map(|(theme, _)| theme).collect();
        let positions = Vec::from_iter(game.positions());
        let shows = |position| rare_moves(position).any(|theme| lacking.contains(&theme));
        let shown: Vec<bool> = positions.iter().map(shows).collect();
        // The rare move is the solver's first or second.
        let is_near = |ply: usize| [1, 3].iter().any(|later| shown.get(ply + later) == Some(&true));
        let plies =
            (0..shown.len()).filter(|&ply| is_near(ply) || is_combination(&positions[ply..]));
        let is_wanted = |it: &Puzzle| {
            let is_prized = |theme: &&str| lacking.contains(theme) || *theme == "sacrifice";
            self.is_new(it) && (it.length() > 2 || it.themes().iter().any(is_prized))
        };
        miner.puzzles_at(game, plies, is_wanted)
    }
}

/// The quota that a puzzle falls under.
fn share(themes: &[&str]) -> Option<(&'static str, usize)> {
    SHARES.into_iter().find(|(theme, _)| themes.contains(theme))
}

/// Whether the answer to the first move gave up material, and mated or won more within three moves.
fn is_combination(positions: &[Position]) -> bool {
    let [before, start, _, accepted, later @ ..] = positions else { return false };
    let solver = start.turn();
    let lead = |it: &Position| it.board().points(solver) - it.board().points(!solver);
    let pays = |it: &Position| match it.turn() == solver {
        true => lead(it) >= lead(before).max(lead(start)) + 2,
        false => it.is_checkmate(),
    };
    lead(start) <= 3 && lead(accepted) <= lead(start) - 2 && later.iter().take(6).any(pays)
}

/// The rare themes that one of the legal moves could stand for.
fn rare_moves(position: &Position) -> impl Iterator<Item = &'static str> {
    let (board, us) = (position.board(), position.turn());
    let is_close = board.points(us) - board.points(!us) <= MOST_LEAD;
    position.legal_moves().into_iter().filter(move |_| is_close).filter_map(move |mv| {
        let after = position.after_unchecked(mv);
        let is_shut_in = || {
            let around = tabiya_rules::attacks::king(after.king(!us));
            (around & !after.board().by_color(!us)).is_empty()
        };
        match mv.promotion() {
            Some(Role::Queen) if after.is_stalemate() => Some("underPromotion"),
            _ if !after.is_check() => None,
            Some(Role::Knight) => Some("underPromotion"),
            _ if mv.is_en_passant() => Some("enPassant"),
            _ if mv.castling_side().is_some() => Some("castling"),
            _ if after.checkers().several() => Some("doubleCheck"),
            _ if is_shut_in() && after.is_checkmate() => Some("smotheredMate"),
            _ => None,
        }
    })
}

/// Adds to the file `out` until it has `enough` common puzzles or, without that, the rare ones.
pub fn run(out: &str, enough: Option<usize>, paths: &[String]) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(out)?;
    if file.metadata()?.len() == 0 {
        writeln!(file, "Game,FEN,Moves")?;
    }
    let (mut haul, mut miner) = (Haul::read(out)?, Miner::new(NODES, 1));
    let files: Vec<File> = paths.iter().map(File::open).collect::<std::io::Result<_>>()?;
    for (number, game) in (1..).zip(files.into_iter().flat_map(Reader::new)).skip(haul.games) {
        let record = game?.record()?;
        let found = match enough {
            Some(enough) if haul.starts.len() >= enough => break,
            Some(_) => haul.common(&mut miner, &record),
            None => haul.rare(&mut miner, &record),
        };
        let row = |it: &Puzzle| format!("{number},{},{}\n", it.before().fen(), it.moves_text());
        file.write_all(found.iter().map(row).collect::<String>().as_bytes())?;
        found.iter().for_each(|puzzle| haul.add(puzzle));
    }
    eprintln!("{} puzzles: {:?}", haul.starts.len(), haul.counts);
    Ok(())
}
