//! The judge's format: `N`.

use std::fmt;
use std::io::BufRead;

use super::Board;
use crate::input::{CHECK_HINT, Continuation, InputError, Limit, Scanner};

/// The largest N that Baekjoon allowed.
pub const MAX_JUDGED_N: usize = 14;

/// Reads one board.
pub fn read<R: BufRead>(input: &mut Scanner<R>, sides: Limit) -> Result<Board, InputError> {
    let n = input.size("N", sides)?;
    let hint = format!("the input is N alone, with no number of cases; {CHECK_HINT}");
    input.refuse_after_the_input(Continuation::Number, hint);
    Ok(Board { n: n as usize })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.n)
    }
}
