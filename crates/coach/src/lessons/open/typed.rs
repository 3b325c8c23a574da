//! Typed moves on an open board, where a square alone is enough if one piece can go there.

use tabiya_rules::{Bitboard, File, Move, Rank, Reading, Refusal, Role, SanMove, Square, Uci};

use super::OpenBoard;

const QUOTED_CHARS: usize = 20;

/// A typed move, split around its target square.
struct Typed<'a> {
    origin: &'a str,
    to: Square,
    promotion: Option<Role>,
}

impl OpenBoard {
    /// Reads `c2c7`, `Rc7`, `rc7`, `rook c7`, `c7`, `exd5` or `g8=N`. A pawn becomes a queen unless
    /// the text says otherwise.
    pub(in crate::lessons) fn read(&self, text: &str) -> Result<Uci, Refusal> {
        let not_a_move = || Refusal::NotAMove(text.chars().take(QUOTED_CHARS).collect());
        let plain = plain(text);
        let Typed { origin, to, promotion } = split(&plain).ok_or_else(not_a_move)?;
        let from = match Square::from_name(origin) {
            Some(from) => from,
            None => self.choose(self.pieces_named(origin, to).ok_or_else(not_a_move)??, to)?,
        };
        self.check(from, to)?;
        let promotion = match (self.promotes(from, to), promotion) {
            (true, Some(role)) if !Role::PROMOTIONS.contains(&role) => {
                return Err(Refusal::PromotionRole { role, to });
            }
            (true, role) => role.or(Some(Role::Queen)),
            (false, None) => None,
            (false, Some(_)) => {
                return Err(Refusal::CannotPromote { piece: self.piece_at(from), to });
            }
        };
        Ok(Uci { from, to, promotion })
    }

    /// The mover's pieces that fit a piece letter, a file, a rank, or several of those.
    fn pieces_named(&self, origin: &str, to: Square) -> Option<Result<Bitboard, Refusal>> {
        let ours = self.board.by_color(self.mover);
        let mut chars = origin.chars().peekable();
        // A `b` is the bishop, unless there is none.
        let no_bishop = self.board.pieces(self.mover, Role::Bishop).is_empty();
        let role = chars
            .next_if(|&it| Role::from_letter(it).is_some() && !(it == 'b' && no_bishop))
            .and_then(Role::from_letter);
        let file = chars.next_if(char::is_ascii_alphabetic).map(File::from_char);
        let rank = chars.next().map(Rank::from_char);
        if file == Some(None) || rank == Some(None) || chars.next().is_some() {
            return None;
        }
        let (file, rank) = (file.flatten(), rank.flatten());
        let pieces = role.map_or(ours, |role| ours & self.board.by_role(role))
            & file.map_or(Bitboard::FULL, Bitboard::file)
            & rank.map_or(Bitboard::FULL, Bitboard::rank);
        let missing = Refusal::NoSuchPiece { role: role.unwrap_or(Role::Pawn), file, rank, to };
        Some(if pieces.any() { Ok(pieces) } else { Err(missing) })
    }

    /// The one piece that can go to `to`, or else the nearest, whose refusal says most.
    fn choose(&self, pieces: Bitboard, to: Square) -> Result<Square, Refusal> {
        let able: Bitboard = pieces.into_iter().filter(|&it| self.check(it, to).is_ok()).collect();
        let pawn =
            (able & self.board.by_role(Role::Pawn)).first().filter(|it| it.file() == to.file());
        if able.several() && pawn.is_none() {
            let readings = able.into_iter().map(|from| self.reading(from, to));
            return Err(Refusal::Ambiguous(readings.collect()));
        }
        let nearest = pieces.into_iter().min_by_key(|from| from.distance(to));
        pawn.or(able.first()).or(nearest).ok_or(Refusal::EmptySquare(to))
    }

    fn reading(&self, from: Square, to: Square) -> Reading {
        let mut san = self.step(Uci { from, to, promotion: None }).san;
        if let SanMove::Piece { file, rank, .. } = &mut san.mv {
            (*file, *rank) = (Some(from.file()), Some(from.rank()));
        }
        Reading { mv: Move::plain(from, to), san }
    }
}

/// Lower-case letters and digits, with piece names as letters and without marks of capture.
fn plain(text: &str) -> String {
    let mut plain = text.to_lowercase().replace("takes", "").replace(" to ", "");
    for role in Role::ALL {
        plain = plain.replace(role.name(), &role.letter().to_lowercase().to_string());
    }
    plain.retain(|char| !char.is_whitespace() && !"x-=+#".contains(char));
    plain
}

fn split(plain: &str) -> Option<Typed<'_>> {
    let promotion = plain.chars().next_back().and_then(Role::from_letter);
    let rest = &plain[..plain.len() - usize::from(promotion.is_some())];
    let (origin, target) = rest.split_at_checked(rest.len().checked_sub(2)?)?;
    Some(Typed { origin, to: Square::from_name(target)?, promotion })
}
