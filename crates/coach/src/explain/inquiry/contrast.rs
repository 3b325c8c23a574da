//! A flaw that the one line leaves and the other does not.
//!
//! Two lines always differ in something, so a flaw is named only if it also parts the other ways in which good
//! players might go on.

use tabiya_rules::{Color, Move, PieceAt};

use super::longer::Lines;
use super::{Analyst, Stakes};
use crate::explain::{Case, Claim, Explanation, Kind, Statement, arrows, telling};
use crate::motifs::Motif;
use crate::positional::{Course, Feature};

/// The share of all pairs of continuations in which the flaw must differ. One that comes and goes needs more.
const AGREEMENT_IF_LASTING: f64 = 0.75;
const AGREEMENT: f64 = 0.95;
/// The half-moves of each continuation.
const LENGTH: usize = 16;
/// Quick ways to play on: so many nodes for each search, and so many half-moves of its line.
const PACES: [(u64, usize); 2] = [(3_000, 3), (10_000, 5)];
/// Careful ways, which few flaws get as far as. These must all agree, as must the coach's own lines.
const CAREFUL_PACES: [(u64, usize); 2] = [(40_000, 7), (120_000, 11)];
/// Other moves are tried up to this half-move, with so many nodes, if they are within so many centipawns.
const DETOURS: (usize, u64, i32) = (3, 18_000, 40);
/// A flaw that takes more half-moves of a line to show rests on choices, and is one of many that might come.
const LONGEST_LINE: usize = 2;
/// The greatest fall that a flaw explains, in centipawns. One that is not grave also explains no more than a pawn.
const MOST_FALL: i32 = 200;
const MOST_GRAVE_FALL: i32 = 600;
/// A game is lost at this score. An ending must not have been at half of it.
const LOST: i32 = -300;

/// `kind` is the line that has it.
#[derive(Clone, Copy)]
struct Flaw {
    feature: Feature,
    kind: Kind,
    side: Color,
}

/// Ways to go on from before the move: with it, and with the better one.
type Courses = [Vec<Course>; 2];

pub fn explain(
    case: &Case,
    longer: &Lines,
    stakes: Stakes,
    analyst: &mut dyn Analyst,
) -> Option<Explanation> {
    let course = |kind, line: &[Move]| {
        let played = (kind == Kind::Allowed).then_some(case.played);
        Course::new(case.before(), played.into_iter().chain(line.iter().copied()).collect())
    };
    let mut careful: Courses = Kind::ALL
        .map(|it| vec![course(it, case.line(it).moves()), course(it, longer.line(it).moves())]);
    let mover = case.before().turn();
    let flaws = Feature::ALL.into_iter().flat_map(|feature| {
        [(Kind::Allowed, mover), (Kind::Missed, !mover)].map(|(kind, side)| Flaw {
            feature,
            kind,
            side,
        })
    });
    let flaws = flaws.filter(|flaw| flaw.is_borne_out(case, stakes) && flaw.parts(&careful, 1.0));
    let mut found = Vec::from_iter(flaws.filter_map(|it| Some((it, it.explain(case, &careful)?))));
    let mut courses = careful.clone();
    for more in [paced, detours] {
        if !found.is_empty() {
            for own in &mut courses {
                let further = more(&own[0], analyst);
                own.extend(further);
            }
            found.retain(|(flaw, _)| flaw.parts(&courses, flaw.agreement_needed()));
        }
    }
    for pace in CAREFUL_PACES {
        if !found.is_empty() {
            for own in &mut careful {
                own.push(play_on(&own[0], own[0].moves()[..1].to_vec(), pace, analyst));
            }
            found.retain(|(flaw, _)| flaw.parts(&careful, 1.0));
        }
    }
    found.into_iter().next().map(|(_, explanation)| explanation)
}

impl Flaw {
    fn is_borne_out(self, case: &Case, stakes: Stakes) -> bool {
        let [lost, won] = Kind::ALL.map(|kind| case.line(kind).balance(case.line(kind).plies()));
        let taken = case.before().captured(case.played).map_or(0, |role| role.points());
        match self.feature {
            Feature::LostEnding => {
                let [before, after] = [stakes.before, stakes.after].map(|it| it.centipawns());
                self.kind == Kind::Allowed && after <= LOST && before > LOST / 2
            }
            // In a game that is decided, the score wavers by more than a flaw is worth.
            _ if stakes.before.centipawns().abs() >= -LOST => false,
            feature if feature.is_grave() => stakes.fall() <= MOST_GRAVE_FALL,
            _ => stakes.fall() <= MOST_FALL && lost + won - taken <= 1,
        }
    }

