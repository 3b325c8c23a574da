//! Why a move is refused.

use tabiya_rules::{Bitboard, Board, Color, Refusal, Role, Square};

use crate::{position, random_positions};

/// Each line is a FEN, a typed move, the squares to mark and the sentence.
#[test]
fn each_kind_of_refusal_has_its_sentence_and_squares() {
    for line in include_str!("refusals.txt").lines() {
        let [fen, text, ..] = *line.split(" | ").collect::<Vec<_>>() else { panic!("{line}") };
        let refusal = position(fen).read_move(text).unwrap_err();
        assert_eq!(format!("{fen} | {text} | {:?} | {refusal}", refusal.squares()), line);
    }
}

#[test]
fn a_drag_is_refused_exactly_when_it_is_illegal_and_for_a_true_reason() {
    for position in random_positions(40) {
        let mut accepted = Vec::new();
        for from in position.board().by_color(position.turn()) {
            for to in Bitboard::FULL {
                match position.try_move(from, to, None) {
                    Ok(mv) => accepted.push(mv),
                    Err(Refusal::Ambiguous(readings)) => {
                        accepted.extend(readings.iter().map(|it| it.mv))
                    }
                    Err(Refusal::Pinned { .. }) => assert!(position.pinned().contains(from)),
                    Err(Refusal::InCheck { .. }) => assert_eq!(position.checkers().count(), 1),
                    Err(Refusal::EnPassantExposesKing { victim, .. }) => assert_ne!(victim, to),
                    Err(wrong @ Refusal::CannotPromote { .. }) => panic!("{wrong} {position}"),
                    Err(refusal) => assert!(refusal.squares().any()),
                }
            }
        }
        let mut legal = position.legal_moves().to_vec();
        for moves in [&mut accepted, &mut legal] {
            moves.sort_by_key(|mv| mv.bits());
            moves.dedup();
        }
        assert_eq!(accepted, legal, "{position}");
    }
}

#[test]
fn movement_is_judged_on_a_board_without_kings() {
    let board: Board = "8/8/8/8/p7/8/8/R7".parse().unwrap();
    let from_a1 = |to| board.check_movement(Color::White, Square::A1, to);
    assert_eq!(from_a1(Square::A4), Ok(()));
    assert!(matches!(from_a1(Square::B2), Err(Refusal::Shape { .. })));
    assert!(
        matches!(from_a1(Square::A8), Err(Refusal::Blocked { blocker, .. }) if blocker.role == Role::Pawn)
    );
}
