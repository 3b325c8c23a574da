//! Tabiya's neural networks: files, inputs and inference.
