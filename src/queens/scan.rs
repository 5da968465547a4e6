//! The other classic backtracker: keep only each row's column, and scan the earlier rows.
//!
//! Two queens attack each other if they share a column, or are as many rows apart as columns. The
//! test is O(N), where the textbook method's is O(1), but there is less to undo.

use super::Board;
use crate::input::Limit;

pub const LIMIT: Limit = Limit { max: 17, reason: "that is the limit of the scan method" };

pub fn count(Board { n }: Board) -> u128 {
    count_from(&mut Vec::new(), n)
}

/// The number of ways to go on from the queens in `columns`, one for each row so far.
fn count_from(columns: &mut Vec<usize>, n: usize) -> u128 {
    if columns.len() == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        if is_safe(columns, column) {
            columns.push(column);
            total += count_from(columns, n);
            columns.pop();
        }
    }
    total
}

fn is_safe(columns: &[usize], column: usize) -> bool {
    let row = columns.len();
    columns
        .iter()
        .enumerate()
        .all(|(earlier, &other)| other != column && other.abs_diff(column) != row - earlier)
}
