//! A review for a player of some rating: what is worth their study, and what they did well.
//!
//! It searches very little, so it is worked out whenever a review is shown, and never stored.

mod tempo;
#[cfg(test)]
mod tests;

use tabiya_engine::Rating;
use tabiya_engine::human::{Candidate, Predictor};
use tabiya_i18n::{Message, msg};
use tabiya_pgn::Game;
use tabiya_rules::{Color, Move, Record, Uci};

pub use tempo::{MoveTime, Tempo, move_times};

use crate::review::{self, Budget, Fault, Judgement, Review};

const MOMENTS: usize = 3;
/// Beyond this a greater loss teaches no more.
const DECISIVE_COST: u8 = 30;
/// A move that fewer players find deserves praise, and a mistake that more make is a common one.
const FEW: f32 = 0.2;
/// There is nothing to praise in a game that is lost anyway.
const HOPELESS: f64 = 0.25;
/// A card is within reach if so many players find an answer, who are so many points stronger.
const REACH: (f32, i32) = (0.1, 300);

/// One side's play, as it looks at their level.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub rating: Rating,
    /// On each marked move and each that deserves praise, in the order of play.
    pub notes: Vec<Note>,
    /// The plies of the marked moves that teach most, in the order of play.
    pub moments: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// How many half-moves came before the move.
    pub ply: usize,
    pub is_praise: bool,
    /// The share of players who would find the best move.
    pub finders: f32,
    pub text: Message,
}

/// The rating that a game's tags give a side.
pub fn rating_in(game: &Game, side: Color) -> Option<Rating> {
    let points = game.tags().get(&format!("{side}Elo"))?.trim().parse().ok();
    points.filter(|&points| points > 0).map(Rating::nearest)
}

/// Whether a player of this rating can hope to learn one of the `answers`.
pub fn is_within_reach(before: &Record, answers: &[Move], rating: Rating) -> bool {
    let stronger = Rating::nearest(i32::from(rating.get()) + REACH.1);
    let likely = Predictor::default().predict(before, stronger.get());
    answers.iter().map(|&mv| share(&likely, mv)).sum::<f32>() >= REACH.0
}

impl Level {
    /// `times` are those of [`move_times`]. None if the work was stopped.
    pub fn of(
        game: &Record,
        review: &Review,
        times: &[Option<MoveTime>],
        (side, rating): (Color, Rating),
        budget: Budget,
    ) -> Option<Level> {
        let mut peers = Peers { predictor: Predictor::default(), rating };
        let (mut notes, mut lessons) = (Vec::new(), Vec::new());
        let mut before = Record::new(*game.start());
        for (ply, (&played, reviewed)) in game.moves().iter().zip(&review.moves).enumerate() {
            let position = *before.position();
            let best = position.resolve_uci(reviewed.best).filter(|_| position.turn() == side);
            match (best, &reviewed.fault) {
                (Some(best), Some(fault)) => {
                    let time = times.get(ply).copied().flatten();
                    let time = time.filter(|_| fault.judgement >= Judgement::Mistake);
                    let note = peers.on_fault(&before, played, best, time);
                    let seen = note.finders.max(peers.punishers(&before, played, fault));
                    lessons.push(Lesson { ply, best: reviewed.best, worth: worth(fault, seen) });
                    notes.push(note);
                }
                (Some(best), None)
                    if best == played && reviewed.evaluation.chances(side) > HOPELESS =>
                {
                    notes.extend(peers.praise(&before, played, budget));
                }
                _ => {}
            }
            before.play(played).ok()?;
        }
        (!budget.stop.is_stopped()).then(|| Level { rating, notes, moments: moments(lessons) })
    }
}

struct Lesson {
    ply: usize,
    best: Uci,
    worth: f32,
}

/// A mistake teaches if it was costly, has a reason, and turns on a move that such players see.
fn worth(fault: &Fault, seen: f32) -> f32 {
    let clarity = if fault.explanation.cause().is_some() { 1.0 } else { 0.3 };
    f32::from(fault.cost.min(DECISIVE_COST)) * seen.sqrt() * clarity
}

/// A chance that was passed over again and again is one moment.
fn moments(mut lessons: Vec<Lesson>) -> Vec<usize> {
    lessons.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut chosen: Vec<Lesson> = Vec::new();
    for lesson in lessons {
        if chosen.len() < MOMENTS && chosen.iter().all(|other| other.best != lesson.best) {
            chosen.push(lesson);
        }
    }
    let mut plies = Vec::from_iter(chosen.iter().map(|lesson| lesson.ply));
    plies.sort_unstable();
    plies
}

/// The players of one rating, as the model of human moves has them.
struct Peers {
    predictor: Predictor,
    rating: Rating,
}

impl Peers {
    fn likely(&mut self, game: &Record) -> Vec<Candidate> {
        self.predictor.predict(game, self.rating.get())
    }

    fn on_fault(
        &mut self,
        before: &Record,
        played: Move,
        best: Move,
        time: Option<MoveTime>,
    ) -> Note {
        let likely = self.likely(before);
        let (finders, alike) = (share(&likely, best), share(&likely, played));
        let common = (alike >= FEW).then(|| msg!("level-common", percent = percent(alike)));
        let all =
            [Some(self.finders(before, best, finders)), common, time.and_then(MoveTime::lesson)];
        let text = Message::sentences(all.into_iter().flatten());
        Note { ply: before.moves().len(), is_praise: false, finders, text }
    }

    /// The share who would see how the move is punished, if that is what the coach tells.
    fn punishers(&mut self, before: &Record, played: Move, fault: &Fault) -> f32 {
        let mut after = before.clone();
        let is_told = fault.explanation.cause().is_some() && !fault.explanation.is_of_missed();
        let reply = after.play(played).ok().and(fault.refutation.first()).filter(|_| is_told);
        let reply = reply.and_then(|&uci| after.position().resolve_uci(uci));
        reply.map_or(0.0, |reply| share(&self.likely(&after), reply))
    }

    /// For the best move, if few would find it and the move that most would play is a mistake.
    fn praise(&mut self, before: &Record, best: Move, budget: Budget) -> Option<Note> {
        let likely = self.likely(before);
        let (finders, usual) = (share(&likely, best), likely.first()?.mv);
        if finders >= FEW || usual == best || !review::is_far_worse(before, best, usual, budget)? {
            return None;
        }
        let usual = msg!("level-usual", usual = san(before, usual));
        let text = Message::sentences([self.finders(before, best, finders), usual]);
        Some(Note { ply: before.moves().len(), is_praise: true, finders, text })
    }

    fn finders(&self, before: &Record, best: Move, share: f32) -> Message {
        let (percent, rating) = (percent(share), self.rating.get());
        msg!("level-finders", percent, rating, best = san(before, best))
    }
}

fn share(likely: &[Candidate], mv: Move) -> f32 {
    likely.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.probability)
}

/// In steps of five, since it is an estimate.
fn percent(share: f32) -> u32 {
    5 * (20.0 * share).round() as u32
}

fn san(before: &Record, mv: Move) -> Message {
    msg!("move", san = before.position().san(mv).to_string())
}
