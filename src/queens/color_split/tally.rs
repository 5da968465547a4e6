//! The inner loop: counts the pairs that fit, with one partner against a whole block at a time.
//!
//! A partner fits with exactly those placements of a block that survive all of its queens. A
//! population count gives their number in each word, and these are summed over the partner's group.

use fearless_simd::prelude::*;

use super::blocks::{Block, VECTORS, WORD, Words};
use super::partners::{PAGE, Page, Partners};
use super::table::{MAX_LANES, Table};
use crate::queens::bits::members;

/// This many pages can be summed in 16 bits.
const SPAN: usize = u16::MAX as usize / (PAGE * WORD);

/// A table for each of the partners' `P` couples of rows. Its index is the columns of two queens,
/// and its entry is their survivors in `V` vectors. Taking queens in twos halves the loads.
type Survivors<S, const V: usize, const P: usize> = [[[Words<S>; V]; 256]; P];

/// [`Tally::add`] for one size of block and of partner.
type Add<S> = fn(&mut Tally<S>, &Block<S>, &Partners, usize);

/// A colour's table, and the room to fill it.
pub struct Tally<S: Simd> {
    simd: S,
    pub table: Table<S>,
    survivors: Vec<Words<S>>,
    entries: Vec<u64>,
}

impl<S: Simd> Tally<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, table: Table::new(), survivors: Vec::new(), entries: Vec::new() }
    }

    /// Sets row `i`, column `j` of the table to the number of pairs that fit, from group `i` of the
    /// blocks and the partners' group `j`, for `i < rows` and `j < groups`.
    pub fn count(&mut self, blocks: &[Block<S>], rows: usize, partners: &Partners, groups: usize) {
        self.table.reset(self.simd, rows, groups);
        for block in blocks {
            partners.avoiding(block.shared, &mut self.entries);
            let versions = match partners.rows.count_ones() {
                0..=4 => Self::versions::<2>(),
                5..=6 => Self::versions::<3>(),
                _ => Self::versions::<4>(),
            };
            let vectors = block.groups.len().div_ceil(Words::<S>::LEN);
            versions[vectors - 1](self, block, partners, groups);
        }
    }

    /// The loop compiled for each number of vectors, so that its sums stay in registers.
    fn versions<const P: usize>() -> [Add<S>; VECTORS] {
        [Self::add::<1, P>, Self::add::<2, P>, Self::add::<3, P>, Self::add::<4, P>]
    }

    /// Adds a block of `V` vectors, for partners with at most `P` couples of rows.
    fn add<const V: usize, const P: usize>(
        &mut self,
        block: &Block<S>,
        partners: &Partners,
        groups: usize,
    ) {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let survivors = survivors::<S, V, P>(simd, block, partners, &mut self.survivors);
                let zero = S::u32s::splat(simd, 0);
                let mut counts = [[[zero; MAX_LANES]; 2]; V];
                for (band, groups) in partners.groups[..groups].chunks(S::u32s::LEN).enumerate() {
                    for (column, group) in groups.iter().enumerate() {
                        let sums = sum_group::<S, V, P>(
                            simd,
                            survivors,
                            &partners.pages[group.clone()],
                            &self.entries[group.clone()],
                        );
                        for ([low, high], sum) in counts.iter_mut().zip(sums) {
                            low[column] = sum.0;
                            high[column] = sum.1;
                        }
                    }
                    for (rows, counts) in
                        block.groups.chunks(S::u32s::LEN).zip(counts.as_flattened())
                    {
                        self.table.add(band, rows, counts);
                    }
                }
            },
        );
    }
}

/// For each word, how many pairs it makes with the chosen entries of a group's pages.
#[inline(always)]
fn sum_group<S: Simd, const V: usize, const P: usize>(
    simd: S,
    survivors: &Survivors<S, V, P>,
    pages: &[Page],
    entries: &[u64],
) -> [(S::u32s, S::u32s); V] {
    let zero = Words::<S>::splat(simd, 0);
    let mut totals = [(S::u32s::splat(simd, 0), S::u32s::splat(simd, 0)); V];
    for (pages, entries) in pages.chunks(SPAN).zip(entries.chunks(SPAN)) {
        let mut odd = [zero; V];
        let mut carries = [zero; V];
        for (page, &entries) in pages.iter().zip(entries) {
            let mut entries = members(entries);
            while let Some(first) = entries.next() {
                let one = fitting::<S, V, P>(survivors, page[first % PAGE]);
                let Some(second) = entries.next() else {
                    carry_save::<S, V>(&mut odd, &mut carries, one, [zero; V]);
                    break;
                };
                let other = fitting::<S, V, P>(survivors, page[second % PAGE]);
                carry_save::<S, V>(&mut odd, &mut carries, one, other);
            }
        }
        for (v, total) in totals.iter_mut().enumerate() {
            let (low, high) = (carries[v] + carries[v] + odd[v].count_ones()).widen();
            *total = (total.0 + low, total.1 + high);
        }
    }
    totals
}

/// A carry-save adder: `odd` keeps the lowest bit of each placement's sum, and only the carries are
/// counted. That halves the population counts, which are slow without AVX-512.
#[inline(always)]
fn carry_save<S: Simd, const V: usize>(
    odd: &mut [Words<S>; V],
    carries: &mut [Words<S>; V],
    one: [Words<S>; V],
    other: [Words<S>; V],
) {
    for v in 0..V {
        let half = odd[v] ^ one[v];
        carries[v] += (odd[v] & one[v] | half & other[v]).count_ones();
        odd[v] = half ^ other[v];
    }
}

/// The placements of the block that fit with one partner.
#[inline(always)]
fn fitting<S: Simd, const V: usize, const P: usize>(
    survivors: &Survivors<S, V, P>,
    couples: [u8; 4],
) -> [Words<S>; V] {
    let mut alive = survivors[0][usize::from(couples[0])];
    for couple in 1..P {
        let of_couple = &survivors[couple][usize::from(couples[couple])];
        for (alive, &survivors) in alive.iter_mut().zip(of_couple) {
            *alive &= survivors;
        }
    }
    alive
}

/// Works out the block's survivors of every two queens that a partner can have in a couple of rows.
#[inline(always)]
fn survivors<'a, S: Simd, const V: usize, const P: usize>(
    simd: S,
    block: &Block<S>,
    partners: &Partners,
    room: &'a mut Vec<Words<S>>,
) -> &'a Survivors<S, V, P> {
    room.resize(room.len().max(P * 256 * V), Words::<S>::splat(simd, 0));
    // The same room serves every V and P. Seen as arrays, it needs no bounds checks.
    let (entries, _) = room.as_chunks_mut::<V>();
    let (tables, _) = entries.as_chunks_mut::<256>();
    let tables: &mut Survivors<S, V, P> = tables.first_chunk_mut().expect("the room was just made");
    let mut rows = members(partners.rows);
    for table in tables.iter_mut() {
        table[0] = block.avoiding(&[]);
        let mut filled = 1;
        for row in rows.by_ref().take(2) {
            // Column 0 comes last, because it overwrites the entries that the others start from.
            for column in (0..partners.quarter.width).rev() {
                let safe = block.avoiding::<V>(&partners.quarter.diagonals(row, column));
                for earlier in 0..filled {
                    for v in 0..V {
                        table[earlier + column * filled][v] = table[earlier][v] & safe[v];
                    }
                }
            }
            filled = partners.quarter.width;
        }
    }
    tables
}
