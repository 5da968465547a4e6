//! Named, seeded inputs, for the judge, `gen` and the benchmarks.

use std::fmt;

use clap::ValueEnum;

use super::{Case, Square};
use crate::random::Random;

/// The judge gave no bound on T. These keep a file light enough for a plain BFS.
pub(super) const MAX_JUDGED_CASES: u64 = 300;
const MAX_JUDGED_SQUARES: u64 = 300_000;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Shape {
    /// Any two squares
    Random,
    /// Squares at most three lines apart, where formulas have exceptions
    Near,
    /// A corner and a square close to it
    Corner,
    /// Squares close to opposite corners, the most work for a search
    Far,
}

impl Shape {
    /// Endless cases on a board whose side is from 1 to 10^18.
    pub fn cases(self, side: u64, seed: u64) -> impl Iterator<Item = Case> {
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || self.case(side, &mut random))
    }

    pub(super) fn case(self, side: u64, random: &mut Random) -> Case {
        // A start's and a target's line, on one axis.
        let mut axis = || {
            let (start, target) = match self {
                Self::Random => (random.below(side), random.below(side)),
                Self::Near => {
                    let start = random.below(side);
                    (start, (start + random.below(4)).min(side - 1))
                }
                Self::Corner => (0, random.below(side.min(4))),
                Self::Far => (random.below(side.min(2)), side - 1 - random.below(side.min(2))),
            };
            random.pick(&[(start, target), (side - 1 - start, side - 1 - target)])
        };
        let (rows, columns) = (axis(), axis());
        let squares: [Square; 2] = [(rows.0, columns.0), (rows.1, columns.1)];
        let first = random.below(2) as usize;
        Case { side, start: squares[first], target: squares[1 - first] }
    }
}

/// How many cases of this side make a full file for the judge.
pub fn cases_in_a_file(side: u64) -> u64 {
    (MAX_JUDGED_SQUARES / side / side).clamp(1, MAX_JUDGED_CASES)
}

/// The case's three lines in the judge's format.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { side, start, target } = self;
        writeln!(f, "{side}\n{} {}\n{} {}", start.0, start.1, target.0, target.1)
    }
}
