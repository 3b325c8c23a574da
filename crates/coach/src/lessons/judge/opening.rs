//! The principles of the opening. Any move that follows one and loses nothing is right.

use tabiya_i18n::{Message, msg};
use tabiya_rules::{Bitboard, Move, Position, Role, Square};

use super::Judgement;
use super::material::Stake;

const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];

pub(super) fn judge_centre(position: &Position, mv: Move) -> Judgement {
    let is_pawn = position.board().role_at(mv.from()) == Some(Role::Pawn);
    if is_pawn && CENTRE.contains(&mv.to()) && !CENTRE.contains(&mv.from()) {
        unless_it_loses(position, mv, msg!("lesson-centre"))
    } else {
        Judgement::failed(msg!("lesson-not-centre")).marking(Bitboard::from_iter(CENTRE))
    }
}

pub(super) fn judge_development(position: &Position, mv: Move) -> Judgement {
    let (board, us) = (position.board(), position.turn());
    let (role, to) = (board.role_at(mv.from()), mv.to());
    let behind = to.bitboard().forward(!us) & board.pieces(us, Role::Pawn);
    let blocks_pawn = behind.any() && [Square::D3, Square::E3].contains(&to.relative_to(us));
    match role {
        Some(Role::Queen) => Judgement::failed(msg!("lesson-queen-too-early")),
        Some(Role::Knight | Role::Bishop) if !Bitboard::BACK_RANKS.contains(mv.from()) => {
            Judgement::failed(msg!("lesson-moved-twice"))
        }
        Some(Role::Knight) if [0, 7].contains(&to.file().index()) => {
            Judgement::failed(msg!("lesson-knight-on-rim")).marking(to)
        }
        Some(Role::Knight | Role::Bishop) if blocks_pawn => {
            Judgement::failed(msg!("lesson-blocks-pawn")).marking(behind)
        }
        Some(Role::Knight | Role::Bishop) => {
            unless_it_loses(position, mv, msg!("lesson-developed"))
        }
        _ => Judgement::failed(msg!("lesson-not-developing")),
    }
}

fn unless_it_loses(position: &Position, mv: Move, praise: Message) -> Judgement {
    let setback = Stake::new(position, 0).setback(&position.after_unchecked(mv));
    setback.unwrap_or_else(|| Judgement::solved(praise))
}
