//! Chooses, among all that the two lines prove, what matters most.

use tabiya_rules::{Position, Role};

use super::{Case, Claim, Explanation, Kind, arrows, telling};
use crate::motifs::{Motif, Pattern, Payoff, Play, Proof, prove};

/// So many points explain a blunder, whatever else follows. Fewer are told only if a motif wins them.
const SUBSTANTIAL: i32 = 2;
const PIECE: i32 = Role::Knight.points();
/// A missed mate in more moves than this weighs no more than a missed rook.
const PLAIN_MATE: usize = 3;

/// How many half-moves longer the other line may take to win or lose the same.
const GRACE: usize = 2;

pub struct Cause<'a> {
    pub kind: Kind,
    pub play: &'a Play,
    pub main: Proof,
    /// The other motifs that the same line proves.
    others: Vec<Proof>,
    /// About how many points it costs.
    pub weight: i32,
}

impl<'a> Cause<'a> {
    pub fn of(case: &'a Case) -> Option<Cause<'a>> {
        let (taken, credit) = credits(case);
        // Material explains nothing if the other line comes to the same about as soon.
        let allowed = Cause::in_line(Kind::Allowed, &case.refutation, credit, |plies| {
            lasting_balance(&case.better, plies + GRACE) - taken
        });
        // A piece that both moves take was not missed.
        let shared = if case.captures_with(&case.better) { case.better.taken(0) } else { 0 };
        let missed = Cause::in_line(Kind::Missed, &case.better, shared, |plies| {
            lasting_balance(&case.refutation, plies + GRACE) - taken
        });
        // Where the move ends the game, that says more than a distant mate.
        let is_over = case.refutation.moves().is_empty();
        let missed = missed.filter(|cause| {
            !is_over || !matches!(cause.main.payoff, Payoff::Mate(moves) if moves > PLAIN_MATE)
        });
        // Of two equals the last is taken.
        missed.into_iter().chain(allowed).max_by_key(|cause| cause.weight)
    }

    /// Only what the move allows, and only so much as the better line keeps, both soon and to its end.
    pub fn of_loss(case: &'a Case) -> Option<Cause<'a>> {
        let ((taken, credit), better) = (credits(case), &case.better);
        // What is given up to force mate is no loss.
        let kept =
            |balance: i32| if better.end().is_checkmate() { balance.max(0) } else { balance };
        let mut cause = Cause::in_line(Kind::Allowed, &case.refutation, credit, |plies| {
            kept(lasting_balance(better, plies + GRACE)) - taken
        })?;
        let [lost, otherwise] = [&case.refutation, better].map(|line| line.balance(line.plies()));
        cause.weight = cause.weight.min(lost + kept(otherwise) - taken);
        Some(cause)
    }

    /// `credit` is set against any gain. `otherwise` is how many points more the loser of this line
    /// would have in the other, after so many half-moves.
    fn in_line(
        kind: Kind,
        play: &'a Play,
        credit: i32,
        otherwise: impl Fn(usize) -> i32,
    ) -> Option<Cause<'a>> {
        let weigh = |proof: &Proof| match (proof.payoff, kind) {
            (Payoff::Points(points), _) => (points - credit).min(points + otherwise(proof.plies)),
            (Payoff::Mate(moves), Kind::Missed) if moves > PLAIN_MATE => 5,
            (_, Kind::Missed) => 100,
            (_, Kind::Allowed) => 200,
        };
        let mut proofs = prove(play);
        proofs.retain(|proof| weigh(proof) > 0);
        let index = match proofs.first()?.payoff {
            Payoff::Points(_) => simplest(&proofs, credit)?,
            Payoff::Mate(_) | Payoff::Draw => 0,
        };
        let main = proofs.remove(index);
        Some(Cause { kind, play, weight: weigh(&main), main, others: proofs })
    }

    pub fn explain(&self, case: &Case) -> Explanation {
        Explanation {
            statement: telling::of_cause(case, self),
            arrows: arrows::of_cause(self),
            claims: self.claims(case),
        }
    }

    /// One for each motif, the main one first.
    fn claims(&self, case: &Case) -> Vec<Claim> {
        let mut claims = vec![self.claim(case, &self.main)];
        for proof in self.others.iter().filter(|proof| self.is_worth_adding(proof)) {
            if claims.iter().all(|claim| claim.motif != proof.pattern.motif()) {
                claims.push(self.claim(case, proof));
            }
        }
        claims
    }

    fn is_worth_adding(&self, proof: &Proof) -> bool {
        match proof.pattern {
            Pattern::Capture { .. }
            | Pattern::Exchange { .. }
            | Pattern::Intermezzo { .. }
            | Pattern::DoubleAttack { .. }
            | Pattern::Overload { .. }
            | Pattern::PromotionThreat { .. }
            | Pattern::MateThreat { .. } => false,
            Pattern::Hanging { .. } => self.play.taken(0) > 1,
            _ => true,
        }
    }

    fn claim(&self, case: &Case, proof: &Proof) -> Claim {
        let (gain, mate) = match proof.payoff {
            Payoff::Mate(moves) => (None, Some(moves)),
            Payoff::Points(_) | Payoff::Draw => (Some(self.play.balance(proof.plies)), None),
        };
        let is_bad_trade = self.kind == Kind::Allowed
            && matches!(proof.pattern, Pattern::Hanging { .. })
            && case.starts_exchange();
        Claim {
            motif: if is_bad_trade { Motif::LosingExchange } else { proof.pattern.motif() },
            kind: self.kind,
            line: case.uci(&self.play.moves()[..proof.plies]),
            squares: proof.pattern.squares(),
            at: proof.at,
            gain,
            mate,
        }
    }
}

/// The points that the played move wins, and those of them that count against its losses.
fn credits(case: &Case) -> (i32, i32) {
    let mover = case.before().turn();
    let lead =
        |position: &Position| position.board().points(mover) - position.board().points(!mover);
    let after = lead(case.refutation.position(0));
    (after - lead(case.before()), after - lead(case.baseline()))
}

/// The balance once things settle after `plies`, unless the line goes on to win a piece back.
fn lasting_balance(play: &Play, plies: usize) -> i32 {
    let (soon, last) = (play.settled_balance(plies), play.balance(play.plies()));
    if last - soon >= PIECE { last } else { soon }
}

/// The index of the shortest proof of a good part of all that is won: with a name, if possible.
fn simplest(proofs: &[Proof], credit: i32) -> Option<usize> {
    let net = |proof: &Proof| match proof.payoff {
        Payoff::Points(points) => points - credit,
        Payoff::Mate(_) | Payoff::Draw => 0,
    };
    let most = proofs.iter().map(net).max()?;
    let is_nameless = |proof: &Proof| proof.pattern.motif() == Motif::Material;
    let is_vague = |proof: &Proof| {
        matches!(
            proof.pattern,
            Pattern::DoubleAttack { .. }
                | Pattern::Overload { .. }
                | Pattern::PromotionThreat { .. }
        )
    };
    let is_small_part = |proof: &Proof| 2 * proof.prize < net(proof);
    let telling = proofs.iter().enumerate().filter(|(_, proof)| {
        let net = net(proof);
        (!is_small_part(proof) || proof.at <= 1 && proof.prize >= PIECE)
            && (net >= SUBSTANTIAL || 2 * net >= most && !is_nameless(proof))
    });
    telling
        .min_by_key(|(_, it)| (is_nameless(it), is_small_part(it), it.plies, is_vague(it)))
        .map(|(index, _)| index)
}
