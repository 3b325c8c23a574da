//! Refusals in a beginner's words.

use std::fmt;

use super::{CastlingFault, FalseMark, PieceAt, Reading, Refusal};
use crate::{CastlingSide, File, Rank, Role, Square};

const PROMOTIONS: &str = "a queen, rook, bishop or knight";

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&sentence(self))
    }
}

fn sentence(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NotAMove(ref text) => not_a_move(text),
        Refusal::Ambiguous(ref readings) => ambiguous(readings),
        Refusal::FalseMark { reading: Reading { mv, san }, mark } => {
            let (from, to) = (mv.from(), mv.landing());
            format!("In the move from {from} to {to}, {mark}. To play it anyway, type {san}.")
        }
        Refusal::EmptySquare(square) => format!("There is no piece on {square}: it is empty."),
        Refusal::OpponentsPiece { piece, owner } => {
            format!("The {piece} is {owner}'s, and it is {}'s turn.", !owner)
        }
        Refusal::NoSuchPiece { role, file, rank, to } => {
            format!("You have no {role}{} that could go to {to}.", whereabouts(file, rank))
        }
        Refusal::NoneReaches { role, pieces, to } => {
            let (squares, shape) = (list(pieces, "and"), shape(role));
            format!("Your {role}s on {squares} cannot reach {to}: a {role} moves {shape}.")
        }
        Refusal::StaysPut(piece) => format!("The {piece} is already there, and you cannot pass."),
        Refusal::OwnPiece(PieceAt { role, square }) => {
            format!("Your own {role} is on {square}, and you cannot capture your own pieces.")
        }
        Refusal::Shape { piece, to } => {
            format!("The {piece} cannot reach {to}: a {} moves {}.", piece.role, shape(piece.role))
        }
        Refusal::Blocked { piece, to, blocker } => {
            format!("The {piece} cannot reach {to}: its way is blocked by the {blocker}.")
        }
        Refusal::PawnBackwards { from, to } => {
            format!("The pawn on {from} cannot go to {to}: a pawn never moves backwards.")
        }
        Refusal::PawnDoubleStep { from, to } => format!(
            "The pawn on {from} cannot reach {to}: a pawn may go two squares only on its first move."
        ),
        Refusal::PawnCapturesAhead { from, blocker } => format!(
            "The pawn on {from} is blocked by the {blocker}: a pawn captures diagonally, not straight ahead."
        ),
        Refusal::PawnCapturesNothing { from, to } => format!(
            "The pawn on {from} moves diagonally only to capture, and there is nothing on {to}."
        ),
        Refusal::EnPassantExpired { from, to, victim } => format!(
            "The pawn on {from} cannot capture on {to}: en passant is allowed only straight after the pawn on {victim} has moved two squares."
        ),
        Refusal::CannotPromote { piece, to } => format!(
            "The {piece} cannot promote on {to}: promotion is only for a pawn that reaches the last rank."
        ),
        Refusal::PromotionRole { role, to } => {
            format!("A pawn on {to} cannot be a {role}: promote it to {PROMOTIONS}.")
        }
        Refusal::Pinned { piece, pinner, .. } => {
            format!("The {piece} is pinned to your king by the {pinner}.")
        }
        Refusal::InCheck { king, checker } => format!(
            "Your king on {king} is in check from the {checker}, and this move does not stop the check."
        ),
        Refusal::DoubleCheck { king, checkers: [first, second] } => format!(
            "Your king on {king} is in double check, from the {first} and the {second}, so only the king can move."
        ),
        Refusal::IntoCheck { to, attacker: PieceAt { role: Role::King, square } } => format!(
            "Your king would be in check on {to}, next to the king on {square}: kings can never touch."
        ),
        Refusal::IntoCheck { to, attacker } => {
            format!("Your king would be in check on {to}, which is attacked by the {attacker}.")
        }
        Refusal::Protected { victim, protector } => format!(
            "The {victim} is protected by the {protector}, so your king would be in check there."
        ),
        Refusal::EnPassantExposesKing { from, victim, king, attacker } => format!(
            "En passant would take the pawns off {from} and {victim}, and leave your king on {king} in check from the {attacker}."
        ),
        Refusal::Castling { side, king, fault } => {
            let side = if side == CastlingSide::King { "kingside" } else { "queenside" };
            format!("You cannot castle {side}: {}.", castling(king, fault))
        }
        Refusal::CastlingAsStep(Reading { mv, san }) => {
            let (from, to) = (mv.from(), mv.landing());
            format!("The king on {from} can reach {to} only by castling, which is written {san}.")
        }
    }
}

