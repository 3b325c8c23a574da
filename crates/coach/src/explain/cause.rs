//! Chooses, among all that the two lines prove, what matters most.

use tabiya_rules::Position;

use super::{Case, Claim, Kind};
use crate::motifs::{Motif, Pattern, Payoff, Play, Proof, prove};

/// Winning this many points decides a game, whatever else follows.
const DECISIVE: i32 = 3;
/// A nameless sequence that wins less is more likely chance than cause.
const LEAST_NAMELESS: i32 = 2;
/// A missed mate in more moves than this weighs no more than a missed rook.
const PLAIN_MATE: usize = 3;

pub struct Cause<'a> {
    pub kind: Kind,
    pub play: &'a Play,
    pub main: Proof,
    /// The other motifs that the same line proves.
    others: Vec<Proof>,
    /// About how many points it costs.
    weight: i32,
}

impl<'a> Cause<'a> {
    pub fn of(case: &'a Case) -> Option<Cause<'a>> {
        let mover = case.before().turn();
        let lead =
            |position: &Position| position.board().points(mover) - position.board().points(!mover);
        let (start, after) = (lead(case.before()), lead(case.refutation.position(0)));
        // Material explains nothing if the other line comes to the same.
        let with_best = lead(case.better.end()) - start;
        let with_played = lead(case.refutation.end()) - start;

        let credit = after - lead(case.baseline());
        let allowed = Cause::in_line(Kind::Allowed, &case.refutation, credit, |points| {
            with_best - (after - start - points)
        });
        let missed = Cause::in_line(Kind::Missed, &case.better, 0, |points| points - with_played);
        // Of two equals the last is taken.
        missed.into_iter().chain(allowed).max_by_key(|cause| cause.weight)
    }

    /// `credit` is set against any gain. `difference` tells how far a gain of so many points sets
    /// this line apart from the other.
    fn in_line(
        kind: Kind,
        play: &'a Play,
        credit: i32,
        difference: impl Fn(i32) -> i32,
    ) -> Option<Cause<'a>> {
        let weigh = |proof: &Proof| match (proof.payoff, kind) {
            (Payoff::Points(points), _) => (points - credit).min(difference(points)),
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

    /// One for each motif, the main one first.
    pub fn claims(&self, case: &Case) -> Vec<Claim> {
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
            Pattern::Capture { .. } | Pattern::Exchange { .. } => false,
            Pattern::Hanging { .. } => self.play.taken(0) > 1,
            _ => true,
        }
    }

    fn claim(&self, case: &Case, proof: &Proof) -> Claim {
        let (gain, mate) = match proof.payoff {
            Payoff::Mate(moves) => (None, Some(moves)),
            Payoff::Points(_) | Payoff::Draw => (Some(self.play.balance(proof.plies)), None),
        };
        let is_bad_trade = self.kind == Kind::Allowed && proof.at == 0 && case.starts_exchange();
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

/// The index of the shortest proof of a good part of all that is won: with a name, if possible.
fn simplest(proofs: &[Proof], credit: i32) -> Option<usize> {
    let net = |proof: &Proof| match proof.payoff {
        Payoff::Points(points) => points - credit,
        Payoff::Mate(_) | Payoff::Draw => 0,
    };
    let most = proofs.iter().map(net).max()?;
    let is_nameless = |proof: &Proof| proof.pattern.motif() == Motif::Material;
    let telling = proofs.iter().enumerate().filter(|(_, proof)| {
        let net = net(proof);
        (net >= DECISIVE || 2 * net >= most)
            && 2 * proof.prize >= net
            && (net >= LEAST_NAMELESS || !is_nameless(proof))
    });
    telling.min_by_key(|(_, proof)| (is_nameless(proof), proof.plies)).map(|(index, _)| index)
}