    /// The courses that should have the flaw, and those that should not.
    fn split(self, [played, better]: &Courses) -> (&[Course], &[Course]) {
        if self.kind == Kind::Allowed { (played, better) } else { (better, played) }
    }

    fn at_end(self, course: &Course) -> i32 {
        self.feature.size(course, course.moves().len(), self.side)
    }

    fn agreement_needed(self) -> f64 {
        if self.feature.is_lasting() { AGREEMENT_IF_LASTING } else { AGREEMENT }
    }

    /// Whether it differs in this `share` of all pairs of courses.
    fn parts(self, courses: &Courses, share: f64) -> bool {
        let (with, without) = self.split(courses);
        let below =
            |course| without.iter().filter(|it| self.at_end(it) < self.at_end(course)).count();
        let pairs = with.len() * without.len();
        with.iter().map(below).sum::<usize>() as f64 >= share * pairs as f64
    }

    /// About the moment from which the line has the flaw for good. None unless it is new, and comes soon.
    fn explain(self, case: &Case, courses: &Courses) -> Option<Explanation> {
        let (Flaw { feature, kind, side }, (with, without)) = (self, self.split(courses));
        let (course, play) = (&with[0], case.line(kind));
        let floor = self.at_end(&without[0]).max(feature.size(course, 0, side));
        let stays = |&ply: &usize| feature.size(course, ply, side) > floor;
        let onset = (1..=course.moves().len()).rev().take_while(stays).last()?;
        // The course has the played move too. An exchange is seen to its end.
        let ahead = course.moves().len() - play.plies();
        let takes_back = |ply: usize| {
            let last = course.moves()[ply + ahead - 1];
            course.position(ply + ahead - 1).captured(last).is_some()
                && play.takes_on(ply, last.to())
        };
        let at = (onset - ahead..=play.plies().min(LONGEST_LINE)).find(|&ply| !takes_back(ply))?;
        let men = Some(feature.men(course, at + ahead, side)).filter(|men| men.any())?;
        let mut men = Vec::from_iter(men);
        men.sort_by_key(|man| man.file());
        let piece = |square| Some(PieceAt { role: play.board(at).role_at(square)?, square });
        Some(Explanation {
            statement: Statement::Positional {
                kind,
                feature,
                side,
                line: (at > 0).then(|| telling::moves(play, at)),
                better: telling::moves(&case.better, 1),
                pieces: men.iter().copied().filter_map(piece).collect(),
            },
            arrows: match (kind, at) {
                (Kind::Allowed, 0) => arrows::without_cause(case),
                _ => Vec::from_iter(arrows::of_first(kind, play)),
            },
            claims: vec![Claim::new(Motif::Positional(feature), kind, play, at, men)],
        })
    }
}

/// The same first move, played on with less thought.
fn paced(main: &Course, analyst: &mut dyn Analyst) -> Vec<Course> {
    PACES.map(|pace| play_on(main, main.moves()[..1].to_vec(), pace, analyst)).into()
}

/// The courses that leave `main` early, by a move that is about as good.
fn detours(main: &Course, analyst: &mut dyn Analyst) -> Vec<Course> {
    let ((last, nodes, margin), mut courses) = (DETOURS, Vec::new());
    for (ply, &usual) in main.moves().iter().enumerate().skip(1).take(last) {
        let lines = analyst.several(main.position(ply), nodes);
        let least = lines.first().map_or(0, |best| best.score.centipawns() - margin);
        let good = lines.iter().filter(|line| line.score.centipawns() >= least);
        for line in good.filter(|line| line.moves.first() != Some(&usual)) {
            let moves = main.moves()[..ply].iter().chain(line.moves.iter().take(PACES[1].1));
            courses.push(play_on(main, moves.copied().collect(), PACES[1], analyst));
        }
    }
    courses
}

/// `moves` start where `main` does.
fn play_on(
    main: &Course,
    moves: Vec<Move>,
    (nodes, trusted): (u64, usize),
    analyst: &mut dyn Analyst,
) -> Course {
    let mut course = Course::new(main.position(0), moves);
    while course.moves().len() < LENGTH
        && let Some(line) = analyst.best(course.position(course.moves().len()), nodes)
        && !line.moves.is_empty()
    {
        let moves = course.moves().iter().chain(line.moves.iter().take(trusted));
        course = Course::new(main.position(0), moves.copied().collect());
    }
    course
}
