//! The judge's format: `N`.

use std::fmt;
use std::io::BufRead;

use super::Board;
use crate::input::{InputError, Limit, Scanner};

/// The largest N that Baekjoon allowed.
pub const MAX_JUDGED_N: usize = 14;

/// Reads one board.
pub fn read<R: BufRead>(input: &mut Scanner<R>, sides: Limit) -> Result<Board, InputError> {
    let n = input.size("N", sides)?;
    Ok(Board { n: n as usize })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.n)
    }
}
