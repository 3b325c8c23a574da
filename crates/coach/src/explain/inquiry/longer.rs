//! The end of an engine's line is its weakest part, so it is searched again, and taken further.

use tabiya_engine::Score;
use tabiya_rules::{Move, Role};

use super::{Analyst, Stakes};
use crate::explain::loss::SURE_PER_POINT;
use crate::explain::{Case, Kind};
use crate::motifs::Play;

const NODES: u64 = 7_000;
/// So many half-moves are trusted: of the line as it was, and of each further search.
const TRUSTED: [usize; 3] = [6, 4, 4];
const HORIZON: usize = 18;
const SECOND_LOOK: u64 = 15_000;

pub struct Lines {
    better: Play,
    refutation: Play,
}

impl Lines {
    pub fn of(case: &Case, stakes: Stakes, analyst: &mut dyn Analyst) -> Lines {
        Lines::by(TRUSTED, NODES, case, stakes, analyst)
    }

    /// A second opinion, which keeps only the first move of each line.
    pub fn afresh(case: &Case, stakes: Stakes, analyst: &mut dyn Analyst) -> Lines {
        Lines::by([1, 6, 4], SECOND_LOOK, case, stakes, analyst)
    }

    fn by(
        trusted: [usize; 3],
        nodes: u64,
        case: &Case,
        stakes: Stakes,
        analyst: &mut dyn Analyst,
    ) -> Lines {
        let [refutation, better] =
            Kind::ALL.map(|it| extend(case.line(it), stakes.of(it), (trusted, nodes), analyst));
        Lines { better, refutation }
    }

    pub fn line(&self, kind: Kind) -> &Play {
        if kind == Kind::Allowed { &self.refutation } else { &self.better }
    }

    /// The same move, with these lines.
    pub fn case(&self, case: &Case) -> Case {
        let [refutation, better] =
            Kind::ALL.map(|kind| Play::new(self.line(kind).position(0), self.line(kind).moves()));
        Case { better, refutation, ..case.clone() }
    }
}

/// A winner may give material back to reach a simple ending, or a line's weak end may lose it. So where a line wins a piece
/// at once and the score bears that out, this is the case with that line cut off, after a second look at the cut.
pub fn cut_short(case: &Case, stakes: Stakes, analyst: &mut dyn Analyst) -> Option<Case> {
    Kind::ALL.into_iter().find_map(|kind| {
        let play = case.line(kind);
        let cut = (2..=TRUSTED[0].min(play.plies())).find(|&ply| play.is_lull(ply))?;
        let won = play.balance(cut) - case.credit(kind);
        let is_given_back =
            (cut..=play.plies()).any(|it| play.is_lull(it) && play.balance(it) < play.balance(cut));
        if won < Role::Knight.points() || stakes.fall() < SURE_PER_POINT * won || !is_given_back {
            return None;
        }
        let score = analyst.best(play.position(cut), SECOND_LOOK)?.score;
        let after = if (cut % 2 == 0) == (kind == Kind::Missed) { score } else { -score };
        let again = match kind {
            Kind::Allowed => Stakes { after, ..stakes },
            Kind::Missed => Stakes { before: after, ..stakes },
        };
        let short = Play::new(play.position(0), &play.moves()[..cut]);
        let holds = again.fall() >= SURE_PER_POINT * won && short.end().count_legal_moves() > 0;
        holds.then(|| match kind {
            Kind::Allowed => Case { refutation: short, ..case.clone() },
            Kind::Missed => Case { better: short, ..case.clone() },
        })
    })
}

fn extend(
    play: &Play,
    score: Score,
    (steps, nodes): ([usize; 3], u64),
    analyst: &mut dyn Analyst,
) -> Play {
    let start = play.position(0);
    let end = |moves: &[Move]| moves.iter().fold(*start, |it, &mv| it.after_unchecked(mv));
    let (mut moves, mut sure) = (play.moves().to_vec(), 0);
    for trusted in steps {
        sure = moves.len().min(sure + trusted);
        let Some(sequel) = analyst.best(&end(&moves[..sure]), nodes) else { break };
        moves.truncate(sure);
        moves.extend(sequel.moves);
    }
    // The pieces of this line prove no end of the game, unless it is the very mate that the first search announced.
    let is_announced = end(&moves).is_checkmate()
        && moves.len() % 2 == 1
        && score == Score::Mate(moves.len().div_ceil(2) as i32);
    if end(&moves).count_legal_moves() == 0 && !is_announced {
        return play.clone();
    }
    Play::within(start, &moves, HORIZON)
}
