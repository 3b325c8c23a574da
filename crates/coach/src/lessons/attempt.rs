//! A learner's way through one exercise.

use tabiya_i18n::{Language, Message, msg};
use tabiya_rules::{Bitboard, Letters, Refusal};
use thiserror::Error;

use super::judge::{Judgement, Quest, Trial};
use super::stage::Goal;
use super::{Exercise, Scene, Step, Verdict};

/// Far more than any exercise takes; it bounds the work of a replay.
const MOST_MOVES: usize = 400;

/// An exercise after some moves. Nothing is stored between requests: [`Attempt::replay`] rebuilds it.
pub struct Attempt<'a> {
    exercise: &'a Exercise,
    state: State,
    made: usize,
}

enum State {
    Open(Quest),
    Game(Box<Trial>),
}

/// A learner's move and what came of it.
pub struct Turn {
    pub step: Step,
    /// The opponent's answer. After a wrong move it shows what was wrong.
    pub reply: Option<Step>,
    pub verdict: Verdict,
    pub message: Option<Message>,
    /// The squares that the message speaks of.
    pub squares: Bitboard,
}

/// Why some moves are no attempt at an exercise.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}", Language::ENGLISH.word(&self.message()))]
pub enum ReplayError {
    Illegal(#[from] Refusal),
    OutOfTurn,
    TooLong,
}

impl ReplayError {
    pub fn message(&self) -> Message {
        match self {
            Self::Illegal(refusal) => msg!("lesson-moves-do-not-fit", refusal),
            Self::OutOfTurn => msg!("lesson-out-of-turn"),
            Self::TooLong => msg!("lesson-too-long"),
        }
    }
}

impl<'a> Attempt<'a> {
    pub fn new(exercise: &'a Exercise) -> Self {
        let state = match (exercise.goal, exercise.start) {
            (Goal::Open(goal), Scene::Open(open)) => State::Open(Quest::new(goal, open)),
            (Goal::Game(goal), Scene::Game(start)) => {
                State::Game(Box::new(Trial::new(goal, start)))
            }
            _ => unreachable!("the goal decides the kind of scene as the file is read"),
        };
        Attempt { exercise, state, made: 0 }
    }

    /// The attempt after `moves`: the learner's and the replies, in order.
    pub fn replay(exercise: &'a Exercise, moves: &[String]) -> Result<Self, ReplayError> {
        if moves.len() > MOST_MOVES {
            return Err(ReplayError::TooLong);
        }
        let mut attempt = Attempt::new(exercise);
        for text in moves {
            attempt.advance(&attempt.scene().read(text)?);
        }
        if attempt.scene().turn() == exercise.start.turn() {
            Ok(attempt)
        } else {
            Err(ReplayError::OutOfTurn)
        }
    }

    pub fn scene(&self) -> Scene {
        match &self.state {
            State::Open(quest) => Scene::Open(quest.open),
            State::Game(trial) => Scene::Game(*trial.position()),
        }
    }

    /// How many moves the learner has made.
    pub fn made(&self) -> usize {
        self.made
    }

    /// The squares that still show a star.
    pub fn stars(&self) -> Bitboard {
        match &self.state {
            State::Open(quest) => quest.stars(),
            State::Game(_) => Bitboard::EMPTY,
        }
    }

    /// Judges a typed move, and plays it and its reply.
    pub fn play(&mut self, text: &str) -> Result<Turn, Refusal> {
        self.play_in(text, Letters::ENGLISH)
    }

    /// As [`Attempt::play`], with another language's letters.
    pub fn play_in(&mut self, text: &str, letters: Letters) -> Result<Turn, Refusal> {
        let step = self.scene().read_in(text, letters)?;
        let Judgement { verdict, reply, message, squares } = match &self.state {
            State::Open(quest) => quest.judge(step.uci),
            State::Game(trial) => trial.judge(step.uci),
        };
        self.advance(&step);
        reply.iter().for_each(|reply| self.advance(reply));
        Ok(Turn { step, reply, verdict, message, squares })
    }

    /// A move that leads to the goal.
    pub fn suggest(&self) -> Option<Step> {
        match (&self.state, self.exercise.answer) {
            (_, Some(answer)) if self.scene() == self.exercise.start => Some(answer),
            (State::Open(quest), _) => quest.suggest().map(|uci| quest.open.step(uci)),
            (State::Game(trial), _) => trial.suggest().map(|mv| Step::of(trial.position(), mv)),
        }
    }

    fn advance(&mut self, step: &Step) {
        self.made += usize::from(self.scene().turn() == self.exercise.start.turn());
        match &mut self.state {
            State::Open(quest) => *quest = quest.after(step.uci),
            State::Game(trial) => trial.advance(step.uci),
        }
    }
}
