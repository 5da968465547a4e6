//! Stores the chosen lanes of a vector side by side, without a branch.

use fearless_simd::prelude::*;

/// A shuffle works within pieces of 16 bytes, which hold this many lanes.
const PIECE: usize = 8;

/// For each set of lanes to drop from a piece, the bytes that bring the others to its front.
static ORDERS: [[u8; 2 * PIECE]; 1 << PIECE] = {
    let mut orders = [[0; 2 * PIECE]; 1 << PIECE];
    let mut dropped = 0;
    while dropped < orders.len() {
        let mut byte = 0;
        let mut kept = 0;
        while byte < 2 * PIECE {
            if dropped >> (byte / 2) & 1 == 0 {
                orders[dropped][kept] = byte as u8;
                kept += 1;
            }
            byte += 1;
        }
        dropped += 1;
    }
    orders
};

/// A choice of lanes, prepared once for several vectors.
pub struct Sieve<S: Simd> {
    chosen: S::mask16s,
    order: S::u8s,
    /// How many chosen lanes come before the second piece.
    second_start: usize,
    pub count: usize,
}

impl<S: Simd> Sieve<S> {
    /// Chooses the lanes that are not zero.
    #[inline(always)]
    pub fn new(simd: S, lanes: S::u16s) -> Self {
        let zeros = lanes.simd_eq(0);
        let bits = zeros.to_bitmask();
        let mut order = S::u8s::splat(simd, 0);
        for (piece, order) in order.as_mut_slice().chunks_mut(2 * PIECE).enumerate() {
            order.copy_from_slice(&ORDERS[usize::from((bits >> (PIECE * piece)) as u8)]);
        }
        let second_start = PIECE - (bits as u8).count_ones() as usize;
        Self {
            chosen: !zeros,
            order,
            second_start,
            count: S::u16s::LEN - bits.count_ones() as usize,
        }
    }

    /// Puts the chosen lanes at the start of `to`, and may overwrite up to a vector's length of it.
    #[inline(always)]
    pub fn pour(&self, values: S::u16s, to: &mut [u16]) {
        let to = &mut to[..S::u16s::LEN];
        // AVX-512 has an instruction for this job. A narrower vector has one or two pieces, and
        // storing each on its own is faster than `compress`, which has to join them first.
        if S::u16s::LEN > 2 * PIECE {
            return values.compress(self.chosen).store_slice(to);
        }
        let packed = values.swizzle_dyn_within_blocks(self.order);
        for (piece, start) in packed.as_slice().chunks(PIECE).zip([0, self.second_start]) {
            to[start..][..PIECE].copy_from_slice(piece);
        }
    }
}
