//! The proofs that a side cannot mate, held against exhaustive search.

use std::collections::HashSet;

use fastrand::Rng;

use crate::{Bitboard, Board, Color, File, Position, Rank, Role, Setup, Square, Variant, attacks};

/// Far more than a locked position of these tests has, and far fewer than one that opens.
const MOST_POSITIONS: usize = 1_000_000;

fn legal(board: Board, turn: Color) -> Option<Position> {
    Setup::new(board, turn).into_position(Variant::Standard).ok()
}

fn with(mut board: Board, square: Square, role: Role, color: Color) -> Option<Board> {
    board.set(square, Some(role.of(color))).is_none().then_some(board)
}

fn assert_never_mates(start: &Position, color: Color) {
    let (mut seen, mut open) = (HashSet::from([start.key()]), vec![*start]);
    while let Some(position) = open.pop() {
        let mates = position.is_checkmate() && position.turn() != color;
        assert!(!mates, "{color} mates from {start} in {position}");
        assert!(seen.len() < MOST_POSITIONS, "{start} opens up for {color}, as in {position}");
        if position.has_mating_material(color) {
            let next = position.legal_moves().into_iter().map(|mv| position.after_unchecked(mv));
            open.extend(next.filter(|next| seen.insert(next.key())));
        }
    }
}

/// Checks every proof that goes beyond material, and counts them.
fn check_proofs(tries: usize, mut arrange: impl FnMut(&mut Rng) -> Option<Board>) -> usize {
    let (mut random, mut proofs) = (Rng::with_seed(1), 0);
    for _ in 0..tries {
        let turn = Color::ALL[random.usize(..2)];
        let Some(position) = arrange(&mut random).and_then(|it| legal(it, turn)) else { continue };
        for color in Color::ALL {
            let is_open = position.has_mating_material(color) && position.count_legal_moves() > 0;
            if is_open && !position.can_mate(color) {
                assert_never_mates(&position, color);
                proofs += 1;
            }
        }
    }
    proofs
}

fn scatter(board: Board, random: &mut Rng, area: Bitboard, roles: &[Role]) -> Option<Board> {
    let extras = roles.iter().map(|&role| (role, None));
    let mut pieces = Color::ALL.map(|color| (Role::King, Some(color))).into_iter().chain(extras);
    pieces.try_fold(board, |board, (role, color)| {
        let free: Vec<Square> = (area & !board.occupied()).into_iter().collect();
        with(board, random.choice(free)?, role, color.unwrap_or(Color::ALL[random.usize(..2)]))
    })
}

fn some_of(random: &mut Rng, roles: &[Role], most: usize) -> Vec<Role> {
    (0..random.usize(..=most)).map(|_| roles[random.usize(..roles.len())]).collect()
}

/// Pawns head to head on most files, now and then with a gap between them.
fn rams(random: &mut Rng) -> Option<Board> {
    let (mut board, mut rank) = (Board::EMPTY, random.usize(1..6));
    for file in File::ALL {
        if random.u8(..4) > 0 {
            let gap = usize::from(random.u8(..10) == 0);
            board = with(board, Square::new(file, Rank::ALL[rank]), Role::Pawn, Color::White)?;
            let ahead = Square::new(file, Rank::ALL[rank + 1 + gap]);
            board = with(board, ahead, Role::Pawn, Color::Black)?;
            rank = if rank == 5 || rank > 1 && random.bool() { rank - 1 } else { rank + 1 };
        }
    }
    Some(board)
}

#[test]
fn no_wall_that_is_called_locked_allows_a_mate() {
    use Role::*;
    let proofs = check_proofs(40_000, |random| {
        let extras = some_of(random, &[Pawn, Pawn, Pawn, Bishop, Bishop, Knight, Rook], 3);
        let is_small = extras.iter().filter(|&&role| role != Pawn).count() <= 2;
        scatter(rams(random).filter(|_| is_small)?, random, Bitboard::FULL, &extras)
    });
    assert!(proofs > 500, "only {proofs} proofs were checked");
}

#[test]
fn no_box_that_is_called_locked_allows_a_mate() {
    let boxes =
        ["8/8/8/8/8/4p1p1/4P1P1/5B2", "8/8/8/8/8/1p1p4/1P1P4/2B5", "8/8/8/8/6p1/5pP1/5P2/7N"];
    let proofs = check_proofs(3000, |random| {
        let setup: Setup = format!("{} w", random.choice(boxes)?).parse().ok()?;
        let extras = some_of(random, &[Role::Pawn, Role::Bishop], 1);
        scatter(setup.board, random, Bitboard(0xffff_ffff), &extras)
    });
    assert!(proofs > 20, "only {proofs} proofs were checked");
}

#[test]
fn no_line_that_is_called_forced_allows_a_mate() {
    let corner = Bitboard(0x0f0f_0f0f);
    let proofs = check_proofs(200_000, |random| {
        let extras = some_of(random, &Role::ALL[..5], 5);
        scatter(Board::EMPTY, random, corner, &extras)
    });
    assert!(proofs > 500, "only {proofs} proofs were checked");
}

/// Every way for one white `piece` and its king to check a king that has `blockers` next to it.
fn checks(piece: Role, blocker: Role) -> impl Iterator<Item = Position> {
    // The other squares of the board are reflections of these.
    let kings = Bitboard(0x080c_0e0f).into_iter();
    let checks = kings.flat_map(move |king| {
        let checkers = attacks::of(piece.of(Color::White), king, Bitboard::EMPTY).into_iter();
        let helpers = move || Bitboard::FULL.into_iter().filter(move |at| at.distance(king) == 2);
        checkers.flat_map(move |checker| helpers().map(move |helper| (king, checker, helper)))
    });
    checks.flat_map(move |(king, checker, helper)| {
        let neighbours: Vec<Square> = attacks::king(king).into_iter().collect();
        (0..1 << neighbours.len()).filter_map(move |chosen: u32| {
            let board = with(Board::EMPTY, king, Role::King, Color::Black)?;
            let board = with(board, checker, piece, Color::White)?;
            let board = with(board, helper, Role::King, Color::White)?;
            let mut blockers =
                neighbours.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
            let board = blockers
                .try_fold(board, |board, (_, &at)| with(board, at, blocker, Color::Black))?;
            legal(board, Color::Black)
        })
    })
}

#[test]
fn a_lone_minor_piece_has_mating_material_exactly_when_a_mate_exists() {
    for piece in [Role::Knight, Role::Bishop] {
        for &blocker in &Role::ALL[..5] {
            let (mut mate_exists, mut said_to_exist) = (false, false);
            for position in checks(piece, blocker) {
                let (mates, may) =
                    (position.is_checkmate(), position.has_mating_material(Color::White));
                assert!(may || !mates, "{position} is mate");
                mate_exists |= mates;
                said_to_exist |= may;
            }
            assert_eq!(said_to_exist, mate_exists, "{piece} against {blocker}s");
        }
    }
}
