//! Baekjoon 9663, by backtracking. This file is a whole program.
//! You may rewrite it. Only `main` and the signature of `count` must stay.
//!
//! In how many ways can N queens stand on an N × N board so that no two attack each other?
//!
//! Every row holds exactly one queen, so the search fills one row at a time, and only columns and
//! diagonals can clash. `row + column` is the same all along a rising diagonal, and
//! `row - column` all along a falling one. So three arrays tell at once whether a square is
//! attacked.

use proconio::input;

/// Which columns and diagonals hold a queen.
struct Taken {
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

/// The number of ways to place `n` queens.
///
/// # Constraints
///
/// The judge has 1 ≤ `n` ≤ 14. Each further row takes about six times as long.
///
/// # Complexity
///
/// O(n · n!) time at worst, and O(n) memory. Turning back at the first clash keeps the real time
/// far below that.
///
/// # Example
///
/// ```
/// assert_eq!(boardsolve::queens::backtrack::count(8), 92);
/// ```
pub fn count(n: usize) -> u64 {
    let mut taken =
        Taken { columns: vec![false; n], rising: vec![false; 2 * n], falling: vec![false; 2 * n] };
    count_from(0, n, &mut taken)
}

/// The number of ways to fill the rows from `row` on.
fn count_from(row: usize, n: usize, taken: &mut Taken) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let rising = row + column;
        // Adding `n` keeps the index from going below 0.
        let falling = n + row - column;
        if taken.columns[column] || taken.rising[rising] || taken.falling[falling] {
            continue;
        }
        taken.columns[column] = true;
        taken.rising[rising] = true;
        taken.falling[falling] = true;

        total += count_from(row + 1, n, taken);

        // The queen is taken back, so that the next column is tried on the same board.
        taken.columns[column] = false;
        taken.rising[rising] = false;
        taken.falling[falling] = false;
    }
    total
}

fn main() {
    input! { n: usize }
    println!("{}", count(n));
}
