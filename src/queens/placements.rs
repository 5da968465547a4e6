//! Actual placements: one for any board, or all of them. A placement is each row's column.

use super::Board;
use super::bits::members;

/// With more rows than this to go, the search for all placements looks ahead.
const LOOK_AHEAD_ROWS: u32 = 6;

/// One placement, by the classic construction: the odd columns and then the even ones, a knight's
/// move apart, with a repair for N = 2 and N = 3 modulo 6.
pub fn example(Board { n }: Board) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut odd: Vec<usize> = (1..n).step_by(2).collect();
    let mut even: Vec<usize> = (0..n).step_by(2).collect();
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some([odd, even].concat())
}

/// Visits every placement in lexicographic order, until `visit` fails.
pub fn each_placement<E>(
    Board { n }: Board,
    visit: &mut impl FnMut(&[usize]) -> Result<(), E>,
) -> Result<(), E> {
    extend(&mut Vec::with_capacity(n), (1 << n) - 1, 0, 0, visit)
}

/// `free` has a bit for each unused column. `left` and `right` have one for each square of the next
/// row that a diagonal attacks.
fn extend<E>(
    columns: &mut Vec<usize>,
    free: u32,
    left: u32,
    right: u32,
    visit: &mut impl FnMut(&[usize]) -> Result<(), E>,
) -> Result<(), E> {
    if free == 0 {
        return visit(columns);
    }
    let safe = |ahead: u32| free & !(left >> ahead | right << ahead);
    if free.count_ones() > LOOK_AHEAD_ROWS && is_dead_end(free, safe) {
        return Ok(());
    }
    for column in members(safe(0)) {
        let queen = 1 << column;
        columns.push(column);
        extend(columns, free ^ queen, (left | queen) >> 1, (right | queen) << 1, visit)?;
        columns.pop();
    }
    Ok(())
}

/// Whether a later row, or a free column, has no safe square left. On a large board this finds the
/// first placements many times sooner.
fn is_dead_end(free: u32, safe: impl Fn(u32) -> u32) -> bool {
    let mut usable = 0;
    for ahead in 0..free.count_ones() {
        if safe(ahead) == 0 {
            return true;
        }
        usable |= safe(ahead);
    }
    usable != free
}
