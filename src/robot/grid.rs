//! The open cells of a maze, one bit each, in tiles of 8 × 8.
//!
//! A tile is a `u64` with one row in each byte, and the left column in the lowest bit. Tiles of
//! solid wall surround the maze, so that every real tile has eight neighbours.

use super::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub height: usize,
    pub width: usize,
    /// The distance from a tile to the one below it.
    pub stride: usize,
    pub tiles: Vec<u64>,
}

impl Grid {
    /// A grid with no rows yet.
    pub fn new(width: usize) -> Self {
        let stride = width.div_ceil(8) + 2;
        Self { height: 0, width, stride, tiles: vec![0; 2 * stride] }
    }

    /// Adds a row of `width` cells. Returns false if one is neither `#` nor `.`.
    pub fn push_row(&mut self, cells: &[u8]) -> bool {
        let row = self.height;
        self.height += 1;
        self.tiles.resize((row / 8 + 3) * self.stride, 0);
        let (first, _) = self.locate((row, 0));

        let (eights, rest) = cells.as_chunks::<8>();
        let mut last = [b'#'; 8];
        last[..rest.len()].copy_from_slice(rest);
        // This stays zero for as long as every byte is one of the two symbols.
        let mut invalid = 0;
        let mut pack = |tile: &mut u64, cells: &[u8; 8]| {
            // `#` is odd and `.` is even. The product gathers each byte's low bit in the top byte.
            const ONES: u64 = u64::MAX / 0xff;
            let cells = u64::from_le_bytes(*cells);
            let open = !cells & ONES;
            let if_valid = ONES * u64::from(b'#') + open * u64::from(b'.' - b'#');
            invalid |= cells ^ if_valid;
            let row_of_bits = open.wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *tile |= row_of_bits << (row % 8 * 8);
        };
        for (tile, cells) in self.tiles[first..].iter_mut().zip(eights) {
            pack(tile, cells);
        }
        pack(&mut self.tiles[first + eights.len()], &last);
        invalid == 0
    }

    /// A cell's tile, and its bit there as a mask.
    pub fn locate(&self, (row, column): Cell) -> (usize, u64) {
        ((row / 8 + 1) * self.stride + column / 8 + 1, 1 << (row % 8 * 8 + column % 8))
    }

    /// The cell must be in the grid.
    pub fn is_open(&self, cell: Cell) -> bool {
        let (tile, bit) = self.locate(cell);
        self.tiles[tile] & bit != 0
    }

    /// A row as the input writes it.
    pub fn row(&self, row: usize) -> impl Iterator<Item = u8> {
        (0..self.width).map(move |column| if self.is_open((row, column)) { b'.' } else { b'#' })
    }
}
