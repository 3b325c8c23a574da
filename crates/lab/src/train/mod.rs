//! From training files to a network, by backpropagation.
//!
//! The same files, settings and number of threads give the same network, however often the run is
//! interrupted.

mod curve;
mod dataset;
pub mod human;
mod loss;
mod models;
mod optimiser;
mod results;
mod state;
mod trainer;
mod vector;

use std::io;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use tabiya_nnue::NetworkError;
pub use tabiya_nnue::standard::KingBuckets;
use tabiya_nnue::standard::is_valid_width;
use thiserror::Error;

use crate::data::DataError;
pub use curve::Point;
use dataset::Dataset;
use models::{Classic, Model, Standard, WIDE_TILE};
use trainer::Trainer;

/// Which network to train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    Standard { width: usize, king_buckets: KingBuckets, relations: bool },
    Classic,
}

/// A training run.
#[derive(Clone, Debug)]
pub struct Training {
    pub files: Vec<PathBuf>,
    pub out: PathBuf,
    pub architecture: Architecture,
    /// A standard network to go on from. It may be narrower, or lack the king buckets or relations.
    pub start: Option<tabiya_nnue::Network>,
    /// How much a game's result counts beside the score, from 0 to 1, where a position has one.
    pub result_weight: f32,
    /// How often each position is learned from.
    pub epochs: NonZeroU32,
    /// The learning rate at its highest.
    pub rate: f32,
    pub seed: u64,
    pub threads: NonZeroUsize,
}

/// What a run has to tell while it lasts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The files have been read.
    Loaded {
        training: u64,
        validation: usize,
        /// The validation loss of a material count, at the pawn value that suits it best.
        material_loss: f64,
    },
    /// So many positions have been learned from, repeats included.
    Learned { positions: u64, total: u64 },
    /// The losses have been measured and a checkpoint saved.
    Measured(Point),
}

/// Why training stopped.
#[derive(Debug, Error)]
pub enum TrainError {
    #[error("the width must be a multiple of 32 up to 1024, not {0}")]
    Width(usize),
    #[error("with relations, the width must be a multiple of {WIDE_TILE}, not {0}")]
    RelatedWidth(usize),
    #[error("the learning rate must be above 0 and at most 1, not {0}")]
    Rate(f32),
    #[error("the files hold too few games to set some aside for validation; label more positions")]
    TooFewGames,
    #[error(
        "the files hold {found} games with a WhiteElo or BlackElo tag, and training needs at least \
         {needed}"
    )]
    TooFewRatedGames { found: usize, needed: usize },
    #[error("the weight of results must be from 0 to 1, not {0}")]
    ResultWeight(f32),
    #[error(
        "a network can grow wider and gain king buckets or relations, but not lose or change them"
    )]
    Start,
    #[error("{} exists and is not a network; choose another name", .0.display())]
    WouldOverwrite(PathBuf),
    #[error("cannot use {}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error(
        "the checkpoint {} is damaged or comes from other files or settings; delete it to start \
         afresh",
        .0.display()
    )]
    Checkpoint(PathBuf),
    #[error("training went astray, so try a lower learning rate: {0}")]
    Diverged(NetworkError),
    #[error(transparent)]
    Data(#[from] DataError),
}

impl Training {
    /// Trains, or resumes from the checkpoint beside `out`, and returns the last measurement.
    pub fn run(&self, mut on_progress: impl FnMut(Progress)) -> Result<Point, TrainError> {
        self.check()?;
        self.check_continuation()?;
        let data = Dataset::open(&self.files, self.result_weight)?;
        on_progress(Progress::Loaded {
            training: data.training_count(),
            validation: data.validation().len(),
            material_loss: loss::of_material_count(data.validation()),
        });
        let mut rng = Rng::with_seed(self.seed);
        match self.architecture {
            Architecture::Standard { width, king_buckets, relations } => {
                let model = Standard::new(width, king_buckets, relations);
                let weights = match &self.start {
                    Some(network) => model.weights_from(network, &mut rng),
                    None => model.random_weights(&mut rng),
                };
                Trainer::new(self, data, model, weights)?.run(on_progress)
            }
            Architecture::Classic => {
                let model = Classic::default();
                let weights = model.random_weights(&mut rng);
                Trainer::new(self, data, model, weights)?.run(on_progress)
            }
        }
    }

    fn check_continuation(&self) -> Result<(), TrainError> {
        let fits = |start: &tabiya_nnue::Network| match self.architecture {
            Architecture::Standard { width, king_buckets, relations } => {
                start.width() <= width
                    && start.has_relations() <= relations
                    && [KingBuckets::One, king_buckets].contains(&start.king_buckets())
            }
            Architecture::Classic => false,
        };
        if !(0.0..=1.0).contains(&self.result_weight) {
            return Err(TrainError::ResultWeight(self.result_weight));
        }
        self.start.as_ref().is_none_or(fits).then_some(()).ok_or(TrainError::Start)
    }

    /// Where the picture of the losses is drawn.
    pub fn curve_path(&self) -> PathBuf {
        self.out.with_added_extension("svg")
    }

    /// Where an unfinished run keeps its state.
    pub fn checkpoint_path(&self) -> PathBuf {
        self.out.with_added_extension("checkpoint")
    }

    fn check(&self) -> Result<(), TrainError> {
        match self.architecture {
            Architecture::Standard { width, .. } if !is_valid_width(width) => {
                Err(TrainError::Width(width))
            }
            Architecture::Standard { width, relations: true, .. } if width % WIDE_TILE > 0 => {
                Err(TrainError::RelatedWidth(width))
            }
            _ => check_rate_and_output(self.rate, &self.out),
        }
    }
}

fn check_rate_and_output(rate: f32, out: &Path) -> Result<(), TrainError> {
    // A slip on the command line must not replace hours of labels.
    let is_other_file = out.metadata().is_ok_and(|file| file.len() > 0)
        && matches!(
            tabiya_nnue::Network::load(out),
            Err(NetworkError::Foreign | NetworkError::Io(_))
        );
    if !(rate > 0.0 && rate <= 1.0) {
        Err(TrainError::Rate(rate))
    } else if is_other_file {
        Err(TrainError::WouldOverwrite(out.to_owned()))
    } else {
        Ok(())
    }
}
