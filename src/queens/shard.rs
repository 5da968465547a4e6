//! One part of a count that is divided among many processes.

use std::str::FromStr;

/// Shard `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shard {
    /// The I of `I/K`.
    pub index: u64,
    /// The K of `I/K`.
    pub count: u64,
}

impl Shard {
    /// The whole count as one shard.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// The most shards. It is below 2^53, so any JSON reader holds an index exactly.
    pub const MAX_COUNT: u64 = 10_u64.pow(15);

    /// Returns `None` unless 1 ≤ `index` ≤ `count` ≤ [`Self::MAX_COUNT`].
    pub fn new(index: u64, count: u64) -> Option<Self> {
        if index == 0 || index > count || count > Self::MAX_COUNT {
            return None;
        }
        Some(Self { index, count })
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split_once('/')
            .and_then(|(index, count)| Self::new(index.parse().ok()?, count.parse().ok()?))
            .ok_or_else(|| format!("expected I/K with 1 <= I <= K <= {}", Self::MAX_COUNT))
    }
}
