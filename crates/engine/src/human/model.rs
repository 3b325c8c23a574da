//! The weights of both networks, and their file.
//!
//! Inside the wrapping that all our networks share, the file holds the number of its design and then
//! blocks of 32 weights: a 32-bit float, and 32 signed bytes that are multiplied by it.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use tabiya_nnue::NetworkError;
use tabiya_nnue::file::{self, Kind, WRONG_COUNT};

use super::correction::{self, Correction};
use super::policy::{self, Policy};

/// Stands for the facts, their order and the sizes of the layers.
const DESIGN: u32 = 1;
const BLOCK: usize = 32;
/// No sum of such weights can overflow.
pub const LARGEST_WEIGHT: f32 = 8.0;

/// A checked model of human moves.
#[derive(Clone, PartialEq)]
pub struct Model {
    /// The policy's, and then the correction's.
    weights: Vec<f32>,
}

impl Model {
    /// The model that comes with Tabiya.
    pub fn embedded() -> Arc<Model> {
        static EMBEDDED: LazyLock<Arc<Model>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../models/human.nnue");
            Arc::new(Model::from_bytes(bytes).expect("the embedded model is sound"))
        });
        Arc::clone(&EMBEDDED)
    }

    /// Takes the policy's weights followed by the correction's.
    pub fn new(weights: Vec<f32>) -> Result<Model, NetworkError> {
        // Rounding may take a weight a little past the limit.
        let is_sound = |sound, weight: &f32| sound & (weight.abs() <= 1.01 * LARGEST_WEIGHT);
        if weights.len() != policy::weight_count() + correction::WEIGHT_COUNT {
            Err(WRONG_COUNT)
        } else if weights.iter().fold(true, is_sound) {
            Ok(Model { weights })
        } else {
            Err(NetworkError::Malformed("a weight is too large, or not a number"))
        }
    }

    pub fn load(path: impl AsRef<Path>) -> Result<Model, NetworkError> {
        Model::from_bytes(&file::read(path.as_ref())?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Model, NetworkError> {
        let (_, mut rest) = file::unseal(&[Kind::Human], bytes)?;
        let design = file::take(&mut rest, 1, u32::from_le_bytes)?[0];
        if design != DESIGN {
            return Err(NetworkError::Version(design));
        }
        let (blocks, []) = rest.as_chunks::<{ 4 + BLOCK }>() else { return Err(WRONG_COUNT) };
        let mut weights = Vec::with_capacity(blocks.len() * BLOCK);
        for &[a, b, c, d, ref steps @ ..] in blocks {
            let unit = f32::from_le_bytes([a, b, c, d]);
            weights.extend(steps.iter().map(|step| unit * f32::from(step.cast_signed())));
        }
        Model::new(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers = DESIGN.to_le_bytes().to_vec();
        for block in self.weights.as_chunks::<BLOCK>().0 {
            let unit = block.iter().fold(0.0, |most: f32, weight| most.max(weight.abs())) / 127.0;
            numbers.extend(unit.to_le_bytes());
            numbers.extend(block.map(|weight| ((weight / unit).round() as i8).cast_unsigned()));
        }
        file::seal(Kind::Human, &numbers)
    }

    pub fn policy(&self) -> Policy<'_> {
        Policy::new(&self.weights)
    }

    pub fn correction(&self) -> Correction<'_> {
        Correction::new(&self.weights[policy::weight_count()..])
    }
}
