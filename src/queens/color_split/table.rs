//! Tables of counts by two sets, and the sum that joins a white table with a black one.

use fearless_simd::prelude::*;

/// The most lanes of 32 bits that a vector has.
pub const MAX_LANES: usize = 16;

/// The most rows and columns of two tables that are joined. They then stay in the cache. The
/// batches depend on this, and so do stored shard results.
pub const MAX_TABLE_SIDE: usize = 512;

/// Counts by the group of a block (row) and the group of the partners (column).
pub struct Table<S: Simd> {
    /// All rows of the first *band*, which is one vector's worth of columns, then of the next.
    counts: Vec<S::u32s>,
    rows: usize,
}

impl<S: Simd> Table<S> {
    pub fn new() -> Self {
        Self { counts: Vec::new(), rows: 0 }
    }

    #[inline(always)]
    pub fn reset(&mut self, simd: S, rows: usize, columns: usize) {
        self.rows = rows.next_multiple_of(S::u32s::LEN);
        self.counts.clear();
        self.counts.resize(self.rows * columns.div_ceil(S::u32s::LEN), S::u32s::splat(simd, 0));
    }

    /// Adds `counts[column][lane]` to that column of the band, in row `rows[lane]`.
    #[inline(always)]
    pub fn add(&mut self, band: usize, rows: &[u16], counts: &[S::u32s]) {
        let band = &mut self.counts[band * self.rows..][..self.rows];
        for (&row, counts) in rows.iter().zip(transposed::<S>(counts)) {
            let entry = &mut band[usize::from(row)];
            *entry = entry.saturating_add(counts);
        }
    }

    /// Sets `to` to the counts of one row, with some zeros after them.
    pub fn copy_row(&self, row: usize, to: &mut Vec<u32>) {
        to.clear();
        for counts in self.counts[row..].iter().step_by(self.rows) {
            to.extend_from_slice(counts.as_slice());
        }
    }

    #[inline(always)]
    fn square(&self, band: usize, first_row: usize) -> &[S::u32s] {
        &self.counts[band * self.rows + first_row..][..S::u32s::LEN]
    }
}

/// The sum of `white[c][d] * black[d][c] * min(c_weights[c], d_weights[d])`.
pub fn join<S: Simd>(
    simd: S,
    (white, c_weights): (&Table<S>, &[u32]),
    (black, d_weights): (&Table<S>, &[u32]),
) -> u128 {
    simd.vectorize(
        #[inline(always)]
        || {
            let lanes = S::u32s::LEN;
            let mut total = 0;
            // Every bit of every entry is collected here, to check their size once at the end.
            let mut bits = S::u32s::splat(simd, 0);
            for (d_band, d_weights) in d_weights.chunks(lanes).enumerate() {
                let d_weights = S::u32s::from_fn(simd, |lane| *d_weights.get(lane).unwrap_or(&0));
                let mut sums = S::u64s::splat(simd, 0);
                for (c_band, c_weights) in c_weights.chunks(lanes).enumerate() {
                    let whites = white.square(d_band, c_band * lanes);
                    let blacks = transposed::<S>(black.square(c_band, d_band * lanes));
                    for ((&white, black), &c_weight) in whites.iter().zip(blacks).zip(c_weights) {
                        bits |= white | black;
                        let (low, high) = (white * d_weights.min(c_weight)).widening_mul(black);
                        sums += low + high;
                    }
                }
                total += sums.as_slice().iter().map(|&sum| u128::from(sum)).sum::<u128>();
            }
            // A lane sums 2^10 products with weights up to 4, so this rules out any overflow.
            assert!(bits.reduce_max() < 1 << 26, "a table entry is too large to multiply");
            total
        },
    )
}

/// Swaps the vector index with the lane index, by repeated perfect shuffles.
#[inline(always)]
fn transposed<S: Simd>(vectors: &[S::u32s]) -> [S::u32s; MAX_LANES] {
    let lanes = S::u32s::LEN;
    let mut square = [vectors[0]; MAX_LANES];
    square[..lanes].copy_from_slice(&vectors[..lanes]);
    for _ in 0..lanes.ilog2() {
        let before = square;
        for i in 0..lanes / 2 {
            let (low, high) = before[i].interleave(before[i + lanes / 2]);
            square[2 * i] = low;
            square[2 * i + 1] = high;
        }
    }
    square
}
