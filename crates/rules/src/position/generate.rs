//! Legal move generation.
//!
//! Nothing is tried and taken back. Checks narrow the targets, pins narrow a piece to its line, and
//! only the king looks at what the enemy attacks. Moves leave in whole sets, so one generator serves
//! both those who list them and those who only count.

use super::{Move, MoveList, Position};
use crate::{Bitboard, Color, Rank, Role, Square, attacks};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    All,
    Tactical,
    Quiet,
}

/// Receives legal moves, a set at a time.
trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Each pawn's origin is `step` square numbers before its target.
    fn pawns(&mut self, targets: Bitboard, step: isize);
    fn promotions(&mut self, targets: Bitboard, step: isize);
    fn single(&mut self, mv: Move);
}

/// Hands each move to a function.
struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.0(Move::plain(from, to));
        }
    }

    #[inline]
    fn pawns(&mut self, targets: Bitboard, step: isize) {
        for to in targets {
            self.0(Move::plain(origin(to, step), to));
        }
    }

    #[inline]
    fn promotions(&mut self, targets: Bitboard, step: isize) {
        for to in targets {
            for role in Role::PROMOTIONS {
                self.0(Move::promoting(origin(to, step), to, role));
            }
        }
    }

    #[inline]
    fn single(&mut self, mv: Move) {
        self.0(mv);
    }
}

#[inline]
fn origin(to: Square, step: isize) -> Square {
    Square::wrapping(to.index().wrapping_sub_signed(step))
}

struct Count(usize);

impl Sink for Count {
    #[inline]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline]
    fn pawns(&mut self, targets: Bitboard, _: isize) {
        self.0 += targets.count();
    }

    #[inline]
    fn promotions(&mut self, targets: Bitboard, _: isize) {
        self.0 += Role::PROMOTIONS.len() * targets.count();
    }

    #[inline]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// Every legal move. Their order is not promised.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(Wanted::All, &mut Each(|mv| moves.push(mv)));
        moves
    }

    /// How many legal moves there are, without listing them.
    #[inline]
    pub fn count_legal_moves(&self) -> usize {
        self.count_inlined()
    }

    /// Compiled into its caller, and so with the caller's instructions.
    #[inline(always)]
    pub(super) fn count_inlined(&self) -> usize {
        let mut count = Count(0);
        self.generate(Wanted::All, &mut count);
        count.0
    }

    /// Calls `visit` with every legal capture and promotion.
    #[inline]
    pub fn for_each_tactical_move(&self, visit: impl FnMut(Move)) {
        self.generate(Wanted::Tactical, &mut Each(visit));
    }

    /// Calls `visit` with every legal move that neither captures nor promotes.
    #[inline]
    pub fn for_each_quiet_move(&self, visit: impl FnMut(Move)) {
        self.generate(Wanted::Quiet, &mut Each(visit));
    }

    // Inlining throughout makes `wanted` and the colour constants, so each use compiles to a
    // generator of its own without their branches.
    #[inline(always)]
    fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        match self.turn {
            Color::White => Generator::new(self, Color::White, wanted).run(sink),
            Color::Black => Generator::new(self, Color::Black, wanted).run(sink),
        }
    }
}

struct Generator<'a> {
    position: &'a Position,
    us: Color,
    wanted: Wanted,
    king: Square,
    ours: Bitboard,
    theirs: Bitboard,
    occupied: Bitboard,
}

