//! Labelling, training and matches between UCI engines.
