//! Baekjoon 9663, by backtracking with a scan of the earlier rows. This file is a whole program.
//! You may rewrite it. Only `main` and the signature of `count` must stay.
//!
//! In how many ways can N queens stand on an N × N board so that no two attack each other?
//!
//! Every row holds exactly one queen, so a list of each row's column describes the board. Two
//! queens attack each other if they share a column, or are as many rows apart as columns. Comparing
//! a square with every earlier queen is slower than looking it up in arrays of taken diagonals, but
//! there is less to undo.

use proconio::input;

/// The number of ways to place `n` queens.
///
/// # Constraints
///
/// The judge has 1 ≤ `n` ≤ 14. Each further row takes about six times as long.
///
/// # Complexity
///
/// O(n² · n!) time at worst, and O(n) memory. Turning back at the first clash keeps the real time
/// far below that.
///
/// # Example
///
/// ```
/// assert_eq!(boardsolve::queens::scan::count(8), 92);
/// ```
pub fn count(n: usize) -> u64 {
    count_from(&mut Vec::new(), n)
}

/// The number of ways to go on from the queens in `columns`, one for each row so far.
fn count_from(columns: &mut Vec<usize>, n: usize) -> u64 {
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

/// Whether no queen attacks this column of the next row.
fn is_safe(columns: &[usize], column: usize) -> bool {
    let row = columns.len();
    for (other_row, &other_column) in columns.iter().enumerate() {
        if other_column == column || other_column.abs_diff(column) == row - other_row {
            return false;
        }
    }
    true
}

fn main() {
    input! { n: usize }
    println!("{}", count(n));
}
