//! Files with a position on each line: EPD, or plain FEN.

use tabiya_rules::{FenError, Position, Variant};
use thiserror::Error;

/// A position, and what its line says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epd {
    pub position: Position,
    /// Each opcode followed by its operands.
    operations: Vec<Vec<String>>,
}

/// Why a line gives no position.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum EpdError {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("The line ends before the board, the side to move, castling and en passant are given.")]
    TooShort,
    #[error("A quotation mark is never closed.")]
    OpenQuote,
}

/// The lines that are not blank, comments or Markdown's code fences, each with its number from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Joined files have byte-order marks in the middle, and DOS ended files with Ctrl-Z.
    let is_padding = |char: char| char.is_whitespace() || matches!(char, '\u{feff}' | '\u{1a}');
    (1..)
        .zip(text.lines().map(move |line| line.trim_matches(is_padding)))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(['#', ';', '%', '`']))
}

impl Epd {
    /// Reads four fields of a FEN, its move counters if they follow, and then any operations.
    pub fn parse(line: &str, variant: Variant) -> Result<Epd, EpdError> {
        let mut operations = split_operations(line)?;
        let first = &mut operations[0];
        let is_number = |word: &&String| word.bytes().all(|byte| byte.is_ascii_digit());
        let field_count = 4 + first.iter().skip(4).take(2).take_while(is_number).count();
        if first.len() < field_count {
            // A fault in what is there says more than its shortness does.
            Position::from_fen(&first.join(" "), variant)?;
            return Err(EpdError::TooShort);
        }
        let mut fields: Vec<String> = first.drain(..field_count).collect();
        for (index, opcode, default) in [(4, "hmvc", "0"), (5, "fmvn", "1")] {
            if fields.len() == index {
                let given = operands(&operations, opcode).and_then(<[String]>::first);
                fields.push(given.map_or(default, String::as_str).to_owned());
            }
        }
        Ok(Epd { position: Position::from_fen(&fields.join(" "), variant)?, operations })
    }

    /// The words after `opcode`, if the line has it.
    pub fn operands(&self, opcode: &str) -> Option<&[String]> {
        operands(&self.operations, opcode)
    }
}

fn operands<'a>(operations: &'a [Vec<String>], opcode: &str) -> Option<&'a [String]> {
    let mut split = operations.iter().filter_map(|operation| operation.split_first());
    split.find(|(name, _)| *name == opcode).map(|(_, operands)| operands)
}

/// Cuts at semicolons and then at spaces, but not inside quotes. There is always a first part.
fn split_operations(line: &str) -> Result<Vec<Vec<String>>, EpdError> {
    let (mut operations, mut words) = (Vec::new(), Vec::new());
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix(';') {
            operations.push(std::mem::take(&mut words));
            rest = after.trim_start();
            continue;
        }
        let (word, after) = match rest.strip_prefix(['"', '“', '„']) {
            Some(quoted) if rest.starts_with('"') => {
                quoted.split_once('"').ok_or(EpdError::OpenQuote)?
            }
            Some(quoted) => quoted.split_once(['”', '“', '"']).ok_or(EpdError::OpenQuote)?,
            None => {
                let end = rest.find(|char: char| char == ';' || char.is_whitespace());
                rest.split_at(end.unwrap_or(rest.len()))
            }
        };
        words.push(word.to_owned());
        rest = after.trim_start();
    }
    operations.push(words);
    Ok(operations)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KINGS: &str = "4k3/8/8/8/8/8/4P3/4K3 w - -";

    fn parse(rest: &str) -> Result<Epd, EpdError> {
        Epd::parse(&format!("{KINGS}{rest}"), Variant::Standard)
    }

    #[test]
    fn counters_come_from_fields_or_operations() {
        for (rest, counters) in
            [("", "0 1"), (";", "0 1"), (" 7 30 bm e4", "7 30"), (" fmvn 30; hmvc 7;", "7 30")]
        {
            assert_eq!(parse(rest).unwrap().position.fen(), format!("{KINGS} {counters}"));
        }
    }

    #[test]
    fn quotes_protect_spaces_and_semicolons() {
        let epd = parse(r#" bm e4  e3;id "one; am two""#).unwrap();
        assert_eq!(epd.operands("bm").unwrap(), ["e4", "e3"]);
        assert_eq!(epd.operands("id").unwrap(), ["one; am two"]);
        assert_eq!(epd.operands("am"), None);
        assert_eq!(parse(" id “one; two”;").unwrap().operands("id").unwrap(), ["one; two"]);
    }

    #[test]
    fn a_line_that_is_cut_short_is_refused() {
        assert_eq!(parse(r#" id "one"#), Err(EpdError::OpenQuote));
        assert_eq!(Epd::parse(&KINGS[..23], Variant::Standard), Err(EpdError::TooShort));
    }

    #[test]
    fn lines_keep_their_numbers_past_blanks_and_comments() {
        let found: Vec<_> = lines("a\r\n\r\n# note\nb\nc\n\u{feff}d\n```\n\u{1a}").collect();
        assert_eq!(found, [(1, "a"), (4, "b"), (5, "c"), (6, "d")]);
    }
}
