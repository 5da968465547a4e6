//! Backtracking on one quarter of the squares: those with a given row parity and column parity.

use std::mem;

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

/// Orders sets by their most central member first, as a search meets them. The ranks depend on
/// this, and so do stored shard results.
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

    /// The squares of a row that are on none of `diagonals`.
    #[inline(always)]
    pub fn safe_squares(self, row: usize, diagonals: u64) -> Set {
        let [rising, falling] = self.diagonals(row, 0);
        let attacked = (diagonals >> rising | diagonals >> falling) as Set;
        !attacked & ((1 << self.width) - 1)
    }
}

/// Queens on one quarter that do not attack each other, one in each of some rows.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// The diagonals that the queens hold, as [`Quarter::diagonals`] numbers them.
    pub diagonals: u64,
    /// The first eight queens' columns, a *couple* of rows to a byte: `first + second * width`.
    pub couples: u32,
    columns: Set,
}

/// Groups of placements on one quarter. The memory is kept from one use to the next.
#[derive(Default)]
pub struct Listing {
    pub quarter: Quarter,
    groups: Vec<Vec<Placement>>,
    groups_in_use: usize,
    /// For each set of columns, the group that its placements go to just now.
    group_of: Vec<u16>,
    /// For each row, room for what one chunk of placements grows into.
    grown: Vec<[Placement; MAX_GROWN]>,
}

const NO_GROUP: u16 = u16::MAX;

/// This many placements get their next queen together.
const CHUNK: usize = 64;

/// A row has fewer than 16 squares, so a chunk grows into fewer placements than this. Taking an
/// index modulo this changes nothing, and saves a bounds check.
const MAX_GROWN: usize = 16 * CHUNK;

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
        let mut wanted = 0;
        for columns in column_sets.clone() {
            if self.groups_in_use == self.groups.len() {
                self.groups.push(Vec::new());
            }
            self.groups[self.groups_in_use].clear();
            self.group_of[usize::from(columns)] = self.groups_in_use as u16;
            self.groups_in_use += 1;
            wanted |= columns;
        }
        let mut grown = mem::take(&mut self.grown);
        while grown.len() < rows.count_ones() as usize {
            grown.push([Placement::default(); MAX_GROWN]);
        }
        self.extend(&[Placement::default()], rows, wanted, &mut grown);
        self.grown = grown;
        for columns in column_sets {
            self.group_of[usize::from(columns)] = NO_GROUP;
        }
    }

    /// Adds a queen in each of `rows` to `placements`, in every way on the `wanted` columns.
    fn extend(
        &mut self,
        placements: &[Placement],
        rows: Set,
        wanted: Set,
        grown: &mut [[Placement; MAX_GROWN]],
    ) {
        let (Some(row), [next, grown @ ..]) = (members(rows).next(), grown) else {
            for placement in placements {
                let group = self.group_of[usize::from(placement.columns)];
                if let Some(group) = self.groups.get_mut(usize::from(group)) {
                    group.push(*placement);
                }
            }
            return;
        };
        let later_rows = rows & (rows - 1);
        for chunk in placements.chunks(CHUNK) {
            let placed = chunk[0].columns.count_ones();
            let place_in_couple =
                if placed.is_multiple_of(2) { 1 } else { self.quarter.width as u32 };
            let place_value = place_in_couple.unbounded_shl(placed / 2 * 8);
            let [rising, falling] = self.quarter.diagonals(row, 0);
            let first_square: u64 = 1 << rising | 1 << falling;
            let mut len = 0;
            for old in chunk {
                // Every placement has equally many free columns, and a clash only keeps `len` as it
                // is. So there is no branch here that the processor cannot predict.
                for column in members(wanted & !old.columns) {
                    let diagonals = first_square << column;
                    let columns = old.columns | 1 << column;
                    let couples = old.couples + column as u32 * place_value;
                    next[len % MAX_GROWN] =
                        Placement { diagonals: old.diagonals | diagonals, couples, columns };
                    let has_group =
                        later_rows != 0 || self.group_of[usize::from(columns)] != NO_GROUP;
                    len += usize::from((old.diagonals & diagonals == 0) & has_group);
                }
            }
            self.extend(&next[..len], later_rows, wanted, grown);
        }
    }
}
