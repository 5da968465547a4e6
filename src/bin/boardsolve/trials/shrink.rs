//! Makes a failing input smaller, one step at a time.

use std::ops::Range;
use std::time::Instant;

use super::trial::Trial;
use crate::failure::Failure;

/// Shrinking stops after this many runs, or this much input.
const MAX_RUNS: usize = 1000;
const MAX_BYTES: usize = 32 << 20;

/// How far an input was shrunk.
#[derive(Clone, Copy)]
pub enum Shrunk {
    No,
    Partly,
    Fully,
}

/// Takes each step after which the input still fails, until none is left or the budget is spent.
pub fn shrink<T: Trial>(
    input: &mut T,
    deadline: Instant,
    mut still_fails: impl FnMut(&T) -> Result<bool, Failure>,
) -> Result<Shrunk, Failure> {
    let mut has_shrunk = false;
    let mut runs = 0;
    let mut bytes = 0;
    let mut steps = input.steps();
    let mut next = 0;
    let mut useless_in_a_row = 0;
    let mut is_spent = false;
    while useless_in_a_row < steps.len() && !is_spent {
        next %= steps.len();
        if let Some(simpler) = input.apply(&steps[next]) {
            let fails = still_fails(&simpler)?;
            runs += 1;
            bytes += simpler.to_string().len();
            is_spent = runs == MAX_RUNS || bytes > MAX_BYTES || Instant::now() >= deadline;
            if fails {
                // The search continues from here, because the larger steps did not help.
                *input = simpler;
                has_shrunk = true;
                steps = input.steps();
                useless_in_a_row = 0;
                continue;
            }
        }
        next += 1;
        useless_in_a_row += 1;
    }
    Ok(match (has_shrunk, is_spent) {
        (false, _) => Shrunk::No,
        (true, true) => Shrunk::Partly,
        (true, false) => Shrunk::Fully,
    })
}

/// Ranges to try removing from `0..count`: halves, then quarters, and so on down to single items.
/// Each comes with the number of halvings.
pub fn pieces(count: usize) -> Vec<(usize, Range<usize>)> {
    let mut pieces = Vec::new();
    let mut size = count;
    let mut halvings = 0;
    while size > 1 {
        size = size.div_ceil(2);
        halvings += 1;
        for first in (0..count).step_by(size).rev() {
            pieces.push((halvings, first..count.min(first + size)));
        }
    }
    pieces
}

/// Where a row is after some rows are removed, and likewise for columns. A removed one moves to the
/// row before the gap, or to the first row.
pub fn after_removing(removed: &Range<usize>, row: usize) -> usize {
    if row >= removed.end { row - removed.len() } else { row.min(removed.start.saturating_sub(1)) }
}
