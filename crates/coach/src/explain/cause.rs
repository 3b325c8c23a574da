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
        let [allowed, missed] = Kind::ALL.map(|kind| {
            let otherwise = |plies| case.otherwise(kind, plies);
            Cause::in_line(kind, case.line(kind), case.credit(kind), otherwise)
        });
        // Where the move ends the game, that says more than a distant mate.
        let is_over = case.refutation.moves().is_empty();
        let missed = missed.filter(|cause| {
            !is_over || !matches!(cause.main.payoff, Payoff::Mate(moves) if moves > PLAIN_MATE)
        });
        // Of two equals the last is taken.
        missed.into_iter().chain(allowed).max_by_key(|cause| cause.weight)
    }

    /// The weightiest cause with a name. Where the score has fallen by so many `points` that it bears a tactic out,
    /// that counts even if the other line gives up as much in another way, which is then a sacrifice.
    pub fn named(case: &'a Case, points: i32, prove: fn(&Play) -> Vec<Proof>) -> Option<Cause<'a>> {
        let causes = [Kind::Missed, Kind::Allowed].into_iter().filter_map(|kind| {
            let (play, credit) = (case.line(kind), case.credit(kind));
            let is_unique = !case.has_in_other_line(kind, play.mv(0)?);
            let otherwise = |plies| case.otherwise(kind, plies);
            let proofs = prove(play).into_iter().filter(|it| it.pattern.motif() != Motif::Material);
            // A short fight wins what it wins, even if its first victim is only traded.
            let proofs = proofs.map(|proof| match (&proof.pattern, proof.payoff) {
                (Pattern::Hanging { .. } | Pattern::Exchange { .. }, Payoff::Points(prize))
                    if proof.plies <= telling::READABLE && prize - credit <= points =>
                {
                    Proof { prize, ..proof }
                }
                _ => proof,
            });
            let weigh = |proof: &Proof| match proof.payoff {
                Payoff::Points(won) if is_unique && proof.at <= 3 && won - credit <= points => {
                    won - credit
                }
                _ => weight(proof, kind, credit, otherwise),
            };
            Cause::among(kind, play, proofs.collect(), credit, weigh)
        });
        causes.max_by_key(|cause| cause.weight)
    }

    /// What a line wins, with no other to compare it with.
    pub fn alone(kind: Kind, play: &'a Play, credit: i32) -> Option<Cause<'a>> {
        Cause::in_line(kind, play, credit, |_| -credit)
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
        Cause::among(kind, play, prove(play), credit, |it| weight(it, kind, credit, &otherwise))
    }

    fn among(
        kind: Kind,
        play: &'a Play,
        mut proofs: Vec<Proof>,
        credit: i32,
        weigh: impl Fn(&Proof) -> i32,
    ) -> Option<Cause<'a>> {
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
        let is_bad_trade = self.kind == Kind::Allowed && case.starts_exchange();
        let claim = |proof: &Proof| match proof.pattern {
            Pattern::Hanging { .. } if is_bad_trade => {
                Claim { motif: Motif::LosingExchange, ..self.claim(proof) }
            }
            _ => self.claim(proof),
        };
        let mut claims = vec![claim(&self.main)];
        for proof in self.others.iter().filter(|proof| self.is_worth_adding(proof)) {
            if claims.iter().all(|claim| claim.motif != proof.pattern.motif()) {
                claims.push(claim(proof));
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

    pub fn claim(&self, proof: &Proof) -> Claim {
        let (motif, squares) = (proof.pattern.motif(), proof.pattern.squares());
        let claim =
            Claim { at: proof.at, ..Claim::new(motif, self.kind, self.play, proof.plies, squares) };
        match proof.payoff {
            Payoff::Mate(moves) => Claim { gain: None, mate: Some(moves), ..claim },
            Payoff::Points(_) | Payoff::Draw => claim,
        }
    }
}

impl Case {
    /// The points that are set against what a line wins. A piece that both moves take was not missed.
    pub(super) fn credit(&self, kind: Kind) -> i32 {
        match kind {
            Kind::Allowed => credits(self).1,
            Kind::Missed if self.captures_with(&self.better) => self.better.taken(0),
            Kind::Missed => 0,
        }
    }

    /// Material explains nothing if the other line comes to the same about as soon.
    fn otherwise(&self, kind: Kind, plies: usize) -> i32 {
        lasting_balance(self.other_line(kind), plies + GRACE) - credits(self).0
    }
}

fn weight(proof: &Proof, kind: Kind, credit: i32, otherwise: impl Fn(usize) -> i32) -> i32 {
    match (proof.payoff, kind) {
        (Payoff::Points(points), _) => (points - credit).min(points + otherwise(proof.plies)),
        (Payoff::Mate(moves), Kind::Missed) if moves > PLAIN_MATE => 5,
        (_, Kind::Missed) => 100,
        (_, Kind::Allowed) => 200,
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