impl Generator<'_> {
    #[inline(always)]
    fn new(position: &Position, us: Color, wanted: Wanted) -> Generator<'_> {
        let (ours, theirs) = (position.board.by_color(us), position.board.by_color(!us));
        let king = position.king(us);
        Generator { position, us, wanted, king, ours, theirs, occupied: ours | theirs }
    }

    #[inline(always)]
    fn run(&self, sink: &mut impl Sink) {
        let targets = match self.wanted {
            Wanted::All => !self.ours,
            Wanted::Tactical => self.theirs,
            Wanted::Quiet => !self.occupied,
        };
        self.king_steps(targets, sink);
        if self.position.checkers.several() {
            return;
        }
        let answers = self.position.answers_to_check(self.king);
        self.pieces(targets & answers, sink);
        self.pawns(answers, sink);
        if self.wanted != Wanted::Quiet {
            self.en_passant(sink);
        }
        if self.wanted != Wanted::Tactical && !self.position.is_check() {
            self.castling(sink);
        }
    }

    #[inline(always)]
    fn king_steps(&self, targets: Bitboard, sink: &mut impl Sink) {
        let steps = attacks::king(self.king) & targets;
        if steps.any() {
            sink.piece(self.king, self.position.safe_for_king(self.us, steps, Bitboard::EMPTY));
        }
    }

    #[inline(always)]
    fn pieces(&self, targets: Bitboard, sink: &mut impl Sink) {
        let (board, pinned) = (&self.position.board, self.position.pinned);
        let free = self.ours & !pinned;
        for from in board.by_role(Role::Knight) & free {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in board.diagonal_sliders() & free {
            sink.piece(from, attacks::bishop(from, self.occupied) & targets);
        }
        for from in board.straight_sliders() & free {
            sink.piece(from, attacks::rook(from, self.occupied) & targets);
        }
        if pinned.is_empty() {
            return;
        }
        // A pinned slider stays on the king's own rays, of the kind that it is pinned on.
        let (diagonal, straight) = self.king_rays();
        for from in board.diagonal_sliders() & pinned & diagonal {
            sink.piece(from, attacks::bishop(from, self.occupied) & diagonal & targets);
        }
        for from in board.straight_sliders() & pinned & straight {
            sink.piece(from, attacks::rook(from, self.occupied) & straight & targets);
        }
    }

    #[inline(always)]
    fn pawns(&self, answers: Bitboard, sink: &mut impl Sink) {
        let (us, pinned) = (self.us, self.position.pinned);
        let pawns = self.position.board.by_role(Role::Pawn) & self.ours;
        let (diagonal, _) = self.king_rays();

        let pushers = pawns & (!pinned | Bitboard::file(self.king.file()));
        let one_step = pushers.forward(us) & !self.occupied;
        let third_rank = Bitboard::rank(Rank::Third.relative_to(us));
        let two_steps = (one_step & third_rank).forward(us) & !self.occupied & answers;
        let one_step = one_step & answers;

        let (free, held) = ((pawns & !pinned).forward(us), (pawns & pinned & diagonal).forward(us));
        let west = (free.west() | held.west() & diagonal) & self.theirs & answers;
        let east = (free.east() | held.east() & diagonal) & self.theirs & answers;

        let (up, last_rank) = (us.pick(8, -8), Bitboard::BACK_RANKS);
        if self.wanted != Wanted::Tactical {
            sink.pawns(one_step & !last_rank, up);
            sink.pawns(two_steps, 2 * up);
        }
        if self.wanted != Wanted::Quiet {
            sink.pawns(west & !last_rank, up - 1);
            sink.pawns(east & !last_rank, up + 1);
            if ((one_step | west | east) & last_rank).any() {
                sink.promotions(one_step & last_rank, up);
                sink.promotions(west & last_rank, up - 1);
                sink.promotions(east & last_rank, up + 1);
            }
        }
    }

    #[inline(always)]
    fn en_passant(&self, sink: &mut impl Sink) {
        if let Some(to) = self.position.en_passant {
            for from in self.position.en_passant_capturers(to) {
                sink.single(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn castling(&self, sink: &mut impl Sink) {
        for rook in self.position.castling_rooks & self.ours {
            // Most often a piece stands between the two, which is quick to see.
            if (attacks::between(self.king, rook) & self.occupied).is_empty()
                && self.position.castling_path_is_open(self.us, self.king, rook)
            {
                sink.single(Move::castle(self.king, rook));
            }
        }
    }

    #[inline(always)]
    fn king_rays(&self) -> (Bitboard, Bitboard) {
        (attacks::diagonal_rays(self.king), attacks::straight_rays(self.king))
    }
}
