//! From games to a training file, with a UCI engine as the teacher.
//!
//! The file depends on the games, the teacher, the route and the seed, but not on the number of
//! threads or on how often the run was interrupted.

mod branch;
mod explore;
mod focus;
mod games;
mod output;
mod played;
mod tactics;
mod teacher;

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use thiserror::Error;

use crate::data::{DataError, Header, Sample};
use crate::uci::UciError;
use games::{Batch, Batches};
use output::Output;
pub use played::take_played_scores;
use teacher::Teacher;

/// How often a batch is begun with a fresh teacher before the run gives up.
const RESTARTS: usize = 3;

/// How the teacher is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// This many moves are each searched one half-move deep and then until the board is quiet. The
    /// end of each line gets the line's score.
    Lines(usize),
    /// The position itself gets the score of a search of this many nodes.
    Search(u64),
}

/// A labelling run.
#[derive(Clone, Debug)]
pub struct Labelling {
    pub games: Vec<PathBuf>,
    pub teacher: PathBuf,
    pub out: PathBuf,
    pub positions: u64,
    pub route: Route,
    /// Our own engine searches each position for so many nodes, to find more. 0 leaves that out.
    pub explore: u64,
    /// Ask mostly about positions that our own network finds nearly level.
    pub focus: bool,
    pub seed: u64,
    /// How many teachers run at once.
    pub threads: NonZeroUsize,
}

/// Why labelling stopped. What was written until then is kept.
#[derive(Debug, Error)]
pub enum LabelError {
    #[error("cannot read {}: {cause}", path.display())]
    Games { path: PathBuf, cause: io::Error },
    #[error("the input holds no readable game with moves")]
    NoGames,
    #[error(transparent)]
    Teacher(#[from] UciError),
    #[error(transparent)]
    Data(#[from] DataError),
}

impl Labelling {
    /// Begins or resumes the file, and returns how many positions it holds in the end: fewer than
    /// were asked for only if the games yield no more. `on_progress` is told the count so far.
    pub fn run(&self, mut on_progress: impl FnMut(u64)) -> Result<u64, LabelError> {
        let recipe = self.recipe()?;
        let mut batches = Batches::open(&self.games)?;
        let teachers = (0..self.threads.get()).map(|_| Teacher::start(self));
        let teachers = teachers.collect::<Result<Vec<_>, _>>()?;
        let header = Header { recipe, teacher: teachers[0].name().to_owned() };
        let (mut output, first) = Output::open(&self.out, &header, self.positions)?;
        on_progress(output.count());
        if !output.is_full() {
            batches.skip_to(first);
            self.fill(&mut output, batches, teachers, on_progress)?;
        }
        Ok(output.count())
    }

    /// Shares the batches among the teachers, and writes their results in the batches' order.
    fn fill(
        &self,
        output: &mut Output,
        batches: Batches,
        teachers: Vec<Teacher>,
        mut on_progress: impl FnMut(u64),
    ) -> Result<(), LabelError> {
        let batches = Mutex::new(batches.enumerate());
        let take = || batches.lock().ok()?.next();
        thread::scope(|scope| {
            let (done, results) = mpsc::channel();
            for mut teacher in teachers {
                let done = done.clone();
                scope.spawn(move || {
                    std::iter::from_fn(take).try_for_each(|(number, batch)| {
                        done.send((number, self.label(&batch, &mut teacher))).ok()
                    })
                });
            }
            drop(done);

            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (number, samples) in results {
                waiting.insert(number, samples?);
                while let Some(samples) = waiting.remove(&due) {
                    output.add(samples)?;
                    on_progress(output.count());
                    due += 1;
                }
                if output.is_full() {
                    break;
                }
            }
            Ok(())
        })
    }

    fn label(&self, batch: &Batch, teacher: &mut Teacher) -> Result<Vec<Sample>, UciError> {
        for _ in 0..RESTARTS {
            match teacher.label(batch, self.seed, self.explore) {
                Ok(samples) => return Ok(samples),
                Err(_) => *teacher = Teacher::start(self)?,
            }
        }
        teacher.label(batch, self.seed, self.explore)
    }

    fn recipe(&self) -> Result<u32, LabelError> {
        let (lines, nodes) = match self.route {
            Route::Lines(count) => (count as u64, 0),
            Route::Search(nodes) => (0, nodes),
        };
        let explore = (self.explore > 0).then_some(self.explore);
        let extras = explore.into_iter().chain(self.focus.then_some(0));
        let settings: Vec<u64> = [lines, nodes, self.seed].into_iter().chain(extras).collect();
        recipe(&settings, &self.games)
    }
}

fn recipe(settings: &[u64], games: &[PathBuf]) -> Result<u32, LabelError> {
    let mut checksum = crc32fast::Hasher::new();
    settings.iter().for_each(|setting| checksum.update(&setting.to_le_bytes()));
    for path in games {
        games::fingerprint(path, &mut checksum)
            .map_err(|cause| LabelError::Games { path: path.clone(), cause })?;
    }
    Ok(checksum.finalize())
}
