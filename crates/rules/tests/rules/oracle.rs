//! Random games held against shakmaty, and each fast path against a slow one.

use std::collections::HashSet;

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};
use tabiya_rules::{Color, Move, Position, Variant};

use crate::{random_games, random_positions};

fn mode(position: &Position) -> CastlingMode {
    CastlingMode::from_chess960(position.variant() == Variant::Chess960)
}

fn twin(position: &Position) -> Chess {
    position.fen().parse::<Fen>().unwrap().into_position(mode(position)).unwrap()
}

fn assert_same(ours: &Position, theirs: &Chess) {
    assert_eq!(ours.fen(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
    let our_text = |&mv: &Move| (ours.uci(mv).to_string(), ours.san(mv).to_string());
    let their_text = |&mv: &shakmaty::Move| {
        (mv.to_uci(mode(ours)).to_string(), SanPlus::from_move(theirs.clone(), mv).to_string())
    };
    let mut our_moves: Vec<_> = ours.legal_moves().iter().map(our_text).collect();
    let mut their_moves: Vec<_> = theirs.legal_moves().iter().map(their_text).collect();
    our_moves.sort();
    their_moves.sort();
    assert_eq!(our_moves, their_moves, "{ours}");
    assert_eq!(
        [ours.is_check(), ours.is_checkmate(), ours.is_stalemate()],
        [theirs.is_check(), theirs.is_checkmate(), theirs.is_stalemate()],
        "{ours}"
    );
    assert_eq!(ours.is_insufficient_material(), theirs.is_insufficient_material(), "{ours}");
    assert!(!theirs.is_game_over() || ours.outcome().is_some(), "{ours}");
    for (color, same) in
        Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black])
    {
        assert!(!(theirs.has_insufficient_material(same) && ours.can_mate(color)), "{ours}");
    }
}

#[test]
fn moves_notation_and_outcomes_agree_with_shakmaty() {
    for record in random_games(160) {
        let mut theirs = twin(record.start());
        for (ours, &mv) in record.positions().zip(record.moves()) {
            assert_same(&ours, &theirs);
            let uci: shakmaty::uci::UciMove = ours.uci(mv).to_string().parse().unwrap();
            theirs.play_unchecked(uci.to_move(&theirs).unwrap());
        }
        assert_same(record.position(), &theirs);
    }
}

#[test]
fn all_960_starts_differ_and_agree_with_shakmaty() {
    let starts: Vec<_> = (0..).map_while(Position::chess960).collect();
    assert_eq!(starts.iter().map(Position::key).collect::<HashSet<_>>().len(), 960);
    for start in &starts {
        assert_same(start, &twin(start));
        assert_eq!(start.castling_rooks().count(), 4);
        assert_eq!(Position::from_fen(&start.fen(), Variant::Chess960).as_ref(), Ok(start));
    }
    for (number, pieces) in [(0, "bbqnnrkr"), (518, "rnbqkbnr"), (959, "rkrnnqbb")] {
        assert!(starts[number].fen().starts_with(pieces));
    }
}

#[test]
fn a_position_reached_by_moves_equals_the_one_read_afresh() {
    for position in random_positions(400) {
        for fen in [position.fen(), position.shredder_fen()] {
            let fresh = Position::from_fen(&fen, position.variant()).unwrap();
            assert_eq!((fresh, fresh.key()), (position, position.key()));
        }
    }
}

#[test]
fn tactical_and_quiet_moves_split_the_legal_ones() {
    for position in random_positions(400) {
        let (mut tactical, mut quiet) = (Vec::new(), Vec::new());
        position.for_each_tactical_move(|mv| tactical.push(mv));
        position.for_each_quiet_move(|mv| quiet.push(mv));
        let is_tactical = |mv: &Move| position.captured(*mv).or(mv.promotion()).is_some();
        let (mut loud, mut calm): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(is_tactical);
        assert_eq!(position.count_legal_moves(), loud.len() + calm.len());
        for moves in [&mut tactical, &mut quiet, &mut loud, &mut calm] {
            moves.sort_by_key(|mv| mv.bits());
        }
        assert_eq!((tactical, quiet), (loud, calm), "{position}");
    }
}

#[test]
fn of_all_bit_patterns_only_the_generated_moves_are_legal() {
    for position in random_positions(12) {
        let mut generated = position.legal_moves().to_vec();
        generated.sort_by_key(|mv| mv.bits());
        let all = (0..=u16::MAX).filter_map(Move::from_bits);
        let accepted: Vec<_> = all.filter(|&mv| position.is_legal(mv)).collect();
        assert_eq!(accepted, generated, "{position}");
    }
}
