//! A board for the first lessons: it needs no kings, and one side makes all the moves.

mod typed;

use tabiya_rules::{
    Bitboard, Board, Color, PieceAt, Refusal, Role, San, SanMove, Square, Uci, attacks,
};

use super::{Scene, Step};

/// Pieces that move as the rules say, without turns, check or special moves but promotion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpenBoard {
    pub(super) board: Board,
    pub(super) mover: Color,
}

impl OpenBoard {
    pub(super) fn moves(&self) -> Vec<Uci> {
        let mut moves = Vec::new();
        for (from, piece) in self.board.iter().filter(|(_, piece)| piece.color == self.mover) {
            let ahead = from.bitboard().forward(self.mover);
            let candidates =
                attacks::of(piece, from, self.board.occupied()) | ahead | ahead.forward(self.mover);
            for to in candidates.into_iter().filter(|&to| self.check(from, to).is_ok()) {
                if self.promotes(from, to) {
                    moves.extend(Role::PROMOTIONS.map(|it| Uci { from, to, promotion: Some(it) }));
                } else {
                    moves.push(Uci { from, to, promotion: None });
                }
            }
        }
        moves
    }

    pub(super) fn after(&self, Uci { from, to, promotion }: Uci) -> OpenBoard {
        let mut board = self.board;
        let piece = board.set(from, None);
        board.set(to, promotion.map(|role| role.of(self.mover)).or(piece));
        OpenBoard { board, ..*self }
    }

    pub(super) fn step(&self, uci: Uci) -> Step {
        let Uci { from, to, promotion } = uci;
        let role = self.piece_at(from).role;
        let capture = self.board.occupied().contains(to);
        let file = (role == Role::Pawn && capture).then(|| from.file());
        let mv = SanMove::Piece { role, file, rank: None, capture, to, promotion };
        Step { uci, san: San { mv, mark: None }, after: Scene::Open(self.after(uci)) }
    }

    /// A capture that the other side could make, if it were allowed a move.
    pub(super) fn threat(&self) -> Option<Step> {
        let enemy = OpenBoard { mover: !self.mover, ..*self };
        let ours = self.board.by_color(self.mover);
        if (self.board.attacked(enemy.mover, self.board.occupied()) & ours).is_empty() {
            return None;
        }
        enemy.moves().into_iter().find(|uci| ours.contains(uci.to)).map(|uci| enemy.step(uci))
    }

    /// Kings keep out of danger here too, so that nothing has to be unlearned later.
    fn check(&self, from: Square, to: Square) -> Result<(), Refusal> {
        self.board.check_movement(self.mover, from, to)?;
        if self.board.role_at(from) != Some(Role::King) {
            return Ok(());
        }
        let attackers = self.board.attackers(to, !self.mover, self.board.occupied() ^ from);
        match attackers.first().map(|square| self.piece_at(square)) {
            None => Ok(()),
            Some(protector) if self.board.occupied().contains(to) => {
                Err(Refusal::Protected { victim: self.piece_at(to), protector })
            }
            Some(attacker) => Err(Refusal::IntoCheck { to, attacker }),
        }
    }

    fn promotes(&self, from: Square, to: Square) -> bool {
        self.board.role_at(from) == Some(Role::Pawn) && Bitboard::BACK_RANKS.contains(to)
    }

    fn piece_at(&self, square: Square) -> PieceAt {
        PieceAt { role: self.board.role_at(square).unwrap_or(Role::Pawn), square }
    }
}
