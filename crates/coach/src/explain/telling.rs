//! Chooses what to state about a cause.

use tabiya_rules::{Move, PieceAt, Position, Role, Square};

use super::cause::Cause;
use super::material_gain::MaterialGain;
use super::statement::{Danger, Moves, Pair, Statement, Tactic};
use super::{Case, Kind, numbered};
use crate::motifs::{Alignment, Pattern, Payoff, Play};

/// As many half-moves as a beginner will follow in a sentence.
pub const READABLE: usize = 5;
/// How much of a line is shown when there is nothing to say about it.
const GLIMPSE: usize = 3;

pub fn without_cause(case: &Case) -> Statement {
    let better = moves(&case.better, 1);
    match case.refutation.plies() {
        0 => Statement::Draw { better },
        _ => Statement::Unproved { better, line: moves(&case.refutation, GLIMPSE) },
    }
}

pub fn of_cause(case: &Case, cause: &Cause) -> Statement {
    let is_allowed = cause.kind == Kind::Allowed;
    let start = if is_allowed { case.baseline() } else { case.before() };
    let has_promoted = is_allowed && start == case.before() && case.played.promotion().is_some();
    let teller = Teller { cause, play: cause.play, start, has_promoted };
    match (cause.main.payoff, &cause.main.pattern) {
        (Payoff::Draw, _) if cause.play.plies() == 0 => {
            Statement::Stalemate { stuck: cause.play.end().turn(), better: moves(&case.better, 1) }
        }
        (Payoff::Points(_), &(Pattern::Hanging { victim } | Pattern::Exchange { victim })) => {
            match cause.kind {
                Kind::Allowed => teller.piece_left(case, victim),
                Kind::Missed => teller.capture_missed(case, victim),
            }
        }
        _ => teller.outcome(),
    }
}

/// Of a line that stands alone, with what it wins counted from `start`.
pub fn of_line(cause: &Cause, start: &Position, has_promoted: bool) -> Statement {
    Teller { cause, play: cause.play, start, has_promoted }.outcome()
}

/// The first half-moves of a line. One alone needs no number.
pub fn moves(play: &Play, plies: usize) -> Moves {
    Moves(match play.moves()[..plies.min(play.plies())] {
        [mv] => play.position(0).san(mv).to_string(),
        ref moves => numbered(play.position(0), moves.iter().copied()),
    })
}

struct Teller<'a> {
    cause: &'a Cause<'a>,
    play: &'a Play,
    /// Where gains are counted from, and whether a pawn promotes between there and the line.
    start: &'a Position,
    has_promoted: bool,
}

