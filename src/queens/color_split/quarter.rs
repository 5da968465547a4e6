//! Backtracking on one quarter of the squares: those with a given row parity and column parity.

use crate::queens::bits::members;

/// Some rows or some columns of one parity. Bit `i` is the `i`th one of that parity.
pub type Set = u16;

/// How many of a board's columns have this parity, and so also how many of its rows.
pub fn width(n: usize, parity: usize) -> usize {
    (n + 1 - parity) / 2
}

/// The rows or columns `0..count`, from the centre outwards.
pub fn centre_first(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(
        move |turn| if turn % 2 == 0 { count / 2 + turn / 2 } else { count / 2 - turn.div_ceil(2) },
    )
}

/// Orders sets by their most central member first, as a search meets them. The ranks depend on this,
/// and so do stored shard results.
pub fn centre_key(set: Set, count: usize) -> u32 {
    centre_first(count).fold(0, |key, member| 2 * key + u32::from(set >> member & 1))
}

/// The squares whose row and column have the given parities.
#[derive(Clone, Copy, Default)]
pub struct Quarter {
    row_parity: usize,
    column_parity: usize,
    /// How many rows and columns the quarter has: at most 15.
    pub height: usize,
    pub width: usize,
}

impl Quarter {
    pub fn new(n: usize, row_parity: usize, column_parity: usize) -> Self {
        Self {
            row_parity,
            column_parity,
            height: width(n, row_parity),
            width: width(n, column_parity),
        }
    }

    /// The numbers of a square's two diagonals. A colour has only every second diagonal, so the
    /// rising ones fit in 0..31 and the falling ones in 32..64, alike for both of its quarters.
    /// Both numbers grow by 1 from a column to the next.
    #[inline(always)]
    pub fn diagonals(self, row: usize, column: usize) -> [usize; 2] {
        let row = 2 * row + self.row_parity;
        let column = 2 * column + self.column_parity;
        [(row + column) / 2, 32 + (column + 31 - row) / 2]
    }

    /// The squares of a row that are on none of `columns` and none of `diagonals`.
    #[inline(always)]
    pub fn safe_squares(self, row: usize, columns: Set, diagonals: u64) -> Set {
        let [rising, falling] = self.diagonals(row, 0);
        let attacked = columns | (diagonals >> rising | diagonals >> falling) as Set;
        !attacked & ((1 << self.width) - 1)
    }

    /// A square's two diagonals as a mask.
    #[inline(always)]
    pub fn diagonal_mask(self, row: usize, column: usize) -> u64 {
        let [rising, falling] = self.diagonals(row, 0);
        (1 << rising | 1 << falling) << column
    }
}

/// Queens on one quarter that do not attack each other, one in each of some rows.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// The diagonals that the queens hold, as [`Quarter::diagonals`] numbers them.
    pub diagonals: u64,
    /// The queens' columns, a *couple* of rows to a byte: `first + second * width`.
    pub couples: u64,
}

/// Groups of placements on one quarter. The memory is kept from one use to the next.
#[derive(Default)]
pub struct Listing {
    pub quarter: Quarter,
    groups: Vec<Vec<Placement>>,
    groups_in_use: usize,
    /// For each set of columns, the group that its placements go to just now.
    group_of: Vec<u16>,
}

const NO_GROUP: u16 = u16::MAX;

impl Listing {
    /// Removes all groups.
    pub fn reset(&mut self, quarter: Quarter) {
        self.quarter = quarter;
        self.groups_in_use = 0;
        self.group_of.resize(1 << quarter.width, NO_GROUP);
    }

    pub fn groups(&mut self) -> &mut [Vec<Placement>] {
        &mut self.groups[..self.groups_in_use]
    }

    /// Adds the placements on `rows`, in one new group for each of `column_sets`.
    pub fn add(&mut self, rows: Set, column_sets: impl Iterator<Item = Set> + Clone) {
        let mut unwanted_columns = Set::MAX;
        for columns in column_sets.clone() {
            if self.groups_in_use == self.groups.len() {
                self.groups.push(Vec::new());
            }
            self.groups[self.groups_in_use].clear();
            self.group_of[usize::from(columns)] = self.groups_in_use as u16;
            self.groups_in_use += 1;
            unwanted_columns &= !columns;
        }
        if rows == 0 {
            self.keep(0, Placement::default());
        } else {
            self.extend(rows, 0, unwanted_columns, 0, Placement::default());
        }
        for columns in column_sets {
            self.group_of[usize::from(columns)] = NO_GROUP;
        }
    }

    /// Tries each safe square of the first of `rows`, after `placed` queens in `columns`.
    fn extend(&mut self, rows: Set, placed: usize, unwanted: Set, columns: Set, so_far: Placement) {
        let quarter = self.quarter;
        let row = rows.trailing_zeros() as usize;
        let later_rows = rows & (rows - 1);
        let place_in_couple = if placed.is_multiple_of(2) { 1 } else { quarter.width as u64 };
        let place_value = place_in_couple << (placed / 2 * 8);
        for column in members(quarter.safe_squares(row, columns | unwanted, so_far.diagonals)) {
            let columns = columns | 1 << column;
            let placement = Placement {
                diagonals: so_far.diagonals | quarter.diagonal_mask(row, column),
                couples: so_far.couples + column as u64 * place_value,
            };
            if later_rows == 0 {
                self.keep(columns, placement);
            } else {
                self.extend(later_rows, placed + 1, unwanted, columns, placement);
            }
        }
    }

    #[inline(always)]
    fn keep(&mut self, columns: Set, placement: Placement) {
        let group = self.group_of[usize::from(columns)];
        if let Some(placements) = self.groups.get_mut(usize::from(group)) {
            placements.push(placement);
        }
    }
}
