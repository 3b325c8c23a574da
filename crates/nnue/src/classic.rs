//! The classic network, small enough to read whole: 64 inputs, one a square, then fully connected
//! layers of 44 and 18 neurons, and one output that says how well White stands.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use tabiya_rules::Board;

use crate::file::{self, Kind, WRONG_COUNT};
use crate::{CENTIPAWNS_PER_UNIT, NetworkError};

/// The number of values in each layer, from the inputs to the output.
pub const LAYERS: [usize; 4] = [64, 44, 18, 1];

/// Each neuron has a weight for every value of the layer before it, and then a bias.
pub const WEIGHTS: usize =
    (LAYERS[0] + 1) * LAYERS[1] + (LAYERS[1] + 1) * LAYERS[2] + (LAYERS[2] + 1) * LAYERS[3];

/// With weights up to this size the output is always a finite number.
const LARGEST_WEIGHT: f32 = 1e6;

/// From a1 to h8: 0 for an empty square, .01 for a pawn up to .06 for a king, negative for Black.
pub fn inputs(board: &Board) -> [f32; 64] {
    let mut inputs = [0.0; 64];
    for (square, piece) in board.iter() {
        let code = [0.01, 0.02, 0.03, 0.04, 0.05, 0.06][piece.role.index()];
        inputs[square.index()] = piece.color.pick(code, -code);
    }
    inputs
}

/// The weights, layer by layer and neuron by neuron.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassicNetwork(Vec<f32>);

impl ClassicNetwork {
    /// Centipawns from White's side.
    pub fn evaluate(&self, board: &Board) -> f32 {
        let mut weights = self.0.as_slice();
        let first: [f32; LAYERS[1]] = layer(&mut weights, inputs(board)).map(rectify);
        let second: [f32; LAYERS[2]] = layer(&mut weights, first).map(rectify);
        let [output] = layer(&mut weights, second);
        output * CENTIPAWNS_PER_UNIT as f32
    }

    /// The network that comes with Tabiya.
    pub fn embedded() -> Arc<ClassicNetwork> {
        static EMBEDDED: LazyLock<Arc<ClassicNetwork>> = LazyLock::new(|| {
            let bytes = include_bytes!("../networks/classic.nnue");
            Arc::new(ClassicNetwork::from_bytes(bytes).expect("the embedded network is sound"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn new(weights: Vec<f32>) -> Result<ClassicNetwork, NetworkError> {
        if weights.len() != WEIGHTS {
            Err(WRONG_COUNT)
        } else if !weights.iter().all(|weight| weight.abs() <= LARGEST_WEIGHT) {
            Err(NetworkError::Malformed("a weight is too large or not a number"))
        } else {
            Ok(ClassicNetwork(weights))
        }
    }

    pub fn load(path: impl AsRef<Path>) -> Result<ClassicNetwork, NetworkError> {
        ClassicNetwork::from_bytes(&file::read(path.as_ref())?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<ClassicNetwork, NetworkError> {
        let (_, mut numbers) = file::unseal(&[Kind::Classic], bytes)?;
        let count = numbers.len().div_ceil(size_of::<f32>());
        ClassicNetwork::new(file::take(&mut numbers, count, f32::from_le_bytes)?)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers: Vec<u8> = self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        file::seal(Kind::Classic, &numbers)
    }
}

/// Each neuron adds up its weighted inputs and its bias. `weights` moves on to the next layer.
fn layer<const IN: usize, const OUT: usize>(weights: &mut &[f32], inputs: [f32; IN]) -> [f32; OUT] {
    std::array::from_fn(|_| {
        let (neuron, rest) = weights.split_at(IN + 1);
        *weights = rest;
        let sum: f32 = inputs.iter().zip(neuron).map(|(input, weight)| input * weight).sum();
        sum + neuron[IN]
    })
}

/// Without this bend between them, three layers could do no more than one.
fn rectify(value: f32) -> f32 {
    value.max(0.0)
}
