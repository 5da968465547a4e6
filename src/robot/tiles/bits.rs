//! Walks and jumps on one tile of 8 × 8 cells, held in a word as `grid` describes.

/// The left column of a tile.
pub const LEFT: u64 = 0x0101_0101_0101_0101;
pub const RIGHT: u64 = LEFT << 7;

/// All within two columns of the cells: in the tile to the left, in their own and to the right.
#[inline(always)]
pub fn dilate_across(cells: u64) -> [u64; 3] {
    let near = widen(cells);
    let two_away = (cells & !(RIGHT | RIGHT >> 1)) << 2 | (cells & !(LEFT | LEFT << 1)) >> 2;
    [
        (near & LEFT) << 7 | (cells & LEFT) << 6,
        near | two_away,
        (near & RIGHT) >> 7 | (cells & RIGHT) >> 6,
    ]
}

/// All within two rows of the cells: in the tile above, in their own and below.
#[inline(always)]
pub fn dilate_down(cells: u64) -> [u64; 3] {
    let own = cells | cells << 8 | cells >> 8 | cells << 16 | cells >> 16;
    [cells << 48 | cells << 56, own, cells >> 48 | cells >> 56]
}

/// The cells with their left and right neighbours in the tile.
#[inline(always)]
fn widen(cells: u64) -> u64 {
    cells | (cells & !RIGHT) << 1 | (cells & !LEFT) >> 1
}

/// The cells with all of `open` that is connected to them inside the tile.
#[inline(always)]
pub fn flood(mut cells: u64, open: u64) -> u64 {
    while (widen(cells) | cells << 8 | cells >> 8) & open & !cells != 0 {
        cells = slide(cells, open & !LEFT, open & !RIGHT, 1);
        cells = slide(cells, open, open, 8);
    }
    cells
}

/// Follows straight corridors both ways, in strides of 1, 2 and 4 cells. `up` and `down` are the
/// cells that can be entered by shifting that way by `step` bits.
#[inline(always)]
fn slide(cells: u64, mut up: u64, mut down: u64, step: u32) -> u64 {
    let mut rising = cells;
    let mut falling = cells;
    for shift in [step, 2 * step, 4 * step] {
        rising |= up & rising << shift;
        falling |= down & falling >> shift;
        up &= up << shift;
        down &= down >> shift;
    }
    rising | falling
}
