//! The goals of an open board, and the shortest way to them.

use std::collections::{HashSet, VecDeque};

use tabiya_i18n::msg;
use tabiya_rules::{Bitboard, PieceAt, Position, Role, Square, Uci};

use super::Judgement;
use crate::lessons::OpenBoard;
use crate::lessons::stage::OpenGoal;

/// A learner who wanders can open up more positions than are worth a search.
const MOST_POSITIONS: usize = 20_000;

/// An open board on the way to its goal.
#[derive(Clone, Copy)]
pub(in crate::lessons) struct Quest {
    pub open: OpenBoard,
    /// What is left of the goal: collected stars are gone from it.
    goal: OpenGoal,
}

enum Route {
    BeginsWith(Uci),
    Impossible,
    Unknown,
}

impl Quest {
    pub fn new(goal: OpenGoal, open: OpenBoard) -> Quest {
        Quest { open, goal }
    }

    pub fn after(&self, uci: Uci) -> Quest {
        let goal = match self.goal {
            OpenGoal::Stars(stars) => OpenGoal::Stars(stars & !uci.to.bitboard()),
            other => other,
        };
        Quest { open: self.open.after(uci), goal }
    }

    pub fn stars(&self) -> Bitboard {
        match self.goal {
            OpenGoal::Stars(stars) => stars,
            OpenGoal::SetUp => self.empty_homes(),
            OpenGoal::CaptureAll { .. } | OpenGoal::Find(_) => Bitboard::EMPTY,
        }
    }

    pub fn judge(&self, uci: Uci) -> Judgement {
        let next = self.after(uci);
        if let Some(mistake) = self.mistake(uci) {
            mistake
        } else if next.is_done() {
            Judgement::solved(match self.goal {
                OpenGoal::Stars(_) => msg!("lesson-stars-collected"),
                OpenGoal::CaptureAll { .. } => msg!("lesson-all-captured"),
                OpenGoal::Find(square) => msg!("lesson-square-found", square),
                OpenGoal::SetUp => msg!("lesson-all-home"),
            })
        } else if matches!(next.route(), Route::Impossible) {
            Judgement::failed(msg!("lesson-no-way")).marking(next.targets())
        } else {
            Judgement::CONTINUE
        }
    }

    pub fn suggest(&self) -> Option<Uci> {
        match self.route() {
            Route::BeginsWith(uci) => Some(uci),
            Route::Impossible | Route::Unknown => None,
        }
    }

    fn mistake(&self, uci: Uci) -> Option<Judgement> {
        match self.goal {
            OpenGoal::Find(wanted) if uci.to != wanted => {
                let message = msg!("lesson-wrong-square", square = uci.to, wanted);
                Some(Judgement::failed(message).marking(uci.to))
            }
            OpenGoal::SetUp if self.is_home(uci.from) => {
                Some(Judgement::failed(msg!("lesson-home-already")).marking(uci.from))
            }
            OpenGoal::CaptureAll { alert: true } => {
                let after = self.open.after(uci);
                let capture = after.threat()?;
                let [hunter, prey] =
                    [capture.uci.from, capture.uci.to].map(|it| after.board.role_at(it));
                let prey = PieceAt { role: prey?, square: capture.uci.to };
                let message = msg!("lesson-caught", hunter = hunter?, prey);
                Some(Judgement::failed(message).with_reply(Some(capture)).marking(capture.uci.to))
            }
            _ => None,
        }
    }

    fn is_done(&self) -> bool {
        self.targets().is_empty()
    }

    /// The squares on which the learner has yet to land.
    fn targets(&self) -> Bitboard {
        let OpenBoard { board, mover } = self.open;
        match self.goal {
            OpenGoal::CaptureAll { .. } => board.by_color(!mover),
            OpenGoal::Find(square) => square.bitboard() & !board.by_color(mover),
            OpenGoal::Stars(_) | OpenGoal::SetUp => self.stars(),
        }
    }

    fn is_home(&self, square: Square) -> bool {
        self.open.board.piece_at(square) == Position::start().board().piece_at(square)
    }

    /// The starting squares that lack their piece, of the kinds that are on the board.
    fn empty_homes(&self) -> Bitboard {
        let (OpenBoard { board, mover }, start) = (self.open, Position::start());
        let present = Role::ALL.into_iter().filter(|&role| board.pieces(mover, role).any());
        present.flat_map(|it| start.board().pieces(mover, it) & !board.pieces(mover, it)).collect()
    }

    /// A breadth-first search, so the route is a shortest one.
    fn route(&self) -> Route {
        let mut seen = HashSet::from([(self.open, self.targets())]);
        let mut queue = VecDeque::from([(*self, None)]);
        while let Some((quest, first)) = queue.pop_front() {
            for uci in quest.open.moves().into_iter().filter(|&uci| quest.mistake(uci).is_none()) {
                let (next, first) = (quest.after(uci), first.unwrap_or(uci));
                if next.is_done() {
                    return Route::BeginsWith(first);
                }
                if seen.insert((next.open, next.targets())) {
                    queue.push_back((next, Some(first)));
                }
            }
            if seen.len() > MOST_POSITIONS {
                return Route::Unknown;
            }
        }
        Route::Impossible
    }
}
