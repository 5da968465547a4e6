//! The judge's queens inputs. There are only 14, so it tries them all.

use boardsolve::InputError;
use boardsolve::internal::queens;
use boardsolve::queens::Board;

use super::trial::{Test, Trial};
use crate::io::input::Tokens;
use crate::problem::Problem;
use crate::show::drawing::Drawing;
use crate::{limits, show};

/// The N of Baekjoon's sample.
const SAMPLE: usize = 8;

impl Trial for Board {
    const PROBLEM: Problem = Problem::Queens;
    /// A smaller N.
    type Step = usize;

    fn samples() -> Vec<Self> {
        Vec::from_iter(Self::new(SAMPLE))
    }

    fn generated(_: u64) -> Vec<Test<Self>> {
        let boards = (1..=queens::MAX_JUDGED_N).filter(|&n| n != SAMPLE).filter_map(Self::new);
        boards.map(|input| Test { name: input.describe(), group: None, input }).collect()
    }

    fn read(tokens: &mut Tokens) -> Result<Self, InputError> {
        queens::read(tokens, limits::QUEENS_TEXTBOOK_N)
    }

    fn answer(&self) -> String {
        format!("{}\n", self.count())
    }

    fn broken_bound(&self) -> Option<String> {
        let max = queens::MAX_JUDGED_N;
        if self.n() > max { Some(format!("N up to {max}")) } else { None }
    }

    fn is_small(&self) -> bool {
        self.n() <= SAMPLE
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

    fn draw(&self, _: usize) -> Drawing {
        Drawing::of_text(show::search_table::partial_boards(*self))
    }
}
