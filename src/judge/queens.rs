//! The judge's queens inputs. There are only 14, so it tries them all.

use boardsolve::InputError;
use boardsolve::internal::queens;
use boardsolve::queens::Board;

use super::trial::Trial;
use crate::cli::input::Tokens;
use crate::cli::limits;
use crate::cli::problem::Problem;
use crate::show;

/// The largest N that Baekjoon allowed, and its sample.
const MAX_N: usize = 14;
const SAMPLE: usize = 8;

impl Trial for Board {
    const PROBLEM: Problem = Problem::Queens;
    /// A smaller N.
    type Step = usize;

    fn all(_: u64) -> Vec<(String, Self)> {
        let mut all = Vec::new();
        for board in (1..=MAX_N).filter_map(Self::new) {
            match board.n() {
                SAMPLE => all.insert(0, ("sample".to_owned(), board)),
                _ => all.push((board.describe(), board)),
            }
        }
        all
    }

    fn read(tokens: &mut Tokens) -> Result<Self, InputError> {
        queens::read(tokens, limits::QUEENS_TEXTBOOK_N)
    }

    fn answer(&self) -> String {
        format!("{}\n", self.count())
    }

    fn steps(&self) -> Vec<usize> {
        (1..self.n()).collect()
    }

    fn apply(&self, &n: &usize) -> Option<Self> {
        Self::new(n)
    }

    fn describe(&self) -> String {
        format!("N = {}", self.n())
    }

    fn draw(&self, _: usize) -> String {
        show::queens::board(*self)
    }
}
