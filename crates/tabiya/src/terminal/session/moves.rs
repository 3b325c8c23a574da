//! Typed moves: playing them in turn, refusing them, and listing the legal ones.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Bitboard, Move, PieceAt, Position, Refusal, Square};

use super::{Marks, Session};
use crate::language::{read_move, show, word};
use crate::terminal::table::{Action, Phase, Tone};

impl Session {
    /// The moves that wait for their turn.
    pub fn queued(&self) -> impl ExactSizeIterator<Item = &str> {
        self.queued.iter().map(String::as_str)
    }

    pub fn clear_queue(&mut self) {
        self.queued.clear();
    }

    /// Where the piece on `from` can go now.
    pub fn targets(&self, from: Square) -> Bitboard {
        moves_from(self.table.game().position(), Some(from)).into_iter().map(target).collect()
    }

    pub(super) fn queue_moves(&mut self, line: &str) {
        self.queued.extend(split_moves(line));
    }

    /// Plays or refuses the next queued move, if its turn has come.
    pub(super) fn play_queued(&mut self) -> bool {
        let position = *self.table.game().position();
        let phase = self.table.phase();
        let must_wait = match phase {
            Phase::Playing => !self.table.controls(position.turn()) || self.table.is_busy(),
            Phase::Waiting(_) => true,
            Phase::Paused | Phase::Over(_) => false,
        };
        let Some(text) = self.queued.pop_front_if(|_| !must_wait) else { return false };
        self.viewing = None;
        let was_played = match (phase, read_move(&position, &text)) {
            (Phase::Over(ending), _) => {
                self.say(Tone::Refusal, format!("{} {}", tr!("game-over"), ending.sentence));
                false
            }
            (_, Ok(mv)) => self.act(Action::Play(mv)),
            (_, Err(refusal)) => {
                self.marks.blamed = refusal.squares();
                let tip =
                    matches!(refusal, Refusal::NotAMove(_)).then(|| msg!("terminal-help-tip"));
                let sentences = Message::sentences([refusal.message()].into_iter().chain(tip));
                self.say(Tone::Refusal, word(&sentences));
                false
            }
        };
        if !was_played {
            // What was to follow was meant for another position.
            self.queued.clear();
        }
        true
    }

    pub(super) fn list_moves(&mut self, from: Option<Square>) {
        let position = self.shown_position();
        let moves = moves_from(&position, from);
        let mut names: Vec<String> = moves.iter().map(|&mv| show(position.san(mv))).collect();
        names.sort();
        let (turn, names) = (position.turn(), names.join(" "));
        let text = match from.map(|from| (from, position.board().piece_at(from))) {
            None if moves.is_empty() => tr!("terminal-no-moves", turn),
            None => tr!("terminal-moves", turn, moves = names),
            Some((square, None)) => tr!("terminal-empty-square", square),
            Some((square, Some(found))) => {
                let (piece, owner) = (PieceAt { role: found.role, square }, found.color);
                match moves.is_empty() {
                    _ if owner != turn => tr!("terminal-others-piece", piece, owner, turn),
                    true => tr!("terminal-piece-no-moves", piece),
                    false => tr!("terminal-piece-moves", piece, moves = names),
                }
            }
        };
        self.say(Tone::Plain, text);
        if let Some(from) = from {
            self.mark_moves(from, &moves);
        }
    }

    pub(super) fn show_hint(&mut self, mv: Move) {
        let position = *self.table.game().position();
        let Some(role) = position.board().role_at(mv.from()) else { return };
        let (san, from, to) = (position.san(mv), mv.from(), mv.landing());
        self.say(Tone::Plain, tr!("terminal-hint", san, role, from, to));
        self.viewing = None;
        self.mark_moves(from, &[mv]);
    }

    fn mark_moves(&mut self, from: Square, moves: &[Move]) {
        let targets = moves.iter().copied().map(target).collect();
        self.marks = Marks { origin: from.into(), targets, ..Marks::default() };
    }
}

fn moves_from(position: &Position, from: Option<Square>) -> Vec<Move> {
    let wanted = |mv: &Move| from.is_none_or(|from| mv.from() == from);
    position.legal_moves().into_iter().filter(wanted).collect()
}

/// The square to click for `mv`. A castling king that moves less than two squares, as in Chess960,
/// is put on its rook.
fn target(mv: Move) -> Square {
    let is_usual = mv.from().file() == Square::E1.file() && mv.from().distance(mv.landing()) == 2;
    if is_usual { mv.landing() } else { mv.to() }
}

/// A line is one move, such as `e2 e4`, unless it is numbered like a score sheet: `1. e4 e5`.
fn split_moves(line: &str) -> Vec<String> {
    let line = line.trim();
    if line.is_empty() || without_number(line) == line {
        return Vec::from_iter((!line.is_empty()).then(|| line.to_owned()));
    }
    let is_move = |word: &&str| !matches!(*word, "" | "e.p." | "*" | "1-0" | "0-1" | "1/2-1/2");
    line.split_whitespace().map(without_number).filter(is_move).map(String::from).collect()
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

#[cfg(test)]
mod tests {
    use super::split_moves;

    #[test]
    fn only_a_numbered_line_holds_several_moves() {
        assert_eq!(split_moves(" e2 e4 "), ["e2 e4"]);
        assert_eq!(split_moves("0-0"), ["0-0"]);
        assert_eq!(
            split_moves("1. e4 e5 2.Nf3 2... Nc6 3. 0-0 *"),
            ["e4", "e5", "Nf3", "Nc6", "0-0"]
        );
        assert!(split_moves("").is_empty());
    }
}
