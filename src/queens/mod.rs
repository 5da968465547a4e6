//! The number of ways to place N queens that do not attack each other (Baekjoon 9663).
//!
//! [`backtrack`] and [`scan`] are the two textbook solutions. [`Board`] gives the same counts
//! without building the placements, and on all cores.

#[allow(dead_code, reason = "`main` runs when the file is built alone")]
pub mod backtrack;
mod bits;
pub(crate) mod color_split;
pub(crate) mod distinct;
pub(crate) mod generate;
pub(crate) mod parse;
pub(crate) mod partial_boards;
pub(crate) mod placements;
#[allow(dead_code, reason = "`main` runs when the file is built alone")]
pub mod scan;
pub(crate) mod shard;
pub(crate) mod vector;

use color_split::Options;
use shard::Shard;
use vector::VectorLevel;

/// The side of the largest [`Board`].
pub const MAX_N: usize = 30;

/// An N × N board. It displays in the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    n: usize,
}

impl Board {
    /// Returns `None` unless `n` is from 1 to [`MAX_N`].
    pub fn new(n: usize) -> Option<Self> {
        if (1..=MAX_N).contains(&n) { Some(Self { n }) } else { None }
    }

    /// The number of rows, of columns and of queens.
    pub fn n(self) -> usize {
        self.n
    }

    /// The number of placements, counted on all cores. N = 20 takes seconds, and N = 24 over an
    /// hour of processor time.
    ///
    /// ```
    /// assert_eq!(boardsolve::queens::Board::new(8).unwrap().count(), 92);
    /// ```
    pub fn count(self) -> u128 {
        color_split::count(self, Shard::WHOLE, Options::default())
    }

    /// The same count on at most this many threads. With 0 or 1, the calling thread does it all.
    ///
    /// ```
    /// assert_eq!(boardsolve::queens::Board::new(12).unwrap().count_on_threads(1), 14_200);
    /// ```
    pub fn count_on_threads(self, threads: usize) -> u128 {
        let options = Options { threads: Some(threads.max(1)), ..Options::default() };
        color_split::count(self, Shard::WHOLE, options)
    }

    /// One placement, as the column of each row's queen, counted from 0. Only N = 2 and N = 3 have
    /// none. Takes linear time.
    ///
    /// ```
    /// assert_eq!(boardsolve::queens::Board::new(4).unwrap().placement(), Some(vec![1, 3, 0, 2]));
    /// ```
    pub fn placement(self) -> Option<Vec<usize>> {
        placements::example(self)
    }
}
