//! From a FEN or PGN text to the board's tree.

use tabiya_pgn::{Game, Line, Notes, Reader};
use tabiya_rules::{File, Position, Variant};

use super::MOST_PLIES;
use super::line::PASS;
use crate::files::sentence;
use crate::protocol::{self, Imported, ListedGame, PositionView, Study, StudyNode};

const MOST_LISTED: usize = 5000;
const LISTED_TAGS: [&str; 5] = ["White", "Black", "Event", "Date", "Result"];
const NOTHING_FOUND: &str = "That text holds neither a FEN nor a game in PGN.";

pub(super) fn import(text: &str, chosen: Option<usize>) -> Imported {
    if looks_like_fen(text) {
        return open(game_from_fen(text));
    }
    let mut games = Reader::new(text.as_bytes()).map(|game| game.map_err(sentence));
    if let Some(index) = chosen {
        return open(games.nth(index).unwrap_or_else(|| Err("The file has no such game.".into())));
    }
    let Some(first) = games.next() else { return Imported::Failed(NOTHING_FOUND.to_owned()) };
    let Some(second) = games.next() else { return open(first) };
    let mut games = [first, second].into_iter().chain(games);
    let listed = games.by_ref().take(MOST_LISTED).map(listed).collect();
    Imported::Listed(listed, games.next().is_some())
}

/// PGN that starts with a letter or a digit has a slash in its first word only in `1/2-1/2`.
fn looks_like_fen(text: &str) -> bool {
    let word = text.trim_start_matches('\u{feff}').split_whitespace().next().unwrap_or_default();
    word.starts_with(char::is_alphanumeric) && word.matches('/').count() > 2
}

/// A FEN names no variant, and stale castling rights are common. So it is taken for Chess960 only
/// if it castles by file letters, or is the start of such a game.
fn game_from_fen(text: &str) -> Result<Game, String> {
    let read = |variant| Position::from_fen(text, variant).map_err(|error| error.to_string());
    let (standard, shuffled) = (read(Variant::Standard)?, read(Variant::Chess960)?);
    let rights = text.split_whitespace().nth(2).unwrap_or_default();
    let by_file = rights.to_lowercase().contains(|char| File::from_char(char).is_some());
    let at_start = (0..960).filter_map(Position::chess960).any(|it| it.board() == shuffled.board());
    let differs = shuffled.castling_rooks() != standard.castling_rooks();
    Ok(Line::new(if differs && (by_file || at_start) { shuffled } else { standard }).into())
}

fn fitting(game: Result<Game, String>) -> Result<Game, String> {
    fn size(line: &Line) -> usize {
        line.plies().iter().map(|ply| 1 + ply.variations().iter().map(size).sum::<usize>()).sum()
    }
    let game = game?;
    if size(game.main_line()) <= MOST_PLIES {
        Ok(game)
    } else {
        Err(format!("The board takes at most {MOST_PLIES} half-moves, variations included."))
    }
}

fn listed(game: Result<Game, String>) -> ListedGame {
    fitting(game).map_or_else(ListedGame::Failed, |game| {
        let known = |value: &&str| value.contains(|char| !"?.*".contains(char));
        let tag =
            |name: &str| Some((name.to_owned(), game.tags().get(name).filter(known)?.to_owned()));
        let moves = game.main_line().plies().len().div_ceil(2);
        ListedGame::Read(LISTED_TAGS.into_iter().filter_map(tag).collect(), moves)
    })
}

fn open(game: Result<Game, String>) -> Imported {
    fitting(game).map_or_else(Imported::Failed, |game| {
        let start = PositionView::of(game.start(), None);
        let mut nodes = vec![node(None, start, game.main_line().intro())];
        add_line(&mut nodes, 0, game.main_line());
        let tags = game.tags().iter().map(|(name, value)| (name.to_owned(), value.to_owned()));
        let shuffled = game.start().variant() == Variant::Chess960;
        let variant =
            if shuffled { protocol::Variant::Chess960 } else { protocol::Variant::Standard };
        Imported::Opened(Study { variant, tags: tags.collect(), nodes })
    })
}

/// Adds each move of `line` before the variations that replace it, and returns the last.
fn add_line(nodes: &mut Vec<StudyNode>, mut parent: usize, line: &Line) -> usize {
    for ((before, after), ply) in line.positions().zip(line.positions().skip(1)).zip(line.plies()) {
        let index = nodes.len();
        nodes.push(StudyNode {
            uci: ply.mv().map_or(PASS.to_owned(), |mv| before.uci(mv).to_string()),
            san: ply.mv().map_or("--".to_owned(), |mv| before.san(mv).to_string()),
            ..node(Some(parent), PositionView::of(&after, ply.mv()), ply.notes())
        });
        for variation in ply.variations().iter().filter(|it| !it.plies().is_empty()) {
            let first = nodes.len();
            let last = add_line(nodes, parent, variation);
            nodes[first].preface = variation.intro().text();
            let closing = [nodes[last].comment.as_str(), &variation.outro().text()].join(" ");
            nodes[last].comment = closing.trim().to_owned();
        }
        parent = index;
    }
    parent
}

fn node(parent: Option<usize>, position: PositionView, notes: &Notes) -> StudyNode {
    let glyphs = notes.glyphs().iter().map(|it| it.symbol().map_or(it.to_string(), str::to_owned));
    StudyNode {
        parent,
        uci: String::new(),
        san: String::new(),
        position,
        preface: String::new(),
        comment: notes.text(),
        commands: commands(notes),
        glyphs: glyphs.collect(),
    }
}

fn commands(notes: &Notes) -> String {
    let pieces = notes.comments().flat_map(|comment| comment.split_inclusive(']'));
    let commands = pieces.filter_map(|piece| piece.get(piece.rfind("[%")?..));
    commands.filter(|command| command.ends_with(']')).collect::<Vec<_>>().join(" ")
}
