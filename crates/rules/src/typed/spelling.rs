//! What a person's text could mean, apart from any position.

use crate::{Bitboard, CastlingSide, CheckMark, File, Rank, Role, Square};

/// A typed move, taken apart.
pub(super) struct Spelling {
    /// The move itself, without spaces, move number or anything after it.
    pub core: String,
    /// Only a leading `b` gives two, as it is a file and a piece. The likelier one is first.
    pub meanings: Vec<Meaning>,
    pub marks: Marks,
}

/// What the text asserts about the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub capture: bool,
    pub en_passant: bool,
    pub check: Option<CheckMark>,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Castle(CastlingSide),
    Go(Route),
}

/// As much of a move as the text tells.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// `None` when only squares are given, as in `g1f3`.
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Route {
    /// The origin, if it is given in full.
    pub fn from(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    /// The squares on which the piece may stand.
    pub fn origins(self, captures: bool) -> Bitboard {
        let target_file = Bitboard::file(self.to.file());
        let files = match (self.file, self.role) {
            (Some(file), _) => Bitboard::file(file),
            (None, Some(Role::Pawn)) if captures => target_file.west() | target_file.east(),
            (None, Some(Role::Pawn)) => target_file,
            (None, _) => Bitboard::FULL,
        };
        files & self.rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

impl Spelling {
    pub fn of(text: &str) -> Option<Spelling> {
        let text: String = text.chars().filter_map(plain).collect();
        let mut marks = Marks::default();
        let core = strip_marks(strip_move_number(&text), &mut marks);
        let meanings = match castling(core) {
            Some(side) => vec![Meaning::Castle(side)],
            None => routes(core, &mut marks)?.into_iter().map(Meaning::Go).collect(),
        };
        (!meanings.is_empty()).then(|| Spelling { core: core.into(), meanings, marks })
    }
}

/// Undoes what books, word processors and other keyboards do to notation.
fn plain(char: char) -> Option<char> {
    Some(match char {
        '\u{200b}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}' => return None,
        _ if char.is_whitespace() => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        'X' | '×' | ':' | 'х' => 'x',
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        '١'..='٨' => char::from_digit(char as u32 - '٠' as u32, 10)?,
        '†' => '+',
        '‡' => '#',
        '…' => '.',
        '‼' | '⁇' | '⁈' | '⁉' => '!',
        _ => char,
    })
}

fn strip_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|char: char| char.is_ascii_digit());
    if after_digits.starts_with('.') { after_digits.trim_start_matches('.') } else { text }
}

/// Marks follow the move in any order. Two plus signs have meant both double check and mate, so they
/// assert only check.
fn strip_marks<'a>(mut text: &'a str, marks: &mut Marks) -> &'a str {
    loop {
        text = text.trim_end_matches(['!', '?']);
        text = if let Some(rest) = text.strip_suffix('#') {
            marks.check = Some(CheckMark::Mate);
            rest
        } else if let Some(rest) = text.strip_suffix('+') {
            marks.check.get_or_insert(CheckMark::Check);
            rest
        } else if let Some(rest) = strip_en_passant(text) {
            marks.en_passant = true;
            rest
        } else {
            return text;
        };
    }
}

fn strip_en_passant(text: &str) -> Option<&str> {
    ["e.p.", "e.p", "ep.", "ep", "(e.p.)", "(ep)"].into_iter().find_map(|suffix| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some(rest)
    })
}

fn castling(core: &str) -> Option<CastlingSide> {
    match core.replace(['0', 'o'], "O").as_str() {
        "O-O" | "OO" => Some(CastlingSide::King),
        "O-O-O" | "OOO" => Some(CastlingSide::Queen),
        _ => None,
    }
}

/// `[PIECE][FILE][RANK][x or -]TARGET[PROMOTION]`
fn routes(core: &str, marks: &mut Marks) -> Option<Vec<Route>> {
    let chars: Vec<char> = core.chars().collect();
    let (chars, promotion) = match *chars {
        [ref rest @ .., '=', '(', letter, ')']
        | [ref rest @ .., '(', letter, ')']
        | [ref rest @ .., '=' | '/', letter] => (rest, Some(role(letter)?)),
        [ref rest @ .., letter] if role(letter).is_some() => (rest, role(letter)),
        ref all => (all, None),
    };
    let (origin, &[to_file, to_rank]) = chars.split_last_chunk()?;
    let to = Square::new(file(to_file)?, Rank::from_char(to_rank)?);
    marks.capture = origin.ends_with(&['x']);
    let origin = match origin {
        [rest @ .., 'x'] => rest,
        [rest @ .., '-'] if !rest.is_empty() => rest,
        _ => origin,
    };

    let route = |role, origin| {
        let (file, rank) = coordinates(origin)?;
        Some(Route { role, file, rank, to, promotion })
    };
    let with_piece =
        origin.split_first().and_then(|(&letter, rest)| route(Some(role(letter)?), rest));
    let without_piece = route(None, origin).and_then(|route| match (route.file, route.rank) {
        (Some(_), Some(_)) => Some(route),
        (None, Some(_)) => None,
        // A bishop that cannot go to b4 must not send the pawn there.
        (Some(File::B), None) if to.file() == File::B => None,
        (_, None) => Some(Route { role: Some(Role::Pawn), ..route }),
    });
    let likelier_first = match origin {
        ['B'] => [with_piece, without_piece],
        _ => [without_piece, with_piece],
    };
    Some(likelier_first.into_iter().flatten().collect())
}

fn coordinates(origin: &[char]) -> Option<(Option<File>, Option<Rank>)> {
    match *origin {
        [] => Some((None, None)),
        [rank @ '1'..='8'] => Some((None, Rank::from_char(rank))),
        [letter] => Some((Some(file(letter)?), None)),
        [letter, rank] => Some((Some(file(letter)?), Some(Rank::from_char(rank)?))),
        _ => None,
    }
}

fn file(letter: char) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase())
}

/// A piece letter in either case, or a figurine of either colour.
fn role(letter: char) -> Option<Role> {
    let figurine = "♙♘♗♖♕♔♟♞♝♜♛♚".chars().position(|figurine| figurine == letter);
    figurine.map(|index| Role::ALL[index % Role::ALL.len()]).or(Role::from_letter(letter))
}
