//! Best play often gives way before a tactic appears. It shows in a branch: after a natural defence, or after none.

use tabiya_engine::Score;
use tabiya_i18n::Message;
use tabiya_rules::{Move, Position};

use super::{Analyst, Stakes};
use crate::explain::cause::Cause;
use crate::explain::statement::Moves;
use crate::explain::{Arrow, Case, Claim, Explanation, Kind, Meaning, Statement};
use crate::explain::{arrows, numbered, telling};
use crate::motifs::{Motif, Pattern, Payoff, Play};

/// What a glance finds is told only if a look confirms it.
const NODES: [u64; 2] = [3_500, 30_000];
const LONGEST_MATE: usize = 4;
const LEAST_POINTS: i32 = 2;
/// A branch that is no better for its side than best play, by so many centipawns, shows nothing.
const LEAST_MARGIN: i32 = 100;

/// What the side to move would do, and the line and arrows that show it. It may be a plain capture.
pub fn threat(position: &Position, line: &[Move]) -> Option<(Message, Vec<Move>, Vec<Arrow>)> {
    let play = Play::new(position, line);
    let cause = Cause::alone(Kind::Allowed, &play, 0).filter(|cause| match cause.main.payoff {
        Payoff::Points(_) => cause.main.at <= 3,
        payoff => payoff != Payoff::Draw,
    })?;
    let text = telling::of_line(&cause, position, false).message_as(Some("threat"));
    Some((text, play.moves()[..cause.main.plies].to_vec(), arrows::of_cause(&cause)))
}

/// Why the loser of a nameless `cause` parts with the material.
pub fn behind(
    case: &Case,
    cause: &Cause,
    stakes: Stakes,
    analyst: &mut dyn Analyst,
) -> Option<Explanation> {
    let plain = cause.explain(case);
    let last = (cause.main.at | 1).min(telling::READABLE);
    let stems =
        || (1..=last).step_by(2).map(|plies| Stem { case, kind: cause.kind, plies, stakes });
    let defence = stems().find_map(|stem| stem.defences(analyst));
    let mut found = defence.or_else(|| stems().find_map(|stem| stem.branch(None, analyst)))?;
    if let (Statement::Branch { gain, .. }, Statement::Combination { gain: won, .. }) =
        (&mut found.statement, plain.statement)
    {
        *gain = Some(won);
    }
    found.claims.extend(plain.claims);
    Some(found)
}

pub fn failed_defence(
    case: &Case,
    stakes: Stakes,
    analyst: &mut dyn Analyst,
) -> Option<Explanation> {
    Stem::all(case, stakes).find_map(|stem| stem.defences(analyst))
}

pub fn new_threat(case: &Case, stakes: Stakes, analyst: &mut dyn Analyst) -> Option<Explanation> {
    Stem::all(case, stakes).find_map(|stem| stem.branch(None, analyst))
}

/// The start of a line, up to a move of the side that begins it.
#[derive(Clone, Copy)]
struct Stem<'a> {
    case: &'a Case,
    kind: Kind,
    plies: usize,
    stakes: Stakes,
}

impl<'a> Stem<'a> {
    /// Of each line the first move, and the second after a check, a capture or a blunder, unless the other line has it too.
    fn all(case: &'a Case, stakes: Stakes) -> impl Iterator<Item = Stem<'a>> {
        let stems = [1, 3]
            .into_iter()
            .flat_map(move |plies| Kind::ALL.map(|kind| Stem { case, kind, plies, stakes }));
        stems.filter(|stem| {
            let play = stem.play();
            let is_forced = stem.plies == 1
                || stem.stakes.is_serious()
                || play.taken(0) > 0
                || play.position(1).is_check();
            let is_shared = |mv| stem.case.other_line(stem.kind).mv(1) == Some(mv);
            is_forced && play.mv(stem.plies - 1).is_some_and(|mv| !is_shared(mv))
        })
    }

    fn play(&self) -> &'a Play {
        self.case.line(self.kind)
    }

    fn defences(&self, analyst: &mut dyn Analyst) -> Option<Explanation> {
        let best = self.play().mv(self.plies)?;
        let natural = analyst.natural(self.play().position(self.plies));
        natural.into_iter().filter(|&mv| mv != best).find_map(|mv| self.branch(Some(mv), analyst))
    }

    /// After `defence`, or else after a pass.
    fn branch(&self, defence: Option<Move>, analyst: &mut dyn Analyst) -> Option<Explanation> {
        let (kind, stem) = (self.kind, self.play());
        let last = stem.mv(self.plies - 1)?;
        let end = stem.position(self.plies);
        let start = defence.map_or_else(|| end.after_pass(), |mv| Some(end.after_unchecked(mv)))?;
        // A threat is told for what it wins, and an answer with all that was given up on the way.
        let origin = if defence.is_some() { stem.position(0) } else { &start };
        let lead =
            |it: &Position| it.board().points(start.turn()) - it.board().points(!start.turn());
        let credit = lead(origin) - lead(&start);

        let mut play = None;
        for nodes in NODES {
            let line = analyst.best(&start, nodes).filter(|line| self.is_beaten_by(line.score))?;
            let found = Play::new(&start, &line.moves);
            Cause::alone(kind, &found, credit).filter(|cause| is_tactic(cause, credit))?;
            play = Some(found);
        }
        let play = play?;
        let cause = Cause::alone(kind, &play, credit)?;
        let has_promoted =
            defence.is_some_and(|mv| mv.promotion().is_some() || stem.promotes_within(self.plies));
        let motif = if defence.is_some() { Motif::FailedDefence } else { Motif::Threat };
        let threat = play.mv(0).filter(|_| defence.is_none() && self.plies == 1);
        let threat = threat.map(|mv| arrows::of_move(mv, Meaning::Attack));
        Some(Explanation {
            statement: Statement::Branch {
                kind,
                line: telling::moves(stem, self.plies),
                winner: stem.attacker(),
                gain: None,
                defence: defence.map(|mv| Moves(numbered(end, [mv]))),
                then: Box::new(telling::of_line(&cause, origin, has_promoted)),
            },
            arrows: arrows::of_first(kind, stem).into_iter().chain(threat).collect(),
            claims: vec![Claim {
                moves: Vec::from_iter(defence.map(|mv| end.uci(mv))),
                then: Some(Box::new(cause.claim(&cause.main))),
                ..Claim::new(motif, kind, stem, self.plies, vec![last.landing()])
            }],
        })
    }

    fn is_beaten_by(&self, score: Score) -> bool {
        score.centipawns() >= self.stakes.of(self.kind).centipawns().min(1000) + LEAST_MARGIN
    }
}

/// Whether it comes soon, matters, and is more than taking what was left to be taken.
fn is_tactic(cause: &Cause, credit: i32) -> bool {
    let is_capture = matches!(
        cause.main.pattern,
        Pattern::Hanging { .. }
            | Pattern::Exchange { .. }
            | Pattern::Intermezzo { .. }
            | Pattern::Capture { .. }
            // These two hold whatever the move is, once the men stand attacked.
            | Pattern::DoubleAttack { .. }
            | Pattern::Overload { .. }
    );
    match cause.main.payoff {
        Payoff::Mate(moves) => moves <= LONGEST_MATE,
        Payoff::Points(points) => {
            !is_capture && cause.main.at <= 3 && points - credit >= LEAST_POINTS
        }
        Payoff::Draw => false,
    }
}
