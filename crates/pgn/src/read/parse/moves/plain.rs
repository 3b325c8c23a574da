//! A short way through the moves that make up most of any file: no castling, promotion, capture en passant or mate.
//!
//! Reading is held up by the branches that the processor guesses wrongly, and nothing foretells the next move's piece
//! or length. So spelling and origin come from tables, and are checked all at once.

use std::hint::select_unpredictable as select;
use std::sync::LazyLock;

use tabiya_rules::{Bitboard, Color, Move, Position, Rank, Role, San, SanMove, Square, attacks};

/// The rows of [`Shortcut::origins`] after those of the roles: pawns' steps and then their captures, by colour.
const PAWN_ROWS: usize = Role::ALL.len();
const SLOT_BITS: u32 = 10;

pub(super) static SHORTCUT: LazyLock<Shortcut> = LazyLock::new(Shortcut::new);

pub(super) struct Shortcut {
    /// By target, the squares from which a man could come on an empty board.
    origins: [[Bitboard; 64]; PAWN_ROWS + 4],
    /// By hash. One that has lost its slot to another takes the long way.
    prefixes: [Prefix; 1 << SLOT_BITS],
}

/// What stands before a move's target, as `Nbx` does in `Nbxd2`.
#[derive(Clone, Copy)]
struct Prefix {
    /// Its bytes, the first lowest.
    text: u32,
    role: Role,
    captures: bool,
    /// By colour.
    rows: [u8; 2],
    /// The file or rank that it names, or else all squares.
    named: Bitboard,
}

impl Prefix {
    fn parse(text: &str) -> Option<Prefix> {
        let san = San::from_ascii(format!("{text}e4").as_bytes())?;
        let SanMove::Piece { role, file, rank, capture, .. } = san.mv else { return None };
        let pawn_row = |color: Color| PAWN_ROWS + 2 * usize::from(capture) + color.index();
        let row = |color| if role == Role::Pawn { pawn_row(color) } else { role.index() };
        Some(Prefix {
            text: text.bytes().rfold(0, |all, byte| all << 8 | u32::from(byte)),
            role,
            captures: capture,
            rows: Color::ALL.map(|color| row(color) as u8),
            named: file.map(Bitboard::file).or(rank.map(Bitboard::rank)).unwrap_or(Bitboard::FULL),
        })
    }

    #[inline(always)]
    fn slot(text: u32) -> usize {
        (text.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize
    }
}

impl Shortcut {
    fn new() -> Shortcut {
        let mut origins = [[Bitboard::EMPTY; 64]; PAWN_ROWS + 4];
        for to in Bitboard::FULL {
            for role in Role::ALL {
                origins[role.index()][to.index()] =
                    attacks::of(role.of(Color::White), to, Bitboard::EMPTY);
            }
            for color in Color::ALL.into_iter().filter(|_| !Bitboard::BACK_RANKS.contains(to)) {
                let behind = to.bitboard().forward(!color);
                let passed = behind & Bitboard::rank(Rank::Third.relative_to(color));
                origins[PAWN_ROWS + color.index()][to.index()] = behind | passed.forward(!color);
                origins[PAWN_ROWS + 2 + color.index()][to.index()] = attacks::pawn(!color, to);
            }
        }
        let mut prefixes = [Prefix::parse("").expect("a pawn's step has no prefix"); _];
        // The commonest come last.
        for line in "1 2 3 4 5 6 7 8 a b c d e f g h ".split(' ') {
            for piece in ["K", "Q", "B", "R", "N", ""] {
                for prefix in
                    ["x", ""].iter().flat_map(|x| Prefix::parse(&[piece, line, x].concat()))
                {
                    prefixes[Prefix::slot(prefix.text)] = prefix;
                }
            }
        }
        Shortcut { origins, prefixes }
    }

