//! Moves as people type them. Every meaning of the text is tried on the position, and a move is
//! played only if it alone fits.

mod languages;
mod spelling;

use std::cmp::Reverse;

use crate::notation::excerpt;
use crate::{CheckMark, FalseMark, Move, Position, Reading, Refusal, Role, Square};
use spelling::{Marks, Meaning, Route, Spelling};

impl Position {
    /// Reads a move as a person would type it, or says why it cannot be played.
    ///
    /// Exact SAN and exact UCI always win. Any other text must fit just one legal move, and an `x`,
    /// `+`, `#` or `e.p.` in it must be true.
    ///
    /// ```
    /// use tabiya_rules::Position;
    ///
    /// let position: Position = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.read_move("kd1"), position.read_move("E1 D1"));
    /// assert_eq!(
    ///     position.read_move("Nd5").unwrap_err().to_string(),
    ///     "The knight on c3 is pinned to your king by the bishop on b4."
    /// );
    /// # Ok::<(), tabiya_rules::FenError>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        match self.read_recorded_move(text)? {
            (mv, None) => Ok(mv),
            (mv, Some(mark)) => Err(Refusal::FalseMark { reading: self.reading(mv), mark }),
        }
    }

    /// As [`Position::read_move`], for a move that has already been played, as in a file: a false
    /// mark is reported beside the move and does not refuse it.
    pub fn read_recorded_move(&self, text: &str) -> Result<(Move, Option<FalseMark>), Refusal> {
        let not_a_move = || Refusal::NotAMove(excerpt(text.trim()));
        let spelling = Spelling::of(text).ok_or_else(not_a_move)?;
        let (mut moves, mut refusals) = (Vec::new(), Vec::new());
        for &meaning in spelling.meanings.iter().filter(|&&it| self.is_plausible(it, &spelling)) {
            for attempt in self.attempts(meaning, spelling.marks) {
                match attempt {
                    Ok(mv) => moves.push(mv),
                    Err(Refusal::Ambiguous(readings)) => {
                        moves.extend(readings.iter().map(|reading| reading.mv));
                    }
                    Err(refusal) => refusals.push(refusal),
                }
            }
        }
        if moves.is_empty() {
            let nearest = refusals.into_iter().min_by_key(|refusal| Reverse(refusal.nearness()));
            return Err(nearest.unwrap_or_else(not_a_move));
        }
        let mv = self.choose(moves, &spelling)?;
        Ok((mv, self.false_mark(mv, spelling.marks)))
    }

    /// `b2b4` names two squares. It is a bishop from the second rank only if written `B2b4`, or if
    /// several bishops reach the target, so that the rank is of use.
    fn is_plausible(&self, meaning: Meaning, spelling: &Spelling) -> bool {
        match meaning {
            Meaning::Go(Route {
                role: Some(Role::Bishop), file: None, rank: Some(_), to, ..
            }) => {
                !spelling.core.starts_with('b') && spelling.core.contains(to.file().char())
                    || spelling.meanings.len() == 1
                    || self.legal_origins(Role::Bishop, to).several()
            }
            _ => true,
        }
    }

    /// What comes of `meaning` for each piece that it could refer to, the nearest first.
    fn attempts(&self, meaning: Meaning, marks: Marks) -> Vec<Result<Move, Refusal>> {
        let route = match meaning {
            Meaning::Castle(side) => return vec![self.try_castling(side)],
            Meaning::Go(route) => route,
        };
        let Route { file, rank, to, promotion, .. } = route;
        let attempt = |from| self.try_move(from, to, promotion);
        let role = match (route.role, route.from()) {
            (Some(role), _) => role,
            (None, from) => return from.map(attempt).into_iter().collect(),
        };
        let pieces = self.board().pieces(self.turn(), role) & route.origins(marks.capture);
        let mut origins: Vec<Square> = pieces.into_iter().collect();
        origins.sort_by_key(|from| from.distance(to));

        let out_of_reach = |attempt: &Result<Move, Refusal>| {
            matches!(attempt, Err(Refusal::Shape { .. } | Refusal::StaysPut(_)))
        };
        let step = |from| match role {
            Role::King if route.from().is_none() => self.try_king_step(to, promotion),
            _ => attempt(from),
        };
        let attempts: Vec<_> = origins.into_iter().map(step).collect();
        if pieces.is_empty() {
            let file = file.or((role == Role::Pawn && !marks.capture).then_some(to.file()));
            vec![Err(Refusal::NoSuchPiece { role, file, rank, to })]
        } else if pieces.several() && attempts.iter().all(out_of_reach) {
            vec![Err(Refusal::NoneReaches { role, pieces, to })]
        } else {
            attempts
        }
    }

    fn choose(&self, mut moves: Vec<Move>, spelling: &Spelling) -> Result<Move, Refusal> {
        if let [only] = *moves {
            return Ok(only);
        }
        moves.sort_by_key(|mv| mv.from());
        moves.dedup();
        let only = |fits: &dyn Fn(Move) -> bool| {
            let mut fitting = moves.iter().copied().filter(|&mv| fits(mv));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        // A check mark may tell two pieces apart, but must not choose what a pawn becomes.
        let lacks_promotion = moves.windows(2).any(|pair| pair[0].from() == pair[1].from());
        only(&|mv| self.san(mv).mv.to_string() == spelling.core)
            .or_else(|| only(&|mv| self.uci(mv).to_string() == spelling.core))
            .or_else(|| {
                only(&|mv| !lacks_promotion && self.false_mark(mv, spelling.marks).is_none())
            })
            .ok_or_else(|| Refusal::Ambiguous(moves.iter().map(|&mv| self.reading(mv)).collect()))
    }

    fn false_mark(&self, mv: Move, marks: Marks) -> Option<FalseMark> {
        let deserved = || self.after_unchecked(mv).check_mark();
        match marks.check {
            _ if marks.capture && self.captured(mv).is_none() => Some(FalseMark::Capture),
            _ if marks.en_passant && !mv.is_en_passant() => Some(FalseMark::EnPassant),
            Some(CheckMark::Check) if deserved().is_none() => Some(FalseMark::Check),
            Some(CheckMark::Mate) if deserved() != marks.check => Some(FalseMark::Mate),
            _ => None,
        }
    }

    pub(crate) fn reading(&self, mv: Move) -> Reading {
        Reading { mv, san: self.san(mv) }
    }
}