fn not_a_move(text: &str) -> String {
    const HINT: &str = "Type a move such as e4, Nf3, exd5, O-O or e2e4.";
    match text {
        "" => HINT.into(),
        "--" | "0000" | "Z0" => "You cannot pass: in chess you must move on your turn.".into(),
        _ => format!("\"{text}\" is not a move. {HINT}"),
    }
}

fn ambiguous(readings: &[Reading]) -> String {
    match readings {
        [first, rest @ ..] if rest.iter().all(|other| other.mv.from() == first.mv.from()) => {
            let (to, sans) = (first.mv.to(), list(readings.iter().map(|it| it.san), "or"));
            format!("The pawn must promote on {to} to {PROMOTIONS}. Choose {sans}.")
        }
        _ => {
            let choices = readings.iter().map(|it| format!("{} (from {})", it.san, it.mv.from()));
            format!("That fits more than one move. Choose {}.", list(choices, "or"))
        }
    }
}

fn castling(king: Square, fault: CastlingFault) -> String {
    match fault {
        CastlingFault::KingMoved => {
            format!("your king has moved, to {king}, and so has lost its castling rights")
        }
        CastlingFault::NoRook { home: Some(home) } => {
            format!("you have no rook on {home}; it has moved or been captured")
        }
        CastlingFault::NoRook { home: None } => {
            format!("you have no rook on that side of your king on {king}")
        }
        CastlingFault::RightLost { rook } => format!(
            "your king on {king} or your rook on {rook} has moved before, so that castling right is lost"
        ),
        CastlingFault::InCheck { checker } => {
            format!("your king on {king} is in check from the {checker}")
        }
        CastlingFault::Blocked { blocker } => format!("the way is blocked by the {blocker}"),
        CastlingFault::ThroughCheck { square, attacker } => format!(
            "your king would pass through check on {square}, which is attacked by the {attacker}"
        ),
        CastlingFault::IntoCheck { square, attacker } => format!(
            "your king would land in check on {square}, which is attacked by the {attacker}"
        ),
    }
}

fn shape(role: Role) -> &'static str {
    match role {
        Role::Pawn => "one square forward, or two on its first move, and captures diagonally",
        Role::Knight => "in an L shape, two squares one way and one to the side",
        Role::Bishop => "only along diagonals",
        Role::Rook => "only in straight lines, along a rank or a file",
        Role::Queen => "only along a rank, a file or a diagonal",
        Role::King => "one square in any direction",
    }
}

fn whereabouts(file: Option<File>, rank: Option<Rank>) -> String {
    match (file, rank) {
        (Some(file), Some(rank)) => format!(" on {file}{rank}"),
        (Some(file), None) => format!(" on the {file}-file"),
        (None, Some(rank)) => format!(" on rank {rank}"),
        (None, None) => String::new(),
    }
}

/// `a, b or c`
fn list(items: impl IntoIterator<Item = impl fmt::Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

impl fmt::Display for FalseMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            FalseMark::Capture => "\"x\" is wrong, as there is nothing to capture",
            FalseMark::EnPassant => "\"e.p.\" is wrong, as no pawn is taken en passant",
            FalseMark::Check => "\"+\" is wrong, as it does not give check",
            FalseMark::Mate => "\"#\" is wrong, as it is not checkmate",
        })
    }
}

impl fmt::Display for PieceAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.role, self.square)
    }
}
