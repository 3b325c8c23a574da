//! Moves typed with another language's letters, which may also spell an English move.

use crate::{Letters, Move, Position, Reading, Refusal, Role, SanMove};

impl Position {
    /// As [`Position::read_move`], with the pieces named in `letters`. English letters are read too,
    /// where they mean nothing else. A text with two legal readings is refused as ambiguous.
    pub fn read_move_in(&self, text: &str, letters: Letters) -> Result<Move, Refusal> {
        let english = self.read_move(text);
        let Some(own) = letters.anglicise(text).filter(|_| letters.language() != "en") else {
            return english;
        };
        let has_one_meaning = if own.clashes { !own.may_be_english } else { own.names_piece };
        match (self.read_move(&own.text), english) {
            (Err(Refusal::NotAMove(_)), english) => english,
            (mv, _) if has_one_meaning => mv,
            (Ok(mv), Ok(other)) if mv != other => {
                let is_exact =
                    self.san(other).mv.to_string() == text.trim().trim_end_matches(['+', '#']);
                if is_exact && !own.clashes {
                    return Ok(other);
                }
                Err(Refusal::Ambiguous(vec![self.spelled_out(mv), self.spelled_out(other)]))
            }
            (Ok(mv), _) => Ok(mv),
            // Whoever moves a king into check must hear so, and not see a rook move.
            (Err(refusal), Ok(_)) if own.clashes && refusal.nearness() > 1 => Err(refusal),
            (Err(refusal), Err(other)) => {
                let is_nearer = refusal.nearness() + u8::from(own.clashes) > other.nearness();
                Err(if is_nearer || matches!(other, Refusal::NotAMove(_)) {
                    refusal
                } else {
                    other
                })
            }
            (Err(_), english) => english,
        }
    }

    /// With the square that a piece comes from, so that its letter can mean no other.
    fn spelled_out(&self, mv: Move) -> Reading {
        let mut reading = self.reading(mv);
        if let SanMove::Piece { role, file, rank, .. } = &mut reading.san.mv
            && *role != Role::Pawn
        {
            (*file, *rank) = (Some(mv.from().file()), Some(mv.from().rank()));
        }
        reading
    }
}
