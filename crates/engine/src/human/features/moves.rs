//! Facts about a move: where it goes, what it wins, attacks, defends and leaves open.

use tabiya_rules::{Bitboard, CastlingSide, Move, Position, Role, Square, attacks};

use super::control::Side;
use super::keys::{Below, Facts};
use super::piece::mobility;
use super::{Scene, role_on};
use crate::search::exchange;

/// Centipawns that part the outcomes of an exchange.
const EXCHANGE_STEPS: [i32; 7] = [-500, -200, -100, 0, 100, 200, 400];
/// Centipawns that part the changes of the evaluation. They are coarse, to suit any good network.
const VALUE_STEPS: [i32; 15] =
    [-500, -300, -200, -140, -100, -70, -45, -25, -5, 20, 50, 100, 200, 350, 600];

/// A move and the position after it.
struct Sequel<'a> {
    role: Role,
    mv: Move,
    to: Square,
    after: &'a Position,
    ours: Side,
    theirs: Side,
    /// What the piece attacks from its new square.
    reach: Bitboard,
    captured: Option<Role>,
    /// Whether the exchange on its square loses nothing.
    is_safe: bool,
}

impl Scene<'_> {
    /// `value` is the evaluation of `after` for the side that moved.
    #[inline(always)]
    pub(super) fn describe_move(
        &self,
        role: Role,
        mv: Move,
        after: &Position,
        value: i32,
        mut facts: Facts<'_>,
    ) -> usize {
        let ([ours, theirs], to) = (Side::both(after, self.us), mv.landing());
        let exchange = if theirs.attacks.once.contains(to) {
            let reaches = |&step: &i32| exchange::wins_at_least(self.position, mv, step);
            Below(EXCHANGE_STEPS.partition_point(reaches))
        } else {
            Below::<8>::steps(exchange::gain(self.position, mv), EXCHANGE_STEPS)
        };
        let piece = mv.promotion().unwrap_or(role).of(self.us);
        let reach = attacks::of(piece, to, after.board().occupied());
        let (captured, is_safe) = (self.position.captured(mv), exchange.0 > 3);
        let sequel = Sequel { role, mv, to, after, ours, theirs, reach, captured, is_safe };

        facts.one((role, captured, exchange));
        let change = Below::<16>::steps(value - self.value, VALUE_STEPS);
        let is_calm = ours.endangered.is_empty();
        facts.one((change, captured.is_some(), is_safe, is_calm, self.ours.endangered.is_empty()));
        self.describe_square(&sequel, &mut facts);
        self.describe_contacts(&sequel, &mut facts);
        self.describe_dangers(&sequel, &mut facts);
        self.describe_kings(&sequel, &mut facts);
        self.describe_sequence(&sequel, &mut facts);
        facts.end()
    }

    #[inline(always)]
    fn describe_square(&self, sequel: &Sequel<'_>, facts: &mut Facts<'_>) {
        let &Sequel { role, mv, to, after, reach, is_safe, ref ours, ref theirs, .. } = sequel;
        let board = after.board();
        facts.one((role, self.seen(to)));
        facts.one((role, self.offset(mv.from(), to)));
        facts.each(mv.castling_side().map(|side| side == CastlingSide::King));
        facts.each(mv.promotion());
        facts.when(mv.is_en_passant(), is_safe);
        facts.one((role, theirs.attacks.least(to), ours.attacks.least(to)));
        facts.one((role, theirs.attacks.count(to), ours.attacks.count(to)));
        facts.one((role, mobility(role, reach & !board.by_color(self.us), theirs)));
        facts.one((role, self.pawns_around(to), Below::<4>(self.seen(to).rank().index() / 2)));

        let pushes = board.pieces(!self.us, Role::Pawn).forward(!self.us) & !board.occupied();
        facts.when(attacks::pawns(!self.us, pushes).contains(to), role);
        let neighbour = |at| {
            let (files, ranks) = self.offset(to, at);
            (role, self.piece(after, at), files.0 == 0, Below::<3>(ranks.0 - 6))
        };
        facts.each((attacks::king(to) & board.occupied()).into_iter().map(neighbour));
    }

    /// What the piece attacks and defends from its new square, also through another piece.
    #[inline(always)]
    fn describe_contacts(&self, sequel: &Sequel<'_>, facts: &mut Facts<'_>) {
        let &Sequel { role, to, after, reach, ref theirs, .. } = sequel;
        let board = after.board();
        let targets = reach & board.by_color(!self.us);
        facts.each(targets.into_iter().map(|at| {
            let was_attacked = self.ours.attacks.once.contains(at);
            let is_endangered = theirs.endangered.contains(at);
            (role, role_on(after, at), theirs.attacks.count(at), is_endangered, was_attacked)
        }));
        let guarded = reach & board.by_color(self.us) & theirs.attacks.once;
        facts.each(
            guarded
                .into_iter()
                .map(|at| (role, role_on(after, at), self.ours.endangered.contains(at))),
        );

        let mut skewered = [None; 8];
        if matches!(role, Role::Bishop | Role::Rook | Role::Queen) {
            for (blocker, slot) in (reach & board.occupied()).into_iter().zip(&mut skewered) {
                let hidden = (self.behind(after, to, blocker) & board.by_color(!self.us)).first();
                *slot = hidden.map(|at| (role, self.piece(after, blocker), role_on(after, at)));
            }
        }
        facts.each(skewered.into_iter().flatten());
        let threatened = targets & (theirs.endangered | after.king(!self.us));
        facts.one((role, Below::<3>(threatened.count()), sequel.is_safe));

        // Whether the move opens or shuts the lines of the other pieces.
        let activity = |side: &Side| {
            let sliders = [Role::Bishop, Role::Rook, Role::Queen];
            sliders
                .map(|it| side.attacks.by(it).count() as i32 * i32::from(it != role))
                .iter()
                .sum::<i32>()
        };
        let opened = activity(&sequel.ours) - activity(&self.ours);
        facts.one(Below::<7>::steps(opened, [-4, -1, 0, 1, 3, 6]));
    }

    /// The pieces that the move puts in danger, leaves there or saves.
    #[inline(always)]
    fn describe_dangers(&self, sequel: &Sequel<'_>, facts: &mut Facts<'_>) {
        let &Sequel { mv, to, after, captured, ref ours, ref theirs, .. } = sequel;
        let before = self.ours.endangered;
        facts.each(ours.endangered.into_iter().map(|at| {
            let change = if at == to { 2 } else { usize::from(before.contains(at)) };
            let is_defended = ours.attacks.once.contains(at);
            (role_on(after, at), Below::<3>(change), theirs.attacks.least(at), is_defended)
        }));
        let saved = before & !ours.endangered;
        facts.each(saved.into_iter().map(|at| {
            (role_on(self.position, at), at == mv.from(), theirs.attacks.once.contains(at))
        }));
        let threatened = theirs.endangered & !self.theirs.endangered;
        facts.each(
            threatened
                .into_iter()
                .map(|at| (role_on(after, at), sequel.reach.contains(at), sequel.is_safe)),
        );
        facts.one((ours.most_endangered, theirs.most_endangered, captured));
        let forks = (self.ours.open_to_fork, ours.open_to_fork);
        facts.one((forks, self.theirs.open_to_fork, theirs.open_to_fork, sequel.is_safe));
    }

    #[inline(always)]
    fn describe_kings(&self, sequel: &Sequel<'_>, facts: &mut Facts<'_>) {
        let &Sequel { role, to, after, is_safe, ref ours, ref theirs, .. } = sequel;
        facts.one((role, self.offset(after.king(!self.us), to)));
        facts.one((role, self.offset(after.king(self.us), to)));

        let is_check = after.is_check();
        // Stalemate needs a king without a flight, which spares most of the counting.
        let may_end = is_check || theirs.flights.0 == 0 && after.board().occupied().count() < 16;
        let replies = if may_end { after.count_legal_moves() } else { 1 };
        let is_discovered = (after.checkers() & !to.bitboard()).any();
        facts.when(is_check, (role, Below::<5>(replies), is_safe, is_discovered));
        facts.when(replies == 0, is_check);

        for (before, now) in [(&self.ours, ours), (&self.theirs, theirs)] {
            facts.one((before.king_pressure, now.king_pressure));
            facts.one((before.open_to_mate, now.open_to_mate, now.flights, now.open_to_checks));
        }
    }

    /// How the move follows from the ones before it.
    #[inline(always)]
    fn describe_sequence(&self, sequel: &Sequel<'_>, facts: &mut Facts<'_>) {
        let &Sequel { role, mv, to, after, reach, captured, is_safe, .. } = sequel;
        let [last, own_last, ..] = self.situation.recent;
        facts.each(last.map(|it| {
            let distance = Below::<5>(to.distance(it.mv.landing()));
            (role, distance, it.captured.is_some(), captured.is_some(), is_safe)
        }));
        let attacked = last.filter(|it| reach.contains(it.mv.landing()));
        facts.each(attacked.map(|it| (role, it.role)));
        facts.each(own_last.map(|it| {
            let is_same_piece = it.mv.landing() == mv.from();
            (role, Below::<4>(to.distance(it.mv.from())), is_same_piece, captured.is_some())
        }));
        // Whether it goes where the last move was aimed: carrying out a threat, or a prepared push.
        facts.each(own_last.map(|it| {
            let aim =
                attacks::of(it.role.of(self.us), it.mv.landing(), self.position.board().occupied());
            (role, aim.contains(to), captured.is_some(), it.mv.landing() == mv.from())
        }));
        let standing = Below::<3>::steps(self.value, [-150, 150]);
        facts.when(self.situation.earlier_keys.contains(&after.key()), standing);
    }
}