    /// The move with which `text` begins, and its length with the space after it. `None` does not mean that there is none.
    #[inline(always)]
    pub fn read(&self, position: &Position, text: &[u8]) -> Option<(Move, usize)> {
        const ONES: u64 = u64::MAX / 255;
        let word = u64::from_le_bytes(*text.first_chunk()?);
        // Spaces and signs come before the digits in ASCII.
        let signs = word.wrapping_sub(ONES * u64::from(b'0')) & !word & ONES << 7;
        let letters = (signs.trailing_zeros() / 8).checked_sub(2).filter(|&it| it <= 3)?;
        let [file, rank, mark, after_mark, ..] = (word >> (8 * letters)).to_le_bytes();
        let written = word as u32 & ((1 << (8 * letters)) - 1);
        let prefix = &self.prefixes[Prefix::slot(written)];
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        let checks = mark == b'+';
        let end = select(checks, after_mark, mark);
        if prefix.text != written || file | rank >= 8 || !matches!(end, b' ' | b'\n' | b')') {
            return None;
        }

        let (board, us) = (position.board(), position.turn());
        let to = Square::from_index(usize::from(8 * rank + file))?;
        let origins = self.origins[usize::from(prefix.rows[us.index()])][to.index()];
        let mut men = origins & prefix.named & board.pieces(us, prefix.role);
        // A lone man's way is only checked, so that the next move need not wait for it.
        if men.several() {
            men &= attacks::queen(to, board.occupied()) | attacks::knight(to);
        }
        let targets = select(prefix.captures, board.by_color(!us), !board.occupied());
        let from = men.first().filter(|_| !men.several() && targets.contains(to))?;
        let (mv, is_free) =
            (Move::plain(from, to), (attacks::between(from, to) & board.occupied()).is_empty());
        let at_risk = (position.pinned() | board.by_role(Role::King)) & men | position.checkers();
        let is_true = is_free
            && (at_risk.is_empty() || position.is_legal(mv))
            && (!checks || position.after_unchecked(mv).is_check());
        let length = letters as usize + 2 + usize::from(checks) + usize::from(end != b')');
        is_true.then_some((mv, length))
    }
}

#[cfg(test)]
mod tests {
    use super::super::standard_move;
    use super::*;

    #[test]
    fn the_short_way_takes_most_moves_and_never_another_than_the_long_way() {
        const SIGNS: &[u8] = b"abcdefgh12345678NBRQKPx+#=-)i9 \n\xc3";
        let (mut random, mut position) = (fastrand::Rng::with_seed(1), Position::start());
        let (mut spelled, mut taken) = (0, 0);
        for _ in 0..5000 {
            let check = |word: &[u8]| {
                let text = [word, b" Nf3 xxxx"].concat();
                let Some((mv, length)) = SHORTCUT.read(&position, &text) else { return false };
                let word = text[..length].trim_ascii_end();
                assert_eq!(Some(mv), standard_move(&position, word), "{position} {word:?}");
                true
            };
            let moves = Vec::from_iter(position.legal_moves());
            // The other side's moves, and those of the next position, are nearly right.
            let next = random.choice(&moves).map(|&mv| position.after_unchecked(mv));
            let later = next.and_then(|it| it.after_pass());
            for (other, is_own) in [(Some(position), true), (next, false), (later, false)] {
                let sans =
                    other.iter().flat_map(|it| it.legal_moves().into_iter().map(|mv| it.san(mv)));
                for san in sans {
                    let mut word = san.to_string().into_bytes();
                    taken += usize::from(check(&word) && is_own);
                    spelled += usize::from(is_own);
                    let (at, sign) =
                        (random.usize(..word.len()), SIGNS[random.usize(..SIGNS.len())]);
                    match random.u8(..3) {
                        0 => word[at] = sign,
                        1 => word.insert(at + 1, sign),
                        _ => _ = word.remove(at),
                    }
                    check(&word);
                }
            }
            position = next.filter(|it| it.move_number() < 100).unwrap_or_else(Position::start);
        }
        assert!(taken * 10 > spelled * 9, "{taken} of {spelled}");
    }
}
