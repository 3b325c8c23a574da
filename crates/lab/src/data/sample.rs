use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};

use tabiya_rules::{Bitboard, Board, Color, Piece, Position, Role, Square};

/// Where a sample comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// How often the input had been read to its end before.
    pub pass: u8,
    /// The game's place in the input, from 0.
    pub game: u32,
}

/// A position with its teacher's score, exactly as it is stored. Numbers are little-endian.
///
/// | Bytes | Meaning |
/// | --- | --- |
/// | 0 to 7 | the occupied squares, a1 in the lowest bit |
/// | 8 to 23 | four bits a piece in that order, low bits first: the role from 0, plus 8 for Black |
/// | 24 | the side to move: 0 for White, 1 for Black; plus 2, 4 or 6 if it went on to lose, draw or win |
/// | 25 | [`Origin::pass`] |
/// | 26 to 27 | the score in centipawns, for the side to move |
/// | 28 to 31 | [`Origin::game`] |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample([u8; Sample::BYTES]);

const PIECES: usize = 8;
const TURN: usize = 24;
const PASS: usize = 25;
const SCORE: usize = 26;
const GAME: usize = 28;
const BLACK: u8 = 8;

impl Sample {
    pub const BYTES: usize = 32;

    pub fn new(position: &Position, score: i16, origin: Origin) -> Sample {
        let board = position.board();
        let codes = board.iter().enumerate().fold(0, |codes, (index, (_, piece))| {
            codes | u128::from(piece.role as u8 | piece.color.pick(0, BLACK)) << (4 * index)
        });
        let mut bytes = [0; Sample::BYTES];
        bytes[..PIECES].copy_from_slice(&board.occupied().0.to_le_bytes());
        bytes[PIECES..TURN].copy_from_slice(&codes.to_le_bytes());
        bytes[TURN] = position.turn().pick(0, 1);
        bytes[PASS] = origin.pass;
        bytes[SCORE..GAME].copy_from_slice(&score.to_le_bytes());
        bytes[GAME..].copy_from_slice(&origin.game.to_le_bytes());
        Sample(bytes)
    }

    /// Notes how the game went on for the side to move: `Greater` is a win.
    pub fn with_result(mut self, result: Ordering) -> Sample {
        self.0[TURN] = self.0[TURN] & 1 | ((result as i8 + 2) as u8) << 1;
        self
    }

    /// The side to move's share of the game's point, if that is known.
    pub fn result(&self) -> Option<f32> {
        (self.0[TURN] >> 1).checked_sub(1).map(|halves| f32::from(halves) / 2.0)
    }

    pub(crate) fn set_score(&mut self, score: i16) {
        self.0[SCORE..GAME].copy_from_slice(&score.to_le_bytes());
    }

    /// `None` unless the bytes describe at most 32 real pieces, with one king on each side.
    pub fn from_bytes(bytes: [u8; Sample::BYTES]) -> Option<Sample> {
        let sample = Sample(bytes);
        let codes = sample.codes();
        let has_unknown_role = codes >> 1 & codes >> 2 & EVERY_NIBBLE != 0;
        let has_king = |color| {
            let kings = sample.king_nibbles(color);
            kings.is_power_of_two() && kings.trailing_zeros() as usize / 4 < sample.piece_count()
        };
        let is_sound = sample.piece_count() <= 32
            && bytes[TURN] <= 7
            && !has_unknown_role
            && Color::ALL.into_iter().all(has_king);
        is_sound.then_some(sample)
    }

    pub fn as_bytes(&self) -> &[u8; Sample::BYTES] {
        &self.0
    }

    /// Every piece with its square, from a1 to h8.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let mut codes = self.codes();
        self.occupied().into_iter().map(move |square| {
            let code = codes as u8;
            codes >>= 4;
            let color = if code & BLACK == 0 { Color::White } else { Color::Black };
            (square, Role::ALL[usize::from(code & 7).min(5)].of(color))
        })
    }

    pub fn board(&self) -> Board {
        self.pieces().collect()
    }

    #[inline]
    pub fn piece_count(&self) -> usize {
        self.occupied().count()
    }

    #[inline]
    pub fn turn(&self) -> Color {
        if self.0[TURN] & 1 == 0 { Color::White } else { Color::Black }
    }

    /// Centipawns for the side to move.
    #[inline]
    pub fn score(&self) -> i16 {
        i16::from_le_bytes(self.field(SCORE))
    }

    pub fn origin(&self) -> Origin {
        Origin { pass: self.0[PASS], game: u32::from_le_bytes(self.field(GAME)) }
    }

    /// Equal for samples of the same pieces and side to move.
    pub(crate) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.0[..TURN], self.turn()).hash(&mut hasher);
        hasher.finish()
    }

    #[inline]
    fn occupied(&self) -> Bitboard {
        Bitboard(u64::from_le_bytes(self.field(0)))
    }

    #[inline]
    fn codes(&self) -> u128 {
        u128::from_le_bytes(self.field(PIECES))
    }

    /// The lowest bit of each group of four that holds a king of `color`.
    fn king_nibbles(&self, color: Color) -> u128 {
        let king = u128::from(Role::King as u8 | color.pick(0, BLACK));
        let differing = self.codes() ^ (king * EVERY_NIBBLE);
        !(differing | differing >> 1 | differing >> 2 | differing >> 3) & EVERY_NIBBLE
    }

    #[inline]
    fn field<const N: usize>(&self, start: usize) -> [u8; N] {
        std::array::from_fn(|offset| self.0[start + offset])
    }
}

const EVERY_NIBBLE: u128 = u128::MAX / 15;
