//! The number of ways to place N queens that do not attack each other (Baekjoon 9663).

#[doc(hidden)]
pub mod backtrack;
mod bits;
mod color_split;
#[doc(hidden)]
pub mod distinct;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod placements;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod scan;
mod shard;
mod trial;
mod vector;

use std::io::BufRead;

use proconio::read_value;

use crate::input::{InputError, Limit, Number, Scanner};
#[doc(hidden)]
pub use {color_split::Options, shard::Shard, vector::VectorLevel};

const MAX_N: usize = 30;

#[doc(hidden)]
pub const LIMIT: Limit = Limit { max: MAX_N as u64, reason: "that is the largest board" };

/// An N × N board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    n: usize,
}

impl Board {
    /// Returns `None` unless `n` is from 1 to 30.
    pub fn new(n: usize) -> Option<Self> {
        (1..=MAX_N).contains(&n).then_some(Self { n })
    }

    /// The number of placements, counted on all cores. N = 20 takes seconds, and two more rows
    /// about thirty times as long.
    ///
    /// ```
    /// assert_eq!(boardsolve::queens::Board::new(8).unwrap().count(), 92);
    /// ```
    pub fn count(self) -> u128 {
        self.count_shard(Shard::WHOLE, Options::default())
    }

    /// One shard's part of the count.
    #[doc(hidden)]
    pub fn count_shard(self, shard: Shard, options: Options) -> u128 {
        color_split::count(self.n, shard, options)
    }
}

/// Reads `N`.
#[doc(hidden)]
pub fn read<R: BufRead>(input: &mut Scanner<R>, limit: Limit) -> Result<Board, InputError> {
    let n = Number::new("N", 1..=limit.max).hint(|n| (n > 0).then_some(limit.reason));
    let n = read_value!(from input.source(), with n)?;
    Ok(Board { n: n as usize })
}
