//! The judge's format: `T`, and then for each case the side, the start and the target.

use std::fmt;
use std::io::BufRead;
use std::ops::RangeInclusive;

use super::Case;
use crate::input::{Continuation, InputError, Limit, Scanner};

/// The sides that Baekjoon allowed.
pub const JUDGED_SIDES: RangeInclusive<u64> = 4..=300;

/// The largest T.
pub const MAX_CASES: u64 = 10_u64.pow(7);

/// Calls `each` with each case as it is read. `each` may refuse a case, and gives the reason.
pub fn read<R: BufRead>(
    input: &mut Scanner<R>,
    sides: Limit,
    mut each: impl FnMut(Case) -> Result<(), String>,
) -> Result<(), InputError> {
    let cases = input.number("the number of cases", 0..=MAX_CASES)?;
    for number in 1..=cases {
        let case = read_case(input, sides).map_err(|error| error.in_case(number))?;
        each(case).map_err(|reason| InputError::new(reason).in_case(number))?;
    }
    let hint = format!("the number of cases T is {cases}, and may be too small");
    input.refuse_after_the_input(Continuation::Number, hint);
    Ok(())
}

/// Reads as [`read`] does, and keeps the cases.
pub fn read_all(input: &mut Scanner<impl BufRead>, sides: Limit) -> Result<Vec<Case>, InputError> {
    let mut cases = Vec::new();
    read(input, sides, |case| {
        cases.push(case);
        Ok(())
    })?;
    Ok(cases)
}

#[inline(always)]
fn read_case<R: BufRead>(input: &mut Scanner<R>, sides: Limit) -> Result<Case, InputError> {
    let side = input.size("the board's side", sides)?;
    let start_row = coordinate(input, "the start's row", side)?;
    let start_column = coordinate(input, "the start's column", side)?;
    let target_row = coordinate(input, "the target's row", side)?;
    let target_column = coordinate(input, "the target's column", side)?;
    Ok(Case { side, start: (start_row, start_column), target: (target_row, target_column) })
}

#[inline(always)]
fn coordinate<R: BufRead>(
    input: &mut Scanner<R>,
    name: &'static str,
    side: u64,
) -> Result<u64, InputError> {
    input.number_with_hint(name, 0..=side - 1, |found| {
        if found == side { Some("rows and columns count from 0 here, not from 1") } else { None }
    })
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { side, start, target } = self;
        writeln!(f, "{side}\n{} {}\n{} {}", start.0, start.1, target.0, target.1)
    }
}
