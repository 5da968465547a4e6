//! What the offline judge needs from a problem, and the shrinking that is built on it.

use std::fmt::Display;
use std::ops::Range;
use std::time::Duration;

/// A whole input within the original judge's bounds. It displays in that judge's format.
pub trait Trial: Display + Sized {
    /// The problem's subcommand.
    const PROBLEM: &'static str;

    /// The original judge's.
    const TIME_LIMIT: Duration;

    /// One way to make an input simpler.
    type Step;

    /// The published samples, then edge cases, then small random cases, then the largest ones.
    /// Each comes with the name of its kind.
    fn all(seed: u64) -> Vec<(String, Self)>;

    /// The right output.
    fn answer(&self) -> String;

    /// The steps worth trying, boldest first.
    fn steps(&self) -> Vec<Self::Step>;

    /// The strictly simpler input that a step gives, unless that would be invalid.
    fn apply(&self, step: &Self::Step) -> Option<Self>;

    /// One line that stands in for an input that is too large to print.
    fn describe(&self) -> String;

    /// The right answer as `--format board` draws it, for the `index`th line of the output.
    fn draw(&self, index: usize, color: bool) -> String;
}

/// Takes each step after which the input `still_fails`, until none is left or `still_fails` gives
/// up with `None`. The flag is true if no step was left.
pub fn shrink<T: Trial>(
    mut input: T,
    mut still_fails: impl FnMut(&T) -> Option<bool>,
) -> (T, bool) {
    // After a success the search goes on from the same place, since the bolder steps just failed.
    let (mut steps, mut next, mut failed_in_a_row) = (input.steps(), 0, 0);
    while failed_in_a_row < steps.len() {
        next %= steps.len();
        match input.apply(&steps[next]).map(|simpler| (still_fails(&simpler), simpler)) {
            Some((None, _)) => return (input, false),
            Some((Some(true), simpler)) => {
                (steps, input, failed_in_a_row) = (simpler.steps(), simpler, 0)
            }
            _ => (next, failed_in_a_row) = (next + 1, failed_in_a_row + 1),
        }
    }
    (input, true)
}

/// Ranges to try removing from `0..count`: halves, then quarters, and so on down to single items.
/// Each comes with the number of halvings.
pub(crate) fn pieces(count: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let sizes = std::iter::successors(Some(count), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.enumerate().skip(1).flat_map(move |(halvings, size)| {
        (0..count).step_by(size).rev().map(move |first| (halvings, first..count.min(first + size)))
    })
}

/// Where a line is after some lines are removed. A removed one moves to the line before the gap,
/// or to the first line.
pub(crate) fn after_removing(removed: &Range<usize>, line: usize) -> usize {
    if line >= removed.end {
        line - removed.len()
    } else {
        line.min(removed.start.saturating_sub(1))
    }
}
