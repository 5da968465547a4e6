//! Named, seeded inputs, for `gen`.

use std::fmt;

use clap::ValueEnum;

use super::Board;
use crate::random::Random;

#[derive(Clone, Copy, Debug, ValueEnum)]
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

/// The judge's format.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.n)
    }
}
