//! The messages in `coach-position.ftl`.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Color, PieceAt};

use crate::explain::Kind;
use crate::explain::statement::{Change, Moves, Rule};
use crate::explain::wording::the;
use crate::positional::Feature;

/// What becomes of `side` in a line.
pub fn flaw(kind: Kind, feature: Feature, side: Color, pieces: Vec<PieceAt>) -> Message {
    let (kind, other, count) = (kind.name(), !side, pieces.len());
    let squares = Message::and(pieces.iter().map(|piece| piece.square));
    let pieces = Message::and(pieces.into_iter().map(the));
    match feature {
        Feature::LostEnding => msg!("coach-lost-ending", side),
        Feature::RunningPawn => msg!("coach-running-pawn", kind, other, squares),
        Feature::PassedPawn => msg!("coach-passed-pawn", kind, other, squares),
        Feature::ExposedKing => msg!("coach-exposed-king", kind, side),
        Feature::LostCastling => msg!("coach-lost-castling", kind, side),
        Feature::DoubledPawns => msg!("coach-doubled-pawns", kind, side, squares),
        Feature::IsolatedPawn if count == 1 => msg!("coach-isolated-pawn", kind, side, squares),
        Feature::IsolatedPawn => msg!("coach-isolated-pawns", kind, side, squares),
        Feature::BishopPair => msg!("coach-bishop-pair", kind, side),
        Feature::ShutInPiece => msg!("coach-shut-in", kind, side, pieces),
        Feature::Development => msg!("coach-development", kind, side, pieces),
    }
}

/// What was thrown away, and what would have kept it.
pub fn table(change: Change, holding: Vec<Moves>, count: usize) -> (Message, Message) {
    let (lost, result) = match change {
        Change::WinToDraw => (msg!("coach-win-to-draw"), "win"),
        Change::WinToLoss => (msg!("coach-win-to-loss"), "win"),
        Change::DrawToLoss => (msg!("coach-draw-to-loss"), "draw"),
    };
    let (is_all, moves) = (holding.len() == count, Message::or(holding));
    match is_all {
        true => (lost, msg!("coach-only-moves", result, moves)),
        false => (lost, msg!("coach-many-moves", result, moves, count)),
    }
}

pub fn pawn_rule(kind: Kind, rule: Rule, line: Moves, pawn: Message) -> Message {
    let kind = kind.name();
    match rule {
        Rule::OutrunsKing => msg!("coach-outruns-king", kind, line),
        Rule::EntersSquare => msg!("coach-enters-square", kind, line, pawn),
        Rule::KeySquare => msg!("coach-key-square", kind, line, pawn),
        Rule::Opposition => msg!("coach-opposition", kind, line),
    }
}
