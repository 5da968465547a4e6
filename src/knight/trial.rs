//! The offline judge's inputs, and how they shrink.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use clap::ValueEnum;

use super::generate::{MAX_JUDGED_CASES, Shape, cases_in_a_file};
use super::{Case, Square, draw};
use crate::picture::counted;
use crate::random::Random;
use crate::trial::{Trial, after_removing, pieces};

/// The sides that Baekjoon allowed.
const SIDES: RangeInclusive<u64> = 4..=300;

/// A whole input, with at least one case.
pub struct Cases(Vec<Case>);

pub enum Step {
    RemoveCases(Range<usize>),
    /// From this case, these rows and these columns, which are as many.
    RemoveLines(usize, Range<usize>, Range<usize>),
    /// Moves both squares of this case up and left by so much.
    Shift(usize, Square),
}

impl Trial for Cases {
    const PROBLEM: &str = "knight";
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    type Step = Step;

    fn all(seed: u64) -> Vec<(String, Self)> {
        let case = |(side, start, target)| Case { side, start, target };
        let sample = [(8, (0, 0), (7, 0)), (100, (0, 0), (30, 50)), (10, (1, 1), (1, 1))];
        let mut all = vec![("sample".to_owned(), sample.map(case).to_vec())];

        for side in 4..=6 {
            let square = |index: u64| (index / side % side, index % side);
            let pairs: Vec<_> = (0..side.pow(4))
                .map(|i| case((side, square(i / side / side), square(i))))
                .collect();
            let files = pairs.chunks(MAX_JUDGED_CASES as usize);
            all.extend(files.map(|cases| (format!("all pairs of side {side}"), cases.to_vec())));
        }

        let mut random = Random::new(seed);
        for _ in 0..20 {
            let count = random.within(1..=MAX_JUDGED_CASES as usize);
            let any = |_| {
                random.pick(Shape::value_variants()).case(random.within(4..=30) as u64, &mut random)
            };
            all.push(("small random".to_owned(), (0..count).map(any).collect()));
        }

        for side in [31, 100, 299, *SIDES.end()] {
            for shape in Shape::value_variants() {
                let cases = shape.cases(side, random.bits()).take(cases_in_a_file(side) as usize);
                all.push((format!("large, side {side}"), cases.collect()));
            }
        }
        let last = SIDES.end() - 1;
        let corners = [((0, 0), (last, last)), ((last, last), (0, 0)), ((0, last), (last, 0))];
        all.push((
            "large, corner to corner".to_owned(),
            corners.map(|(from, to)| case((last + 1, from, to))).to_vec(),
        ));
        all.into_iter().map(|(name, cases)| (name, Self(cases))).collect()
    }

    fn answer(&self) -> String {
        let line = |case: &Case| format!("{}\n", case.fewest_moves().map_or(-1, i128::from));
        self.0.iter().map(line).collect()
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<_> =
            pieces(self.0.len()).map(|(_, cases)| Step::RemoveCases(cases)).collect();
        for (index, case) in self.0.iter().enumerate() {
            let side = case.side as usize;
            for count in
                (0..=side.ilog2()).rev().map(|power| 1 << power).filter(|&count| count < side)
            {
                let places =
                    [side - count, 0, (side - count) / 2].map(|first| first..first + count);
                for rows in &places {
                    steps.extend(
                        places
                            .iter()
                            .map(|columns| Step::RemoveLines(index, rows.clone(), columns.clone())),
                    );
                }
            }
            steps.extend([(1, 0), (0, 1)].map(|by| Step::Shift(index, by)));
        }
        steps
    }

    fn apply(&self, step: &Step) -> Option<Self> {
        let mut cases = self.0.clone();
        match step {
            Step::RemoveCases(range) => drop(cases.drain(range.clone())),
            Step::RemoveLines(index, rows, columns) => {
                let Case { side, start, target } = cases[*index];
                let line = |removed, line: u64| after_removing(removed, line as usize) as u64;
                let [start, target] =
                    [start, target].map(|(row, column)| (line(rows, row), line(columns, column)));
                cases[*index] = Case::new(side - rows.len() as u64, start, target)?;
            }
            Step::Shift(index, (up, left)) => {
                let Case { start, target, .. } = &mut cases[*index];
                for square in [start, target] {
                    *square = (square.0.checked_sub(*up)?, square.1.checked_sub(*left)?);
                }
            }
        }
        cases.iter().all(|case| SIDES.contains(&case.side)).then_some(Self(cases))
    }

    fn describe(&self) -> String {
        let largest = self.0.iter().map(|case| case.side).max().unwrap_or(0);
        format!("{} with sides up to {largest}", counted(self.0.len(), "case"))
    }

    fn draw(&self, index: usize, color: bool) -> String {
        let index = index.min(self.0.len() - 1);
        draw::board(index + 1, &self.0[index], color)
    }
}

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|case| write!(f, "{case}"))
    }
}
