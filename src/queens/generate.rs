//! Named, seeded inputs.

use super::Board;
use crate::random::Random;

/// A kind of input.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "`ALL` describes the variants")]
pub enum Shape {
    Fixed,
    Random,
}

impl Shape {
    /// Each shape with its name and a description.
    pub const ALL: [(Self, &str, &str); 2] = [
        (Self::Fixed, "fixed", "N is the size"),
        (Self::Random, "random", "Any N from 1 to the size"),
    ];

    /// `size` is from 1 to 30.
    pub fn board(self, size: usize, seed: u64) -> Board {
        match self {
            Self::Fixed => Board { n: size },
            Self::Random => Board { n: Random::new(seed).within(1..=size) },
        }
    }
}
