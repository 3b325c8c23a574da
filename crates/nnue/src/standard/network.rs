//! The weights, and the limits within which no sum can overflow.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::kernel::{Block, LANES};
use super::{BUCKETS, KingBuckets, RELATED, RELATIONS};
use crate::file::{self, Kind, WRONG_COUNT};
use crate::{CENTIPAWNS_PER_UNIT, NetworkError};

/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for an output weight of 1.
pub const OUTPUT_ONE: i16 = 64;
/// A bias and 32 pieces add up within 16 bits.
pub const LARGEST_HIDDEN_WEIGHT: i16 = i16::MAX / 33;
/// A weight times [`HIDDEN_ONE`] fits 16 bits.
pub const LARGEST_OUTPUT_WEIGHT: i16 = 127;
/// Each of eight 32-bit lanes adds 256 terms of at most 255 * 255 * 127, which just fits.
const LARGEST_WIDTH: usize = 1024;
/// Keeps scores clear of those that a search uses for mates.
const LARGEST_SCORE: i64 = 10_000;

/// Whether the hidden layer can have this many neurons: a multiple of 32 up to 1,024.
pub fn is_valid_width(width: usize) -> bool {
    (1..=LARGEST_WIDTH).contains(&width) && width.is_multiple_of(LANES)
}

/// A network's numbers, unchecked, in the order in which a file holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub king_buckets: KingBuckets,
    pub width: usize,
    /// A row for each king bucket and feature, and then one of biases, in units of 1 / [`HIDDEN_ONE`].
    pub hidden: Vec<i16>,
    /// For each bucket, a row for the mover and one for the other, in units of 1 / [`OUTPUT_ONE`].
    pub output: Vec<i16>,
    /// One for each bucket, in units of 1 / ([`HIDDEN_ONE`] * [`OUTPUT_ONE`]).
    pub output_biases: Vec<i32>,
    /// For each relation, [`RELATED`] hidden weights for the mover and as many for the other. Empty in
    /// a network without relations.
    pub relations: Vec<i16>,
}

/// The first neurons of the mover, and those of the other side.
pub(super) type Related = [[Block; RELATED / LANES]; 2];

/// A checked standard network. An [`Evaluator`](super::Evaluator) applies it.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    king_buckets: KingBuckets,
    blocks: usize,
    hidden: Vec<Block>,
    output: Vec<Block>,
    output_biases: Vec<i32>,
    relations: Vec<Block>,
}