impl Teller<'_> {
    fn outcome(&self) -> Statement {
        let (kind, is_whole) = (self.cause.kind, self.play.plies() <= READABLE);
        let line = moves(self.play, if is_whole { READABLE } else { 1 });
        match self.cause.main.payoff {
            Payoff::Draw => Statement::StalemateLine { kind, line, is_whole },
            Payoff::Mate(moves) => {
                let is_back_rank = matches!(self.cause.main.pattern, Pattern::BackRankMate { .. });
                Statement::Mate { kind, moves, is_back_rank, line, is_whole }
            }
            Payoff::Points(_) => self.combination(),
        }
    }

    fn piece_left(&self, case: &Case, victim: Square) -> Statement {
        let (piece, line, gain) = (self.piece(victim), self.exchange_on(victim), self.gain());
        if case.starts_exchange() {
            return Statement::CostlyCapture { line, gain };
        }
        let taker = self.play.mv(0).map_or(Role::King, |mv| self.piece(mv.from()).role);
        let is_taker_less = taker != Role::King && taker.points() < piece.role.points();
        let danger = match self.cause.main.pattern {
            Pattern::Hanging { .. } => Danger::Undefended,
            _ if is_taker_less => Danger::AttackedBy(taker),
            _ => Danger::Outnumbered,
        };
        let has_moved = case.played.landing() == victim;
        Statement::PieceLeft { piece, has_moved, danger, line, gain }
    }

    fn capture_missed(&self, case: &Case, victim: Square) -> Statement {
        let (piece, line, gain) = (self.piece(victim), self.exchange_on(victim), self.gain());
        let is_recapture = self.play.mv(0).is_some_and(|mv| case.is_recapture(mv));
        match self.cause.main.pattern {
            _ if is_recapture && gain.is_just(piece.role) => {
                Statement::RecaptureMissed { piece, line }
            }
            Pattern::Hanging { .. } => Statement::UndefendedMissed { piece, line, gain },
            _ => Statement::ExchangeMissed { line, gain },
        }
    }

    fn combination(&self) -> Statement {
        let play = self.play;
        let plies = match self.cause.main.pattern {
            Pattern::Intermezzo { victim } => play.capture_of(victim, 0).map_or(1, |ply| ply + 1),
            _ => self.cause.main.at | 1,
        };
        let is_far = plies > READABLE;
        Statement::Combination {
            kind: self.cause.kind,
            winner: play.attacker(),
            line: moves(play, if is_far { 1 } else { plies }),
            later: is_far.then(|| Moves(numbered(play.position(plies - 1), play.mv(plies - 1)))),
            tactic: self.tactic(),
            gain: self.gain(),
        }
    }

    fn tactic(&self) -> Tactic {
        let pieces = |squares: &[Square]| squares.iter().map(|&it| self.piece(it)).collect();
        let pair = |one, other| Pair(self.piece(one), self.piece(other));
        match self.cause.main.pattern {
            Pattern::Fork { ref targets, .. } => Tactic::Fork(pieces(targets)),
            Pattern::DoubleAttack { ref targets } => Tactic::DoubleAttack(pieces(targets)),
            Pattern::MateThreat { threat } => {
                let passed = self.play.position(self.cause.main.at).after_pass();
                let threat = passed.map(|passed| Moves(passed.san(threat).to_string()));
                threat.map_or(Tactic::Nameless, Tactic::MateThreat)
            }
            Pattern::PinnedPrey(pin) => self.pin(pin),
            Pattern::PinnedGuard { pin, .. } => Tactic::PinnedGuard(self.piece(pin.front)),
            Pattern::Skewer(Alignment { front, back, .. }) => Tactic::Skewer(pair(front, back)),
            Pattern::Discovery { slider, target, .. } => Tactic::Discovery(pair(slider, target)),
            Pattern::DoubleCheck { .. } => Tactic::DoubleCheck,
            Pattern::Trap { victim } => Tactic::Trap(self.piece(victim)),
            Pattern::CapturedDefender { victim, .. } => {
                Tactic::CapturedDefender(self.piece(victim))
            }
            Pattern::Deflection { defender, victim } => Tactic::Deflection(pair(defender, victim)),
            Pattern::Intermezzo { victim } => Tactic::Intermezzo(self.piece(victim)),
            Pattern::Overload { victim } => Tactic::Overload(self.piece(victim)),
            Pattern::Pressure { victim } => Tactic::Pressure(self.piece(victim)),
            Pattern::PromotionThreat { .. } => Tactic::PromotionThreat,
            Pattern::Promotion { .. } => Tactic::Promotion,
            _ => Tactic::Nameless,
        }
    }

    fn pin(&self, pin: Alignment) -> Tactic {
        let (pair, at) = (Pair(self.piece(pin.front), self.piece(pin.back)), self.cause.main.at);
        let (board, moved) = (self.play.board(at), self.play.mv(at - 1).map(Move::landing));
        let attackers = board.attackers(pin.front, self.play.attacker(), board.occupied());
        match moved.filter(|&it| attackers.contains(it)) {
            Some(square) if square == pin.slider => Tactic::Pin(pair),
            Some(_) => Tactic::AttackOnPinned(pair),
            None => Tactic::StandingPin(pair),
        }
    }

    /// What stands on `square` when the pattern is on the board.
    fn piece(&self, square: Square) -> PieceAt {
        let role = self.play.board(self.cause.main.at).role_at(square).unwrap_or(Role::Pawn);
        PieceAt { role, square }
    }

    /// The captures on `square` with which the line starts.
    fn exchange_on(&self, square: Square) -> Moves {
        let captures =
            (0..self.cause.main.plies).take_while(|&ply| self.play.takes_on(ply, square));
        let (captures, plies) = (captures.count(), self.cause.main.plies);
        // Where the answer is a capture elsewhere, the gain makes sense only with it.
        if captures % 2 == 1
            && self.play.taken(captures) > 0
            && (captures + 1..=READABLE).contains(&plies)
        {
            return moves(self.play, plies);
        }
        // That the last capturer is taken in turn is told by the gain.
        moves(self.play, captures.saturating_sub(1) | 1)
    }

    fn gain(&self) -> MaterialGain {
        let plies = self.cause.main.plies;
        let has_promotion = self.has_promoted || self.play.promotes_within(plies);
        MaterialGain::between(
            self.start.board(),
            self.play.board(plies),
            self.play.attacker(),
            has_promotion,
        )
    }
}
