//! Placements stored one to a bit, so that a vector operation tests hundreds of them at once.
//!
//! ```text
//! placement             0 1 2 3 4 5 ...
//! holds diagonal 7      1 0 0 1 0 0
//! holds diagonal 41     0 0 1 1 0 0
//! survives that queen   0 1 0 0 1 1      = not (7 or 41)
//! ```
//!
//! A *word* is a lane of 16 placements with the same column set, and a *block* is a few vectors of
//! words. Placements that hold the same diagonals are put in the same block where possible, since
//! a partner that wants one of those diagonals then needs no test at all.

use fearless_simd::prelude::*;

use super::quarter::{Listing, Placement};
use crate::queens::bits::members;

/// A vector of words.
pub type Words<S> = <S as Simd>::u16s;

/// The most placements in a word.
pub const WORD: usize = u16::BITS as usize;

/// The most vectors in a block.
pub const VECTORS: usize = 4;

/// About this many placements are enough to find a common diagonal.
const SAMPLE: usize = 1000;

/// A diagonal that no board has. Every placement is marked as holding it, and an unused bit is not.
const PRESENT: usize = 31;

pub struct Block<S: Simd> {
    /// For each diagonal, the placements that hold it.
    holders: [[Words<S>; VECTORS]; 64],
    /// For each word, the group of its placements.
    pub groups: Vec<u16>,
    /// The diagonals that every placement holds.
    pub shared: u64,
}

/// Some placements of one group.
struct Slice<'a> {
    group: u16,
    placements: &'a mut [Placement],
}

impl<S: Simd> Block<S> {
    const WORDS: usize = VECTORS * Words::<S>::LEN;

    /// Packs a listing into blocks, and leaves its groups shuffled.
    pub fn pack(simd: S, listing: &mut Listing) -> Vec<Self> {
        let slices =
            (0..).zip(listing.groups()).map(|(group, placements)| Slice { group, placements });
        let mut blocks = Vec::new();
        let rest = Self::fill_blocks(simd, slices.collect(), 0, &mut blocks);
        if !rest.is_empty() {
            blocks.push(Self::new(simd, &rest));
        }
        blocks
    }

    /// Makes full blocks, first from the holders of the most common diagonal that is not yet
    /// `tried`, then from those of the next. Returns the words that are left over.
    fn fill_blocks<'a>(
        simd: S,
        mut slices: Vec<Slice<'a>>,
        mut tried: u64,
        blocks: &mut Vec<Self>,
    ) -> Vec<Slice<'a>> {
        let mut left_over = Vec::new();
        while let Some(diagonal) = most_common(&slices, tried) {
            tried |= diagonal;
            let counts: Vec<_> =
                slices.iter_mut().map(|slice| bring_forward(slice.placements, diagonal)).collect();
            if counts.iter().map(|&count| words(count)).sum::<usize>() < Self::WORDS {
                // There are too few holders to fill a block.
                break;
            }
            let mut holders = Vec::with_capacity(slices.len());
            for (slice, count) in slices.iter_mut().zip(counts) {
                if let Some(placements) = slice.placements.split_off_mut(..count) {
                    holders.push(Slice { group: slice.group, placements });
                }
            }
            left_over.extend(Self::fill_blocks(simd, holders, tried, blocks));
        }

        let mut words = Vec::new();
        for Slice { group, placements } in slices {
            words.extend(placements.chunks_mut(WORD).map(|placements| Slice { group, placements }));
        }
        words.extend(left_over);
        let rest = words.split_off(words.len() - words.len() % Self::WORDS);
        blocks.extend(words.chunks(Self::WORDS).map(|words| Self::new(simd, words)));
        rest
    }

    fn new(simd: S, words: &[Slice]) -> Self {
        let mut holders = [[Words::<S>::splat(simd, 0); VECTORS]; 64];
        let mut shared = u64::MAX;
        for (index, word) in words.iter().enumerate() {
            let vector = index / Words::<S>::LEN;
            let lane = index % Words::<S>::LEN;
            for (bit, placement) in word.placements.iter().enumerate() {
                shared &= placement.diagonals;
                for diagonal in members(placement.diagonals | 1 << PRESENT) {
                    holders[diagonal][vector][lane] |= 1 << bit;
                }
            }
        }
        let groups = words.iter().map(|word| word.group).collect();
        Self { holders, groups, shared }
    }

    /// The placements in the first `V` vectors that hold none of `diagonals`.
    #[inline(always)]
    pub fn avoiding<const V: usize>(&self, diagonals: &[usize]) -> [Words<S>; V] {
        let mut alive = [self.holders[PRESENT][0]; V];
        for (v, alive) in alive.iter_mut().enumerate() {
            *alive = self.holders[PRESENT][v];
            for &diagonal in diagonals {
                *alive &= !self.holders[diagonal][v];
            }
        }
        alive
    }
}

fn words(placements: usize) -> usize {
    placements.div_ceil(WORD)
}

/// As a mask, the diagonal besides those `tried` that most placements in a sample hold. There is
/// none if the slices are too short to be split.
fn most_common(slices: &[Slice], tried: u64) -> Option<u64> {
    let total: usize = slices.iter().map(|slice| slice.placements.len()).sum();
    if total < WORD * slices.len() {
        return None;
    }
    let mut holders = [0; 64];
    let sample =
        slices.iter().flat_map(|slice| slice.placements.iter()).step_by(total / SAMPLE + 1);
    for placement in sample {
        for diagonal in members(placement.diagonals & !tried) {
            holders[diagonal] += 1;
        }
    }
    let best = (0..64).max_by_key(|&diagonal| holders[diagonal])?;
    if holders[best] > 0 { Some(1 << best) } else { None }
}

/// Moves the holders of a diagonal to the front. Returns how many of them can be cut off without
/// adding a word.
fn bring_forward(placements: &mut [Placement], diagonal: u64) -> usize {
    let mut holders = 0;
    for i in 0..placements.len() {
        let holds = placements[i].diagonals & diagonal != 0;
        // Always swapping saves a branch that the processor could not predict.
        placements.swap(holders, i);
        holders += usize::from(holds);
    }
    if words(holders) + words(placements.len() - holders) == words(placements.len()) {
        holders
    } else {
        holders - holders % WORD
    }
}
