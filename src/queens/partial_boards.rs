//! How many partial boards the textbook search builds on its way.

use super::Board;
use super::bits::members;

/// For each number of rows from 1 to N, the ways to fill that many first rows without a clash.
pub fn partial_boards_by_row(Board { n }: Board) -> Vec<u64> {
    let mut counts = vec![0; n];
    extend(&mut counts, (1 << n) - 1, 0, 0);
    counts
}

/// This builds the same boards as `backtrack`, several times as fast. `free` has a bit for each
/// unused column. `left` and `right` have one for each square of this row that a diagonal attacks.
fn extend(counts: &mut [u64], free: u32, left: u32, right: u32) {
    let [this_row, later_rows @ ..] = counts else { return };
    for column in members(free & !left & !right) {
        let queen = 1 << column;
        *this_row += 1;
        extend(later_rows, free ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
}
