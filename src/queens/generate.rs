//! Named, seeded inputs.

use super::Board;
use crate::random::Random;

/// A kind of input.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Shape {
    /// N is the size
    Fixed,
    /// Any N from 1 to the size
    Random,
}

impl Shape {
    /// `size` is from 1 to 30.
    pub fn board(self, size: usize, seed: u64) -> Board {
        match self {
            Self::Fixed => Board { n: size },
            Self::Random => Board { n: Random::new(seed).within(1..=size) },
        }
    }
}
