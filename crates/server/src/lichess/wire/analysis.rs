//! What the coach's review and the board say of a game.

use serde::Serialize;
use tabiya_coach::review::{Evaluation, Judgement, Review, ReviewedMove};
use tabiya_i18n::Language;
use tabiya_pgn::Eval;
use tabiya_rules::{Bitboard, Board, Color, Position, Record, Role};
use utoipa::ToSchema;

/// A lead counts for no more than this in the average loss, and so does a mate.
const DECISIVE_CENTIPAWNS: i32 = 1000;

/// One half-move. A move that mates has none.
#[derive(Serialize, ToSchema)]
pub struct MoveAnalysis {
    /// White's advantage after the move, in centipawns.
    #[serde(skip_serializing_if = "Option::is_none")]
    eval: Option<i32>,
    /// In place of `eval`: the moves to mate, negative if Black gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<i32>,
    /// For a fault, the best move in UCI.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    /// For a fault, the best move and the play after it, in SAN.
    #[serde(skip_serializing_if = "Option::is_none")]
    variation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    judgment: Option<Judgment>,
}

#[derive(Serialize, ToSchema)]
struct Judgment {
    /// `Inaccuracy`, `Mistake` or `Blunder`.
    name: &'static str,
    comment: String,
}

#[derive(Serialize, ToSchema)]
pub struct SideAnalysis {
    inaccuracy: usize,
    mistake: usize,
    blunder: usize,
    /// The centipawns that a move lost on average.
    acpl: i32,
    /// In percent, if `accuracy` asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<u8>,
}

/// The half-moves after which each later part of the game began, if it did.
#[derive(Serialize, ToSchema)]
pub struct Division {
    /// At most ten pieces are left beside kings and pawns, or a side has fewer than four on its first rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    middle: Option<usize>,
    /// At most six are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
}

/// None once the mate is on the board.
pub fn eval(evaluation: Evaluation) -> Option<Eval> {
    match evaluation {
        Evaluation::Centipawns(value) => Some(Eval::Centipawns(value)),
        Evaluation::Mate { moves, winner } => {
            (moves > 0).then(|| Eval::Mate(winner.pick(1, -1) * moves as i32))
        }
    }
}

impl MoveAnalysis {
    pub fn all(game: &Record, review: &Review) -> Vec<Self> {
        game.positions()
            .zip(&review.moves)
            .filter_map(|(before, it)| Self::of(before, it))
            .collect()
    }

    fn of(before: Position, reviewed: &ReviewedMove) -> Option<Self> {
        let (eval, mate) = match eval(reviewed.evaluation)? {
            Eval::Centipawns(value) => (Some(value), None),
            Eval::Mate(moves) => (None, Some(moves)),
        };
        let fault = reviewed.fault.as_ref();
        let variation = fault.map(|fault| {
            let mut line = Record::new(before);
            fault
                .better
                .iter()
                .try_for_each(|&uci| line.play(line.position().resolve_uci(uci)?).ok());
            Vec::from_iter(line.sans().map(|san| san.to_string())).join(" ")
        });
        let judgment = fault.map(|fault| {
            let name = match fault.judgement {
                Judgement::Inaccuracy => "Inaccuracy",
                Judgement::Mistake => "Mistake",
                Judgement::Blunder => "Blunder",
            };
            Judgment { name, comment: Language::ENGLISH.word(&fault.comment()) }
        });
        Some(Self {
            eval,
            mate,
            best: fault.map(|_| reviewed.best.to_string()),
            variation,
            judgment,
        })
    }
}

impl SideAnalysis {
    pub fn of(game: &Record, review: &Review, color: Color, with_accuracy: bool) -> Self {
        let first = game.start().turn();
        let own =
            || review.evaluations().zip(&review.moves).skip(usize::from(color != first)).step_by(2);
        let count = |judgement| {
            own().flat_map(|(_, it)| &it.fault).filter(|fault| fault.judgement == judgement).count()
        };
        let lead = |evaluation| {
            let most = DECISIVE_CENTIPAWNS;
            color.pick(1, -1)
                * match evaluation {
                    Evaluation::Centipawns(value) => value.clamp(-most, most),
                    Evaluation::Mate { winner, .. } => winner.pick(most, -most),
                }
        };
        let lost: i32 = own().map(|(before, it)| (lead(before) - lead(it.evaluation)).max(0)).sum();
        let accuracy = review.accuracy(first)[color].filter(|_| with_accuracy);
        Self {
            inaccuracy: count(Judgement::Inaccuracy),
            mistake: count(Judgement::Mistake),
            blunder: count(Judgement::Blunder),
            acpl: lost / own().count().max(1) as i32,
            accuracy: accuracy.map(|percent| percent.round() as u8),
        }
    }
}

impl Division {
    pub fn of(game: &Record) -> Self {
        let pieces = |board: &Board| {
            board.occupied().count()
                - (board.by_role(Role::King) | board.by_role(Role::Pawn)).count()
        };
        let is_developed = |board: &Board, color: Color| {
            (board.by_color(color) & Bitboard::rank(color.back_rank())).count() < 4
        };
        let end = game.positions().position(|position| pieces(position.board()) <= 6);
        let middle = game.positions().position(|position| {
            let board = position.board();
            pieces(board) <= 10 || Color::ALL.into_iter().any(|color| is_developed(board, color))
        });
        Self { middle: middle.filter(|&middle| Some(middle) != end), end }
    }
}

#[cfg(test)]
mod tests {
    use tabiya_rules::Variant;

    use super::*;

    fn division(fen: &str, moves: &str) -> (Option<usize>, Option<usize>) {
        let mut game = Record::new(Position::from_fen(fen, Variant::Standard).unwrap());
        for san in moves.split_whitespace() {
            game.play(game.position().parse_san(san).unwrap()).unwrap();
        }
        let Division { middle, end } = Division::of(&game);
        (middle, end)
    }

    #[test]
    fn a_game_is_divided_by_development_and_material() {
        let moves = "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6 Be3 a6 Qd2 h6";
        assert_eq!(division(&Position::start().fen(), moves), (Some(13), None));
        let seven_pieces = "r2qk2r/8/8/8/8/8/8/R2QKB1R w - - 0 1";
        assert_eq!(division(seven_pieces, "Be2 Rxh1+"), (Some(0), Some(2)));
        assert_eq!(division("4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "Qd2"), (None, Some(0)));
    }
}
