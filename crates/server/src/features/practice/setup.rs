//! What the rules make of the editor's board.

use tabiya_rules::{Bitboard, CastlingSide, Color, Piece, Rank, Role, Setup, SetupFault, Variant};

use crate::protocol::{SetupReport, Square};

pub(super) fn report(fen: &str, variant: Variant) -> SetupReport {
    let setup: Setup = match fen.parse() {
        Ok(setup) => setup,
        Err(error) => {
            return SetupReport { faults: vec![error.message().into()], ..Default::default() };
        }
    };
    match setup.into_position(variant) {
        Ok(position) => SetupReport {
            fen: Some(position.fen()),
            castling: possible_castling(setup, variant),
            en_passant: possible_en_passant(setup, variant),
            ..Default::default()
        },
        Err(error) => {
            let culprits = error.faults().iter().flat_map(|fault| culprits(fault, &setup));
            SetupReport {
                fen: Some(setup.to_string()),
                faults: error.faults().iter().map(|fault| fault.message().into()).collect(),
                squares: culprits.map(Square).collect(),
                ..Default::default()
            }
        }
    }
}

// The rules drop the rights that cannot be real, so claiming each shows which can.
fn possible_castling(setup: Setup, variant: Variant) -> String {
    let claimed = Setup { castling_rooks: Bitboard::BACK_RANKS, ..setup };
    let Ok(position) = claimed.into_position(variant) else { return String::new() };
    let rights = Color::ALL.into_iter().flat_map(|color| {
        [(CastlingSide::King, Role::King), (CastlingSide::Queen, Role::Queen)]
            .map(|(side, role)| position.castling_rook(color, side).and(Some(role.of(color))))
    });
    rights.flatten().map(Piece::letter).collect()
}

fn possible_en_passant(setup: Setup, variant: Variant) -> Vec<Square> {
    let possible = |target| {
        Setup { en_passant: Some(target), ..setup }.into_position(variant).ok()?.en_passant()
    };
    let targets = Bitboard::rank(Rank::Sixth.relative_to(setup.turn));
    targets.into_iter().filter_map(possible).map(Square).collect()
}

fn culprits(fault: &SetupFault, setup: &Setup) -> Bitboard {
    match *fault {
        SetupFault::PawnOnBackRank(square) => square.into(),
        SetupFault::KingsTouch => setup.board.by_role(Role::King),
        SetupFault::TooManyPawns(color) => setup.board.pieces(color, Role::Pawn),
        SetupFault::SeveralKings(color)
        | SetupFault::WaitingSideInCheck(color)
        | SetupFault::TooManyCheckers(color) => setup.board.pieces(color, Role::King),
        _ => Bitboard::EMPTY,
    }
}
