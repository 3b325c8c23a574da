//! From the model's probabilities to the moves of an opponent with a given rating.
//!
//! Plain sampling would not do. The model knows less than the people it learned from, so it errs more
//! often than strong ones, and it has seen too few beginners to play as badly as they do.

use tabiya_rules::{Position, Role};

use super::Rating;
use crate::Score;
use crate::human::Candidate;
use crate::human::correction::{advantage, expectation};
use crate::human::vector::softmax;
use crate::search::exchange;

/// How an opponent departs from the model. Ratings between two rows of [`HABITS`] get a blend.
#[derive(Clone, Copy)]
struct Habits {
    /// Above 1 unlikely moves gain, and below 1 they lose.
    temperature: f32,
    /// A move that gives away a whole point by the lookahead is e to this power times less likely.
    care: f32,
    /// For how many half-moves it wanders about in a won ending before it sets about mating.
    patience: f32,
}

const fn habits(temperature: f32, care: f32, patience: f32) -> Habits {
    Habits { temperature, care, patience }
}

/// For 200, 400 and so on. They are fitted to people's rate of blunders and to even steps in matches.
const HABITS: [Habits; 12] = [
    habits(3.2, 0.0, 200.0),
    habits(1.6, 0.0, 200.0),
    habits(1.34, 0.0, 80.0),
    habits(1.17, 0.0, 50.0),
    habits(1.06, 0.0, 30.0),
    habits(0.99, 0.0, 16.0),
    habits(0.93, 0.0, 12.0),
    habits(0.86, 0.0, 10.0),
    habits(0.77, 0.5, 8.0),
    habits(0.69, 1.5, 6.0),
    habits(0.63, 3.0, 2.0),
    habits(0.57, 6.0, 0.0),
];
const HABITS_STEP: f32 = 200.0;

/// The habits set in over so many moves. The first ones come from memory, at any strength.
const OPENING_MOVES: f32 = 5.0;
/// Beginners overlook threats far more often than they put a piece where it is simply taken. Such
/// a gift, of more than so many centipawns, gets only this share of a temperature above 1.
const GIFT: i32 = 150;
const GIFT_SHARE: f32 = 0.5;
/// What a move that was not searched is taken to give away.
const UNSEARCHED_LOSS: f32 = 0.2;
/// Keeps an opponent caring about material when the result is no longer in doubt.
const ADVANTAGE_WEIGHT: f32 = 0.05;
/// The share of a point that a promotion to a lesser piece must gain.
const WORTH_A_LESSER_PIECE: f32 = 0.2;
/// From these ratings up, a won ending is not thrown away, and bishop and knight mate.
const KEEPS_WINS_FROM: u16 = 1200;
const HARD_MATES_FROM: u16 = 2100;
const STILL_WON: Score = Score::Centipawns(400);

impl Habits {
    fn of(rating: Rating) -> Habits {
        let place = f32::from(rating.get()) / HABITS_STEP - 1.0;
        let [below, above] = [place.floor(), place.ceil()].map(|row| HABITS[row as usize]);
        below.blend(above, place.fract())
    }

    fn blend(self, other: Habits, share: f32) -> Habits {
        let blend = |from: f32, to: f32| from + share * (to - from);
        Habits {
            temperature: blend(self.temperature, other.temperature),
            care: blend(self.care, other.care),
            patience: blend(self.patience, other.patience),
        }
    }
}

/// The chance that the opponent plays each of `candidates`.
pub(super) fn chances(position: &Position, candidates: &[Candidate], rating: Rating) -> Vec<f32> {
    let own = Habits::of(rating);
    let settled = (position.move_number().saturating_sub(1) as f32 / OPENING_MOVES).min(1.0);
    let Habits { temperature, care, .. } = habits(1.0, 0.0, 0.0).blend(own, settled);
    let worth = |score| expectation(score) + ADVANTAGE_WEIGHT * advantage(score);
    let best = best_score(candidates).map_or(0.0, worth);
    let appeal = |candidate: &Candidate| {
        let loss = candidate.score.map_or(UNSEARCHED_LOSS, |score| best - worth(score));
        let is_gift = temperature > 1.0 && !exchange::wins_at_least(position, candidate.mv, -GIFT);
        let temperature =
            if is_gift { 1.0 + GIFT_SHARE * (temperature - 1.0) } else { temperature };
        libm::logf(candidate.probability) / temperature - care * loss
    };
    let mut chances: Vec<f32> = candidates.iter().map(appeal).collect();
    softmax(&mut chances);
    chances
}

pub(super) fn best_score(candidates: &[Candidate]) -> Option<Score> {
    candidates.iter().filter_map(|it| it.score).max()
}

/// Leaves out the promotions to a lesser piece that are not seen to beat making a queen.
pub(super) fn prefer_queens(candidates: &mut Vec<Candidate>) {
    let queens: Vec<_> =
        candidates.iter().filter(|it| it.mv.promotion() == Some(Role::Queen)).copied().collect();
    let is_pointless = |it: &Candidate, queen: &Candidate| {
        (it.mv.from(), it.mv.to()) == (queen.mv.from(), queen.mv.to())
            && it.mv != queen.mv
            && it.score.zip(queen.score).is_none_or(|(own, queens)| {
                expectation(own) < expectation(queens) + WORTH_A_LESSER_PIECE
            })
    };
    candidates.retain(|it| !queens.iter().any(|queen| is_pointless(it, queen)));
}

/// In a won ending, leaves only the moves that the opponent would still consider. If none is left,
/// it is time for the real search to mate.
pub(super) fn keep_winning(position: &Position, candidates: &mut Vec<Candidate>, rating: Rating) {
    if !is_won_ending(position) {
        return;
    }
    if position.halfmove_clock() as f32 >= Habits::of(rating).patience {
        candidates.clear();
    } else if rating.get() >= KEEPS_WINS_FROM {
        candidates.retain(|it| it.score >= Some(STILL_WON));
    }
}

/// Whether the side to move has two minor pieces against the bare king, and knows how to mate with
/// them. That takes a table which is slow to make.
pub(super) fn knows_hard_mate(position: &Position, rating: Rating) -> bool {
    let (board, us) = (position.board(), position.turn());
    rating.get() >= HARD_MATES_FROM
        && board.occupied().count() == 4
        && (board.pieces(us, Role::Bishop) | board.pieces(us, Role::Knight)).count() == 2
}

/// At least a rook ahead of an opponent who has at most a minor piece beside king and pawns.
fn is_won_ending(position: &Position) -> bool {
    let (board, us) = (position.board(), position.turn());
    let their_pieces = board.points(!us) - board.pieces(!us, Role::Pawn).count() as i32;
    board.points(us) - board.points(!us) >= Role::Rook.points()
        && their_pieces <= Role::Bishop.points()
}
