//! The textbook method: backtracking, one row at a time.
//!
//! Every row holds exactly one queen, so only columns and diagonals can clash. `row + column` is
//! the same along a rising diagonal and `row - column` along a falling one, so three arrays tell in
//! O(1) whether a square is attacked.

use super::Board;
use crate::input::Limit;

pub const LIMIT: Limit = Limit { max: 18, reason: "that is the limit of the textbook method" };

pub fn count(Board { n }: Board) -> u128 {
    let mut taken =
        Taken { columns: vec![false; n], rising: vec![false; 2 * n], falling: vec![false; 2 * n] };
    count_from(0, n, &mut taken)
}

struct Taken {
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

/// The number of ways to fill the rows from `row` on.
fn count_from(row: usize, n: usize, taken: &mut Taken) -> u128 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let (rising, falling) = (row + column, n + row - column);
        if taken.columns[column] || taken.rising[rising] || taken.falling[falling] {
            continue;
        }
        (taken.columns[column], taken.rising[rising], taken.falling[falling]) = (true, true, true);
        total += count_from(row + 1, n, taken);
        (taken.columns[column], taken.rising[rising], taken.falling[falling]) =
            (false, false, false);
    }
    total
}
