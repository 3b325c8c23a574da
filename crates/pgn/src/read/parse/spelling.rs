//! Moves that are not in standard notation. The rules read them as they read typed moves; a file
//! adds glyphs to take off, and the duty never to take another language's move for ours.

use tabiya_message::{Message, msg};
use tabiya_rules::{Move, Position, Refusal, Role, San};

use super::Warnings;
use crate::Glyph;
use crate::read::report::{ErrorKind, Fault};
use crate::read::syntax::{Notation, is_dash};
use crate::words::excerpt;

/// A word of move text, taken apart.
pub(super) struct Word<'a> {
    written: &'a str,
    at: usize,
    /// The move with its check mark. It is empty if the word has only signs.
    pub mv: String,
    pub glyphs: Vec<Glyph>,
}

impl<'a> Word<'a> {
    pub fn split(written: &'a str, at: usize) -> Result<Word<'a>, Fault> {
        let mut word = Word { written, at, mv: String::new(), glyphs: Vec::new() };
        let text: String = written.chars().map(plain).collect();
        let (mv, mut signs) = text.split_at(move_length(&text));
        if !["ep", "e.p"].iter().any(|mark| mark.eq_ignore_ascii_case(mv)) {
            word.mv.push_str(mv);
        }
        while let Some(first) = signs.chars().next() {
            let ends = signs.char_indices().map(|(at, char)| at + char.len_utf8()).take(3);
            let glyph =
                ends.filter_map(|end| Some((Glyph::from_symbol(&signs[..end])?, end))).last();
            match (glyph, first) {
                (Some((glyph, _)), _) => word.glyphs.push(glyph),
                (None, '+' | '#' | '†' | '‡') if !word.mv.is_empty() => word.mv.push(first),
                (None, '+' | '#' | '.' | '…') => {}
                (None, _) => return Err(word.not_a_move()),
            }
            signs = &signs[glyph.map_or(first.len_utf8(), |(_, end)| end)..];
        }
        Ok(word)
    }

    pub fn resolve(&self, position: &Position, warnings: &mut Warnings) -> Result<Move, Fault> {
        if let Some(notation) = self.other_notation(position) {
            let message = notation.message(&excerpt(self.written));
            return Err(Fault::new(ErrorKind::Syntax, self.at, message));
        }
        let about = |remark: Message| {
            let number = format!("{}{}", position.move_number(), position.turn().pick(".", "..."));
            msg!("pgn-about-move", number, written = excerpt(self.written), remark)
        };
        // As a figurine, the letter cannot be taken for the b-file.
        let names_bishop =
            self.mv.starts_with('B') && San::from_ascii(self.mv.as_bytes()).is_some();
        let text = match self.short_captures(position).as_deref() {
            None if names_bishop => self.mv.replacen('B', "♗", 1),
            None => self.mv.clone(),
            Some([only]) => only.clone(),
            Some(captures) => {
                let reason = match captures {
                    [] => msg!("pgn-no-pawn-captures"),
                    _ => msg!("pgn-several-pawns-capture"),
                };
                return Err(Fault::new(ErrorKind::Move, self.at, about(reason)));
            }
        };
        let (mv, false_mark) = match position.read_recorded_move(&text) {
            Ok(reading) => reading,
            Err(Refusal::NotAMove(_)) => return Err(self.not_a_move()),
            Err(refusal) => {
                return Err(Fault::new(ErrorKind::Move, self.at, about(refusal.message())));
            }
        };
        let moves_bishop = position.board().role_at(mv.from()) == Some(Role::Bishop);
        let could_be_pawn = self.mv.starts_with("bxa") || self.mv.starts_with("bxc");
        if let Some(mark) = false_mark {
            warnings.add(self.at, || about(msg!("pgn-false-mark", mark)));
        } else if moves_bishop && could_be_pawn {
            warnings.add(self.at, || about(msg!("pgn-bishop-for-pawn")));
        }
        Ok(mv)
    }

    /// Old books give a pawn's capture by its files alone, as `dc` or `exd`. These are the legal ones, with their ranks.
    fn short_captures(&self, position: &Position) -> Option<Vec<String>> {
        let (from, to, marks) = match *self.mv.as_bytes() {
            [from, b'x' | b':', to, ref marks @ ..] | [from, to, ref marks @ ..] => {
                (from, to, marks)
            }
            _ => return None,
        };
        let is_short = [from, to].iter().all(|file| matches!(file, b'a'..=b'h'))
            && from.abs_diff(to) == 1
            && marks.iter().all(|mark| b"=QRBN+#".contains(mark));
        let marks = str::from_utf8(marks).ok().filter(|_| is_short)?;
        let is_by_pawn = |text: &String| {
            let origin = position.read_recorded_move(text).map(|(mv, _)| mv.from());
            origin.is_ok_and(|origin| position.board().role_at(origin) == Some(Role::Pawn))
        };
        let whole = (1..=8).map(|rank| format!("{}x{}{rank}{marks}", from as char, to as char));
        Some(whole.filter(is_by_pawn).collect())
    }

    fn other_notation(&self, position: &Position) -> Option<Notation> {
        // `P` is a pawn in English and a knight in Dutch, which matters if a knight fits.
        let as_knight = self.mv.strip_prefix('P').map(|rest| format!("N{rest}"));
        if as_knight.is_some_and(|text| position.read_recorded_move(&text).is_ok()) {
            return Some(Notation::Foreign('P'));
        }
        Notation::of(&self.mv)
    }

    fn not_a_move(&self) -> Fault {
        let message = match self.written {
            stray if stray.starts_with('}') => msg!("pgn-stray-brace"),
            other => msg!("pgn-not-a-move", text = excerpt(other)),
        };
        Fault::new(ErrorKind::Syntax, self.at, message)
    }
}

/// Typographic dashes, and the Cyrillic letter in a Russian `O-O`.
fn plain(char: char) -> char {
    match char {
        'О' => 'O',
        _ if is_dash(char) => '-',
        _ => char,
    }
}

/// How much of `word` is the move, and not signs after it.
fn move_length(word: &str) -> usize {
    if Glyph::from_symbol(word).is_some() {
        return 0;
    }
    if word.starts_with("--") {
        return 2;
    }
    let is_sign =
        |char: char| !(char.is_ascii_alphanumeric() || matches!(char, '♔'..='♟' | ')' | '@'));
    let bare = word.trim_end_matches(is_sign);
    // Letters for a diagram or a novelty may be joined on, but not where they would be a promotion.
    let unlettered = ["D", "TN", "N"].iter().find_map(|letters| bare.strip_suffix(letters));
    let is_whole_move = |mv: &&str| {
        let may_promote = mv.starts_with(char::is_lowercase) && mv.ends_with(['1', '8']);
        !may_promote && San::from_ascii(mv.as_bytes()).is_some()
    };
    unlettered.map(|mv| mv.trim_end_matches(is_sign)).filter(is_whole_move).unwrap_or(bare).len()
}
