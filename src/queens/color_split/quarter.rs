//! Backtracking on one quarter of the squares: those with a given row parity and column parity.

use crate::queens::bits::members;

/// A set of even lines or of odd lines (rows or columns). Bit `i` is the `i`th line of that parity.
pub type Lines = u16;

/// The squares whose row and column have the given parities.
#[derive(Clone, Copy, Default)]
pub struct Quarter {
    row_parity: usize,
    column_parity: usize,
    /// How many columns the quarter has: at most 15.
    pub width: usize,
}

impl Quarter {
    pub fn new(n: usize, row_parity: usize, column_parity: usize) -> Self {
        let width = (n + 1 - column_parity) / 2;
        Self { row_parity, column_parity, width }
    }

    /// The numbers of a square's two diagonals. A colour has only every second diagonal, so the
    /// rising ones fit in 0..31 and the falling ones in 32..64, alike for both of its quarters.
    #[inline(always)]
    pub fn diagonals(self, row: usize, column: usize) -> [usize; 2] {
        let row = 2 * row + self.row_parity;
        let column = 2 * column + self.column_parity;
        [(row + column) / 2, 32 + (column + 31 - row) / 2]
    }
}

/// Queens on one quarter that do not attack each other, one in each of some rows.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// The diagonals that the queens hold, as [`Quarter::diagonals`] numbers them.
    pub diagonals: u64,
    /// The queens' columns, two rows to a byte: `first + second * width`. No family has more than
    /// 11 queens in a quarter.
    pub pairs: u64,
}

/// The placements on one set of rows, grouped by the set of columns that they use.
#[derive(Default)]
pub struct Listing {
    pub quarter: Quarter,
    pub rows: Lines,
    pub groups: Vec<Vec<Placement>>,
    group_of: Vec<u16>,
}

impl Listing {
    /// Lists the placements on `rows`, in one group for each of `column_sets`.
    pub fn fill(
        &mut self,
        quarter: Quarter,
        rows: Lines,
        column_sets: impl ExactSizeIterator<Item = Lines>,
    ) {
        (self.quarter, self.rows) = (quarter, rows);
        self.groups.resize_with(column_sets.len(), Vec::new);
        self.groups.iter_mut().for_each(Vec::clear);
        self.group_of.clear();
        self.group_of.resize(1 << quarter.width, u16::MAX);
        for (group, columns) in (0..).zip(column_sets) {
            self.group_of[usize::from(columns)] = group;
        }
        match rows {
            0 => self.keep(0, 0, 0),
            _ => self.extend(rows, 0, 0, 0, 0),
        }
    }

    /// Tries each safe square of the first of `rows`, after `placed` queens.
    fn extend(&mut self, rows: Lines, placed: usize, columns: u64, diagonals: u64, pairs: u64) {
        let width = self.quarter.width;
        let [rising, falling] = self.quarter.diagonals(rows.trailing_zeros() as usize, 0);
        let attacked = columns | diagonals >> rising | diagonals >> falling;
        let step = [1, width as u64][placed % 2] << (placed / 2 * 8);
        for column in members(!attacked & ((1 << width) - 1)) {
            let columns = columns | 1 << column;
            let diagonals = diagonals | (1 << rising | 1 << falling) << column;
            let pairs = pairs + column as u64 * step;
            match rows & (rows - 1) {
                0 => self.keep(columns, diagonals, pairs),
                later => self.extend(later, placed + 1, columns, diagonals, pairs),
            }
        }
    }

    #[inline(always)]
    fn keep(&mut self, columns: u64, diagonals: u64, pairs: u64) {
        let group = self.group_of[columns as usize];
        if let Some(placements) = self.groups.get_mut(usize::from(group)) {
            placements.push(Placement { diagonals, pairs });
        }
    }
}
