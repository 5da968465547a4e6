//! The count up to rotation and reflection (OEIS A002562), by Burnside's lemma.
//!
//! The number of classes is the mean, over the eight symmetries, of the placements that each one
//! leaves as they are. No reflection leaves any from N = 2 on, because a queen off the axis would
//! attack her own image. So besides the whole count, this needs only two small searches, for the
//! placements that a half turn keeps and for those that a quarter turn keeps.

use super::Board;

/// The number of classes among the board's `total` placements.
pub fn classes(Board { n }: Board, total: u128) -> u128 {
    if n == 1 {
        return total;
    }
    let half_turn = symmetric(n, 2, Taken::default());
    let quarter_turn = symmetric(n, 1, Taken::default());
    (total + half_turn + 2 * quarter_turn) / 8
}

/// The rows, the columns, and the rising and the falling diagonals that hold a queen, one bit each.
type Taken = [u64; 4];

/// The ways to complete a placement so that turning it by `quarters` changes nothing. Each queen
/// is placed together with her images.
fn symmetric(n: usize, quarters: usize, taken: Taken) -> u128 {
    let [rows, ..] = taken;
    let row = rows.trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        if let Some(taken) = with_images(taken, (row, column), n, quarters) {
            total += symmetric(n, quarters, taken);
        }
    }
    total
}

/// Adds one queen and all her images, unless one of them is attacked.
fn with_images(
    mut taken: Taken,
    first: (usize, usize),
    n: usize,
    quarters: usize,
) -> Option<Taken> {
    let (mut row, mut column) = first;
    loop {
        for (lines, line) in taken.iter_mut().zip([row, column, row + column, 32 + row - column]) {
            if *lines & 1 << line != 0 {
                return None;
            }
            *lines |= 1 << line;
        }
        for _ in 0..quarters {
            (row, column) = (column, n - 1 - row);
        }
        if (row, column) == first {
            return Some(taken);
        }
    }
}