impl Network {
    /// The network that comes with Tabiya.
    pub fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::built_in(include_bytes!("../../networks/standard.nnue")));
        Arc::clone(&EMBEDDED)
    }

    /// A smaller one, to whose scores the model of human moves and the lessons' pars are fitted. It
    /// stays as it is, so that they hold while the engine grows stronger.
    pub fn small() -> Arc<Network> {
        static SMALL: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::built_in(include_bytes!("../../networks/small.nnue")));
        Arc::clone(&SMALL)
    }

    fn built_in(bytes: &[u8]) -> Arc<Network> {
        Arc::new(Network::from_bytes(bytes).expect("an embedded network is sound"))
    }

    pub fn new(weights: Weights) -> Result<Network, NetworkError> {
        let Weights { king_buckets, width, hidden, output, output_biases, relations } = weights;
        if !is_valid_width(width) {
            return Err(NetworkError::Malformed("its width is not a multiple of 32 up to 1024"));
        }
        let counts = [hidden.len(), output.len(), output_biases.len()];
        let relations_fit =
            relations.is_empty() || relations.len() == RELATIONS * 2 * RELATED && width >= RELATED;
        if counts != [(king_buckets.rows() + 1) * width, BUCKETS * 2 * width, BUCKETS]
            || !relations_fit
        {
            return Err(WRONG_COUNT);
        }
        Ok(Network {
            king_buckets,
            blocks: width / LANES,
            hidden: into_blocks(&hidden, LARGEST_HIDDEN_WEIGHT)?,
            output: into_blocks(&output, LARGEST_OUTPUT_WEIGHT)?,
            output_biases,
            relations: into_blocks(&relations, LARGEST_HIDDEN_WEIGHT)?,
        })
    }

    pub fn load(path: impl AsRef<Path>) -> Result<Network, NetworkError> {
        Network::from_bytes(&file::read(path.as_ref())?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let (kind, mut rest) =
            file::unseal(&[Kind::Standard, Kind::Bucketed, Kind::Related], bytes)?;
        let count = match kind {
            Kind::Standard => 1,
            _ => file::take(&mut rest, 1, u16::from_le_bytes)?[0].into(),
        };
        let unknown = NetworkError::Malformed("it does not have 1, 4 or 8 king buckets");
        let king_buckets = KingBuckets::new(count).ok_or(unknown)?;
        let relations = if kind == Kind::Related { RELATIONS } else { 0 };
        let width = file::take(&mut rest, 1, u16::from_le_bytes)?[0].into();
        let weights = Weights {
            king_buckets,
            width,
            hidden: file::take(&mut rest, (king_buckets.rows() + 1) * width, i16::from_le_bytes)?,
            output: file::take(&mut rest, BUCKETS * 2 * width, i16::from_le_bytes)?,
            output_biases: file::take(&mut rest, BUCKETS, i32::from_le_bytes)?,
            relations: file::take(&mut rest, relations * 2 * RELATED, i16::from_le_bytes)?,
        };
        if rest.is_empty() { Network::new(weights) } else { Err(WRONG_COUNT) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Weights { king_buckets, width, hidden, output, output_biases, relations } =
            self.weights();
        let (kind, shape) = match king_buckets {
            _ if self.has_relations() => (Kind::Related, vec![king_buckets.count(), width]),
            KingBuckets::One => (Kind::Standard, vec![width]),
            _ => (Kind::Bucketed, vec![king_buckets.count(), width]),
        };
        let short = shape.into_iter().map(|number| number as i16).chain(hidden).chain(output);
        let mut numbers: Vec<u8> = short.flat_map(i16::to_le_bytes).collect();
        numbers.extend(output_biases.into_iter().flat_map(i32::to_le_bytes));
        numbers.extend(relations.into_iter().flat_map(i16::to_le_bytes));
        file::seal(kind, &numbers)
    }

    pub fn weights(&self) -> Weights {
        let [hidden, output, relations] = [&self.hidden, &self.output, &self.relations]
            .map(|rows| rows.iter().flat_map(|block| block.0).collect());
        let (king_buckets, output_biases) = (self.king_buckets, self.output_biases.clone());
        Weights { king_buckets, width: self.width(), hidden, output, output_biases, relations }
    }

    #[inline]
    pub fn has_relations(&self) -> bool {
        !self.relations.is_empty()
    }

    /// A row for each relation.
    #[inline]
    pub(super) fn relations(&self) -> &[Related] {
        self.relations.as_chunks().0.as_chunks().0
    }

    #[inline]
    pub fn king_buckets(&self) -> KingBuckets {
        self.king_buckets
    }

    /// The number of hidden neurons for each side.
    pub fn width(&self) -> usize {
        self.blocks * LANES
    }

    /// The length of a row.
    #[inline]
    pub(super) fn blocks(&self) -> usize {
        self.blocks
    }

    #[inline]
    pub(super) fn row(&self, feature: usize) -> &[Block] {
        &self.hidden[feature * self.blocks..][..self.blocks]
    }

    #[inline]
    pub(super) fn biases(&self) -> &[Block] {
        self.row(self.king_buckets.rows())
    }

    /// The mover's row and the other side's.
    #[inline]
    pub(super) fn output_rows(&self, bucket: usize) -> [&[Block]; 2] {
        let rows = &self.output[bucket * 2 * self.blocks..][..2 * self.blocks];
        rows.split_at(self.blocks).into()
    }

    /// Turns the weighted sum of the squared neurons into centipawns.
    #[inline]
    pub(super) fn centipawns(&self, bucket: usize, sum: i64) -> i32 {
        const ONE: i64 = HIDDEN_ONE as i64 * HIDDEN_ONE as i64 * OUTPUT_ONE as i64;
        let output = sum + i64::from(self.output_biases[bucket]) * i64::from(HIDDEN_ONE);
        (output * i64::from(CENTIPAWNS_PER_UNIT) / ONE).clamp(-LARGEST_SCORE, LARGEST_SCORE) as i32
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network(width {}, {} king buckets)", self.width(), self.king_buckets.count())
    }
}

fn into_blocks(weights: &[i16], largest: i16) -> Result<Vec<Block>, NetworkError> {
    if weights.iter().all(|weight| (-largest..=largest).contains(weight)) {
        Ok(weights.as_chunks().0.iter().copied().map(Block).collect())
    } else {
        Err(NetworkError::Malformed("a weight is so large that sums could overflow"))
    }
}
