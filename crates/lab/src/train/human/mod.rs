//! From games with ratings to a model of human moves.
//!
//! The policy network learns first, from most of the games. The correction network then learns from
//! the search's findings in games that the policy has not seen. The same files, settings and number
//! of threads give the same model.

mod correction;
mod games;
mod gradient;
mod policy;
mod tally;

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::thread;

use fastrand::Rng;
use tabiya_engine::human::correction::WEIGHT_COUNT;
use tabiya_engine::human::policy::Policy;
use tabiya_engine::human::{Model, Pace};

use super::state::replace_file;
use super::{TrainError, check_rate_and_output};
use games::Game;
pub use tally::Tally;

/// One game in twenty is set aside for the correction, and one for validation, up to these numbers.
const SET_ASIDE: usize = 20;
const CORRECTION_GAMES: usize = 1_600;
const VALIDATION_GAMES: usize = 400;
/// Games that one thread searches between two reports.
const GAMES_PER_JOB: usize = 16;

/// A training run for the model of human moves.
#[derive(Clone, Debug)]
pub struct HumanTraining {
    /// PGN files of the people to imitate.
    pub files: Vec<PathBuf>,
    /// PGN files that are learned from once, for their chess, such as masters' games.
    pub background: Vec<PathBuf>,
    /// The names of players whose own moves are left out.
    pub skipped_players: Vec<String>,
    pub out: PathBuf,
    /// How often each game of `files` is learned from.
    pub epochs: NonZeroU32,
    /// The learning rate at its highest.
    pub rate: f32,
    pub seed: u64,
    pub threads: NonZeroUsize,
}

/// What a run has to tell while it lasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HumanProgress {
    /// The files have been read. The unused games have no rating or no move, or are unreadable.
    Loaded { games: usize, background: usize, unused: usize },
    /// The policy has learned from so many positions, repeats included.
    Learned { positions: u64, total: u64 },
    /// The policy alone has been measured.
    Measured { training: Tally, validation: Tally },
    /// The positions of so many games have been searched.
    Searched { games: u64, total: u64 },
}

impl HumanTraining {
    /// Trains and writes the model, and returns how it does on the games set aside for validation.
    pub fn run(&self, mut report: impl FnMut(HumanProgress)) -> Result<Tally, TrainError> {
        check_rate_and_output(self.rate, &self.out)?;
        let (mut games, unused) = games::read(&self.files, None, &self.skipped_players)?;
        let (background, more_unused) =
            games::read(&self.background, Some(Pace::Background), &self.skipped_players)?;
        let share = games.len() / SET_ASIDE;
        if share == 0 {
            return Err(TrainError::TooFewRatedGames { found: games.len(), needed: SET_ASIDE });
        }
        let unused = unused + more_unused;
        report(HumanProgress::Loaded { games: games.len(), background: background.len(), unused });
        Rng::with_seed(self.seed).shuffle(&mut games);
        let (validation, rest) = games.split_at(share.min(VALIDATION_GAMES));
        let (unseen, main) = rest.split_at(share.min(CORRECTION_GAMES));

        let mut weights = policy::train(self, [main, &background, validation], &mut report);
        // The policy alone is a model too, and is kept in case the run is cut short.
        self.write([&weights[..], &[0.0; WEIGHT_COUNT]].concat())?;
        let (mut done, total) = (0, (unseen.len() + validation.len()) as u64);
        let [unseen, validation] = [unseen, validation].map(|games| {
            self.search(&Policy::new(&weights), games, |count| {
                done += count as u64;
                report(HumanProgress::Searched { games: done, total });
            })
        });
        let correction = correction::train(unseen, self.seed);
        weights.extend(&correction);
        self.write(weights)?;
        Ok(correction::measure(&correction, &validation))
    }

    fn search(
        &self,
        policy: &Policy<'_>,
        games: &[Game],
        mut on_searched: impl FnMut(usize),
    ) -> Vec<correction::Searched> {
        let mut all = Vec::new();
        for round in games.chunks(GAMES_PER_JOB * self.threads.get()) {
            let found =
                in_parallel(round.chunks(GAMES_PER_JOB), |job| correction::search(policy, job));
            all.extend(found.into_iter().flatten());
            on_searched(round.len());
        }
        all
    }

    fn write(&self, weights: Vec<f32>) -> Result<(), TrainError> {
        replace_file(&self.out, &Model::new(weights).map_err(TrainError::Diverged)?.to_bytes())
    }
}

/// Does the first job on this thread and each other on its own, and returns the results in order.
fn in_parallel<J: Send, T: Send>(
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let (first, work) = (jobs.next(), &work);
        let others: Vec<_> = jobs.map(|job| scope.spawn(move || work(job))).collect();
        let joined = others.into_iter().map(|it| it.join().expect("no job panics"));
        first.map(work).into_iter().chain(joined).collect()
    })
}

fn random_weights(count: usize, size: f32, random: &mut Rng) -> Vec<f32> {
    (0..count).map(|_| size * (2.0 * random.f32() - 1.0)).collect()
}

/// Takes `count` rows from the front of `slopes`.
fn take<'a, const N: usize>(slopes: &mut &'a mut [f32], count: usize) -> &'a mut [[f32; N]] {
    slopes.split_off_mut(..count * N).expect("the weights have been counted").as_chunks_mut().0
}
