//! Stores the chosen lanes of a vector side by side, without a branch.

use fearless_simd::prelude::*;

/// A shuffle works within pieces of 16 bytes, which hold this many lanes.
const PIECE: usize = 8;

/// For each set of lanes to keep in a piece, the bytes that bring them to its front.
static ORDERS: [[u8; 2 * PIECE]; 1 << PIECE] = {
    let mut orders = [[0; 2 * PIECE]; 1 << PIECE];
    let mut chosen = 0;
    while chosen < orders.len() {
        let mut byte = 0;
        let mut kept = 0;
        while byte < 2 * PIECE {
            if chosen >> (byte / 2) & 1 == 1 {
                orders[chosen][kept] = byte as u8;
                kept += 1;
            }
            byte += 1;
        }
        chosen += 1;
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
        // A set has at most 15 bits, and AVX2 can test for "greater" but not for "not equal".
        let chosen = lanes.bitcast::<S::i16s>().simd_gt(0);
        let bits = chosen.to_bitmask();
        let mut order = S::u8s::splat(simd, 0);
        for (piece, order) in order.as_mut_slice().chunks_mut(2 * PIECE).enumerate() {
            order.copy_from_slice(&ORDERS[usize::from((bits >> (PIECE * piece)) as u8)]);
        }
        let second_start = (bits as u8).count_ones() as usize;
        Self { chosen, order, second_start, count: bits.count_ones() as usize }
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
