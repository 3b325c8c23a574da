//! Games whose moves have another language's letters. They are made English before they are read.

use tabiya_message::{Message, msg};
use tabiya_rules::Letters;

use crate::Game;
use crate::read::report::{Error, ErrorKind};
use crate::read::split::RawGame;
use crate::read::syntax::{Comment, comment_at, word_end};

impl RawGame {
    /// An English game is read too, since PGN is English whatever its reader speaks.
    #[inline]
    pub(in crate::read) fn parse_in(&self, letters: Letters) -> Result<Game, Error> {
        let Some(own) = self.anglicised(letters) else {
            return self.parse(self).map_err(|error| self.name_language(error));
        };
        if letters.may_be_english()
            && let Ok(game) = self.parse(self)
        {
            return Ok(game);
        }
        own.parse(self).or_else(|error| self.parse(self).map_err(|_| self.name_language(error)))
    }

    /// Says in which languages the game could be read whole, if in any.
    #[cold]
    fn name_language(&self, error: Error) -> Error {
        if !matches!(error.kind(), ErrorKind::Syntax | ErrorKind::Move) {
            return error;
        }
        let fits =
            |letters: &Letters| self.anglicised(*letters).is_some_and(|it| it.parse(self).is_ok());
        let codes = Vec::from_iter(Letters::OTHERS.into_iter().filter(fits).map(Letters::language));
        if codes.is_empty() {
            return error;
        }
        let languages = Message::or(codes.iter().map(|&code| msg!("pgn-language", code)));
        let flags = Message::or(codes.iter().map(|code| format!("--lang {code}")));
        let advice = msg!("pgn-likely-language", languages, flags);
        error.followed_by(advice)
    }

    /// None if the moves have no letter of `letters`, or one that only English has. Every offset stays.
    fn anglicised(&self, letters: Letters) -> Option<RawGame> {
        if letters.language() == Letters::ENGLISH.language() {
            return None;
        }
        let (moves, mut text) = (&self.text[..self.outline.moves.end], self.text.clone());
        let mut at = self.outline.moves.start;
        while let Some(skipped) =
            moves[at..].find(|it: char| it.is_alphabetic() || "{;".contains(it))
        {
            at += skipped;
            if moves[at..].starts_with(['{', ';']) {
                let (Comment::Closed { end, .. } | Comment::Unclosed { end }) =
                    comment_at(moves, at).ok()?;
                at = end;
                continue;
            }
            let word = &moves[at..word_end(moves, at)];
            if word.contains(|it: char| it.is_ascii_digit()) {
                let english = letters.english_of_written(word)?;
                let padding = " ".repeat(word.len() - english.len());
                text.replace_range(at..at + word.len(), &(english + &padding));
            }
            at += word.len();
        }
        (text != self.text).then(|| RawGame {
            text,
            place: self.place,
            outline: self.outline.clone(),
        })
    }
}
