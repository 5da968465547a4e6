//! The offline judge's inputs. There are only 14, so it tries them all.

use std::time::Duration;

use super::{Board, draw};
use crate::trial::Trial;

/// The largest N that Baekjoon allowed, and its sample.
const MAX_N: usize = 14;
const SAMPLE: usize = 8;

impl Trial for Board {
    const PROBLEM: &str = "queens";
    const TIME_LIMIT: Duration = Duration::from_secs(10);
    /// A smaller N.
    type Step = usize;

    fn all(_: u64) -> Vec<(String, Self)> {
        let others = (1..=MAX_N).filter(|&n| n != SAMPLE).map(|n| (format!("N = {n}"), Self { n }));
        [("sample".to_owned(), Self { n: SAMPLE })].into_iter().chain(others).collect()
    }

    fn answer(&self) -> String {
        format!("{}\n", self.count())
    }

    fn steps(&self) -> Vec<usize> {
        (1..self.n).collect()
    }

    fn apply(&self, &n: &usize) -> Option<Self> {
        Self::new(n)
    }

    fn describe(&self) -> String {
        format!("N = {}", self.n)
    }

    fn draw(&self, _: usize, color: bool) -> String {
        draw::board(*self, color)
    }
}
