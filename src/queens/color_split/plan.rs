//! The count cut into numbered batches, and the order in which they take their turns.
//!
//! Batches differ widely in cost, but neighbours are alike. So the turns step through the numbers
//! by the golden ratio, which spreads any stretch of turns evenly over the whole count. That is
//! what balances the shards, and what makes the first turns a fair sample for an estimate.
//!
//! Stored shard results depend on everything here and in `family`, on `table::MAX_TABLE_SIDE` and
//! on `quarter::centre_key`. Any change to them needs a new split version.

use std::array;
use std::ops::Range;

use super::family::{self, Family, Ranked};
use super::table::MAX_TABLE_SIDE;
use crate::queens::Shard;

/// All cells with one of these A, one of these B, one of these C and one of these D.
pub struct Batch<'a> {
    pub family: &'a Family,
    pub a: &'a [Ranked],
    pub b: &'a [Ranked],
    pub c: &'a [Ranked],
    pub d: &'a [Ranked],
}

/// The most sets A, B, C and D in one batch. More of them share more preparation, but take more
/// time and memory at once.
pub type Sizes = [usize; 4];

/// A batch lasts from milliseconds on a small board to a few seconds on the largest.
fn sizes(family: &Family) -> Sizes {
    if family.is_crowded {
        // One search takes one A and covers every D.
        let (b, c) = match family.n {
            ..=23 => (512, 16),
            24..=25 => (512, 8),
            26..=27 => (512, 4),
            28 => (512, 2),
            _ => (256, 1),
        };
        return [1, b, c, usize::MAX];
    }
    let rows = match family.n {
        ..=17 => 48,
        18..=19 => 24,
        20..=24 => 8,
        _ => 2,
    };
    [rows, rows, MAX_TABLE_SIDE, MAX_TABLE_SIDE]
}

/// The batches of a family that have the same leaders.
struct Section {
    first_batch: u64,
    family: usize,
    /// The section's part of each of the family's four lists of sets.
    ranges: [Range<usize>; 4],
    sizes: Sizes,
}

impl Section {
    /// Into how many parts each range is cut.
    fn parts(&self) -> [usize; 4] {
        array::from_fn(|kind| self.ranges[kind].len().div_ceil(self.sizes[kind]))
    }
}

pub struct Plan {
    families: Vec<Family>,
    sections: Vec<Section>,
    len: u64,
    /// The step from one turn's batch to the next one's.
    stride: u64,
}

impl Plan {
    pub fn new(n: usize) -> Self {
        Self::with(Family::all(n, family::is_crowded), sizes)
    }

    pub fn with(families: Vec<Family>, sizes: impl Fn(&Family) -> Sizes) -> Self {
        let mut sections = Vec::new();
        let mut len = 0;
        for (index, family) in families.iter().enumerate() {
            let sizes = sizes(family);
            let all_leaders = 0..family.lists()[family.leader()].len();
            let parts = all_leaders.len().div_ceil(sizes[family.leader()]);
            for number in 0..parts {
                let ranges = family.ranges_for(part(&all_leaders, number, parts));
                let section = Section { first_batch: len, family: index, ranges, sizes };
                len += section.parts().iter().product::<usize>() as u64;
                sections.push(section);
            }
        }
        Self { families, sections, len, stride: golden_stride(len) }
    }

    /// The number of batches.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Each shard takes an equal stretch of the turns.
    pub fn turns(&self, shard: Shard) -> Range<u64> {
        let after = |shards: u64| {
            (u128::from(self.len) * u128::from(shards) / u128::from(shard.count)) as u64
        };
        after(shard.index - 1)..after(shard.index)
    }

    /// The batch whose turn this is.
    pub fn batch(&self, turn: u64) -> Batch<'_> {
        let number = (u128::from(turn + 1) * u128::from(self.stride) % u128::from(self.len)) as u64;
        let later = self.sections.partition_point(|section| section.first_batch <= number);
        let section = &self.sections[later - 1];
        let family = &self.families[section.family];
        // Within its section, a batch's number has one digit for each kind of set.
        let mut digits = (number - section.first_batch) as usize;
        let [a, b, c, d] = array::from_fn(|kind| {
            let parts = section.parts()[kind];
            let digit = digits % parts;
            digits /= parts;
            &family.lists()[kind][part(&section.ranges[kind], digit, parts)]
        });
        Batch { family, a, b, c, d }
    }
}

/// Cuts a range into `parts` nearly equal parts, and returns the one with this `number`.
fn part(range: &Range<usize>, number: usize, parts: usize) -> Range<usize> {
    let start_of = |number: usize| range.start + range.len() * number / parts;
    start_of(number)..start_of(number + 1)
}

/// About 0.618 of `len`, without a factor in common with it, so that every batch gets one turn.
fn golden_stride(len: u64) -> u64 {
    // This is the fraction times 2^64. Whole numbers give the same result on every machine.
    const GOLDEN: u128 = 0x9e37_79b9_7f4a_7c15;
    let mut stride = ((u128::from(len) * GOLDEN) >> 64) as u64;
    while greatest_common_divisor(stride, len) != 1 {
        stride += 1;
    }
    stride
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
