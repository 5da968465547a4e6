//! What a white pair is worth, in a row for each target.

use super::quarter::{Quarter, Set};

/// Its index is `columns >> 1`. All sets have equally many columns, so the other bits determine
/// bit 0, and dropping it halves the memory. At this length, no index needs a bounds check.
pub type Row = [u32; 1 << Set::BITS];

/// The rows overlap, because only the start of each is in use.
#[derive(Default)]
pub struct Worths {
    values: Vec<u32>,
    stride: usize,
}

impl Worths {
    /// Makes this many rows of zeros, for placements on `quarter`.
    pub fn reset(&mut self, rows: usize, quarter: Quarter) {
        self.stride = (1_usize << quarter.width).div_ceil(2);
        self.values.clear();
        self.values.resize(rows * self.stride + (1 << Set::BITS), 0);
    }

    pub fn row(&self, row: usize) -> &Row {
        self.values[row * self.stride..].first_chunk().expect("`reset` made room for it")
    }

    pub fn row_mut(&mut self, row: usize) -> &mut Row {
        self.values[row * self.stride..].first_chunk_mut().expect("`reset` made room for it")
    }
}

/// The sum of a row's worths at these indices.
pub fn total(row: &Row, indices: &[Set]) -> u64 {
    // A worth is below 2^28, so 16 of them can be added in 32 bits, which takes fewer instructions.
    let sum = |some: &[Set]| some.iter().map(|&index| row[usize::from(index)]).sum::<u32>();
    let (chunks, rest) = indices.as_chunks::<16>();
    chunks.iter().map(|chunk| u64::from(sum(chunk))).sum::<u64>() + u64::from(sum(rest))
}
