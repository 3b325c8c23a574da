//! The words. They name sides by colour, so that they suit either player and a bystander.

use tabiya_rules::{Role, Square};

use super::cause::Cause;
use super::material_gain::MaterialGain;
use super::{Case, Kind, numbered};
use crate::motifs::{Pattern, Payoff, Play};

/// As many half-moves as a beginner will follow in a sentence.
const READABLE: usize = 5;
/// How much of a line is shown when there is nothing to say about it.
const GLIMPSE: usize = 3;

pub fn without_cause(case: &Case) -> String {
    let better = moves(&case.better, 1);
    match case.refutation.plies() {
        0 => format!("This lets the game end in a draw; {better} was better."),
        _ => format!(
            "{better} was better; after this move, best play is {}.",
            moves(&case.refutation, GLIMPSE)
        ),
    }
}

pub fn of_cause(case: &Case, cause: &Cause) -> String {
    let teller = Teller { case, cause, play: cause.play };
    match (cause.main.payoff, &cause.main.pattern) {
        (Payoff::Draw, _) => teller.stalemate(),
        (Payoff::Mate(moves), _) => teller.mate(moves),
        (_, &(Pattern::Hanging { victim } | Pattern::Exchange { victim })) => match cause.kind {
            Kind::Allowed => teller.piece_left(victim),
            Kind::Missed => teller.capture_missed(victim),
        },
        _ => teller.tactic(),
    }
}

/// The first half-moves of a line. One alone needs no number.
fn moves(play: &Play, plies: usize) -> String {
    match play.moves()[..plies.min(play.plies())] {
        [mv] => play.position(0).san(mv).to_string(),
        ref moves => numbered(play.position(0), moves.iter().copied()),
    }
}

struct Teller<'a> {
    case: &'a Case,
    cause: &'a Cause<'a>,
    play: &'a Play,
}

impl Teller<'_> {
    fn stalemate(&self) -> String {
        let (stuck, first) = (self.play.end().turn(), moves(self.play, 1));
        match (self.cause.kind, self.play.plies()) {
            (Kind::Allowed, 0) => format!(
                "This is stalemate, a draw: {stuck} is not in check and has no legal move, so {} \
                 was better.",
                moves(&self.case.better, 1)
            ),
            (_, ..=READABLE) => {
                format!("{} {}, a draw by stalemate.", self.opening(), moves(self.play, READABLE))
            }
            _ => format!("{} {first}, which leads to a draw by stalemate.", self.opening()),
        }
    }

    fn mate(&self, count: usize) -> String {
        let (mate, reason) = match self.cause.main.pattern {
            Pattern::BackRankMate { .. } => {
                ("a back-rank mate", ": the king is shut in by its own pieces")
            }
            _ => ("checkmate", ""),
        };
        let opening = self.opening();
        if count == 1 {
            format!("{opening} {mate} with {}{reason}.", moves(self.play, 1))
        } else if self.play.plies() <= READABLE {
            format!("{opening} {mate} in {count} moves: {}.", moves(self.play, READABLE))
        } else {
            format!("{opening} {mate} in {count} moves, starting with {}.", moves(self.play, 1))
        }
    }

    fn piece_left(&self, victim: Square) -> String {
        let (piece, line) = (self.cause.piece(victim), self.exchange_on(victim));
        let gain = self.gain();
        if self.case.starts_exchange() {
            return format!("This capture costs more than it takes: {line} wins {gain}.");
        }
        let role = self.cause.role(victim);
        let prize = if gain.is_just(role) { "it".to_string() } else { gain.to_string() };
        let has_moved = self.case.played.landing() == victim;
        let taker = self.play.mv(0).map_or(Role::King, |mv| self.cause.role(mv.from()));
        let is_taker_less = taker != Role::King && taker.points() < role.points();
        let fault = match (&self.cause.main.pattern, is_taker_less, has_moved) {
            (Pattern::Hanging { .. }, _, false) => format!("leaves {piece} undefended"),
            (Pattern::Hanging { .. }, _, true) => format!("puts {piece}, where it is undefended"),
            (_, true, false) => format!("leaves {piece} attacked by a {taker}"),
            (_, true, true) => format!("puts {piece}, where a {taker} attacks it"),
            (_, false, _) => format!("leaves {piece} with too few defenders"),
        };
        format!("This {fault}: {line} wins {prize}.")
    }

    fn capture_missed(&self, victim: Square) -> String {
        let (piece, line, gain) = (self.cause.piece(victim), self.exchange_on(victim), self.gain());
        let is_all = gain.is_just(self.cause.role(victim));
        let is_recapture = self.play.mv(0).is_some_and(|mv| self.case.is_recapture(mv));
        match self.cause.main.pattern {
            _ if is_recapture && is_all => format!("This misses taking back {piece} with {line}."),
            Pattern::Hanging { .. } => {
                let prize = if is_all { "it".to_string() } else { gain.to_string() };
                format!("This overlooks that {piece} is undefended: {line} wins {prize}.")
            }
            _ => format!("This misses {line}, which wins {gain}."),
        }
    }

    fn tactic(&self) -> String {
        let (opening, side, gain) = (self.opening(), self.play.attacker(), self.gain());
        let pattern = &self.cause.main.pattern;
        let plies = match pattern {
            &Pattern::Intermezzo { victim } => {
                self.play.capture_of(victim, 0).map_or(1, |ply| ply + 1)
            }
            _ => self.cause.main.at | 1,
        };
        let line = moves(self.play, if plies > READABLE { 1 } else { plies });
        let wins = if self.cause.kind == Kind::Allowed { "wins" } else { "would win" };
        let result = format!("{side} {wins} {gain}");
        match (self.cause.describe_tactic(), plies > READABLE) {
            (Some(tactic), false) => format!("{opening} {line}, {tactic}; {result}."),
            (None, false) => format!("{opening} {line}, and {result}."),
            (Some(tactic), true) => {
                let later = numbered(self.play.position(plies - 1), self.play.mv(plies - 1));
                format!("{opening} {line} and later {later}, {tactic}; {result}.")
            }
            (None, true) => format!("{opening} {line}, after which {result}."),
        }
    }

    fn opening(&self) -> &'static str {
        match self.cause.kind {
            Kind::Allowed => "This allows",
            Kind::Missed => "This misses",
        }
    }

    /// The captures on `square` with which the line starts.
    fn exchange_on(&self, square: Square) -> String {
        let captures =
            (0..self.cause.main.plies).take_while(|&ply| self.play.takes_on(ply, square));
        let captures = captures.count();
        // That the last capturer is taken in turn is told by the gain.
        moves(self.play, captures.saturating_sub(1) | 1)
    }

    fn gain(&self) -> MaterialGain {
        let (case, plies) = (self.case, self.cause.main.plies);
        let is_allowed = self.cause.kind == Kind::Allowed;
        let start = if is_allowed { case.baseline() } else { case.before() };
        let played = (is_allowed && start == case.before()).then_some(&case.played);
        let mut moves = self.play.moves()[..plies].iter().chain(played);
        let has_promotion = moves.any(|mv| mv.promotion().is_some());
        MaterialGain::between(
            start.board(),
            self.play.board(plies),
            self.play.attacker(),
            has_promotion,
        )
    }
}
