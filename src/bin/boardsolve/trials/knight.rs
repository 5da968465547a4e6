//! The judge's knight inputs, and how they shrink.

use std::fmt;
use std::ops::Range;

use boardsolve::InputError;
use boardsolve::internal::Random;
use boardsolve::internal::knight::{self, JUDGED_SIDES, Shape};
use boardsolve::knight::{Case, Square};
use clap::ValueEnum;

use super::shrink::{after_removing, pieces};
use super::trial::{Test, Trial};
use crate::io::input::Tokens;
use crate::problem::Problem;
use crate::show::drawing::Drawing;
use crate::text::{or_minus_one, plural};
use crate::{limits, show};

/// Baekjoon gave no bound on T, so these are our own. They keep a file small enough for a plain BFS.
const OUR_MAX_CASES: u64 = 300;
const OUR_MAX_SQUARES: u64 = 300_000;

/// A small input has about as many squares as the sample.
const MAX_SMALL_SQUARES: u64 = 11_000;

/// How many cases of this side make a full file.
pub fn cases_in_a_file(side: u64) -> u64 {
    (OUR_MAX_SQUARES / side / side).clamp(1, OUR_MAX_CASES)
}

/// A whole input.
#[derive(Clone)]
pub struct KnightInput(Vec<Case>);

impl KnightInput {
    /// The number of squares on all its boards together.
    fn squares(&self) -> u64 {
        self.0.iter().map(|case| case.side().pow(2)).sum()
    }
}

pub enum Step {
    RemoveCases(Range<usize>),
    /// Puts a simpler case at this index.
    Replace(usize, Case),
}

fn case(side: u64, start: Square, target: Square) -> Case {
    Case::new(side, start, target).expect("the built-in squares are on their boards")
}

/// The case on smaller boards, and then with both squares moved one step up, or one step left.
fn simpler_cases(case: &Case) -> Vec<Case> {
    let mut simpler = Vec::new();
    let side = case.side() as usize;
    let mut count = side.next_power_of_two() / 2;
    while count > 0 {
        // Rows and columns are removed at the far edge, at the near edge and in the middle.
        let places = [side - count, 0, (side - count) / 2].map(|first| first..first + count);
        for rows in &places {
            for columns in &places {
                let [start, target] = [case.start(), case.target()].map(|(row, column)| {
                    let row = after_removing(rows, row as usize);
                    (row as u64, after_removing(columns, column as usize) as u64)
                });
                let smaller = Case::new((side - count) as u64, start, target);
                simpler.extend(smaller.filter(|case| case.side() >= *JUDGED_SIDES.start()));
            }
        }
        count /= 2;
    }
    for (up, left) in [(1, 0), (0, 1)] {
        // A square that wraps round is off the board, so `Case::new` refuses it.
        let moved = |(row, column): Square| (row.wrapping_sub(up), column.wrapping_sub(left));
        simpler.extend(Case::new(case.side(), moved(case.start()), moved(case.target())));
    }
    simpler
}

impl Trial for KnightInput {
    const PROBLEM: Problem = Problem::Knight;
    type Step = Step;

    fn samples() -> Vec<Self> {
        let cases =
            [case(8, (0, 0), (7, 0)), case(100, (0, 0), (30, 50)), case(10, (1, 1), (1, 1))];
        vec![Self(cases.to_vec())]
    }

    fn generated(seed: u64) -> Vec<Test<Self>> {
        let mut all = Vec::new();
        let mut add =
            |group: &str, name: &str, cases| all.push(Test::new(group, name, Self(cases)));
        for side in 4..=6 {
            let pairs: Vec<_> = knight::all_pairs(side).collect();
            let name = format!("all pairs of side {side}");
            for cases in pairs.chunks(OUR_MAX_CASES as usize) {
                add(&name, &name, cases.to_vec());
            }
        }

        let mut random = Random::new(seed);
        for _ in 0..20 {
            let mut cases = Vec::new();
            for _ in 0..random.within(1..=OUR_MAX_CASES as usize) {
                let shape = random.pick(Shape::value_variants());
                cases.push(shape.case(random.within(4..=30) as u64, &mut random));
            }
            add("small random", "small random", cases);
        }

        let largest = *JUDGED_SIDES.end();
        for side in [31, 100, largest - 1, largest] {
            for shape in Shape::value_variants() {
                let cases = shape.cases(side, random.bits()).take(cases_in_a_file(side) as usize);
                add("large", &format!("large, side {side}"), cases.collect());
            }
        }
        let last = largest - 1;
        let corners = vec![
            case(largest, (0, 0), (last, last)),
            case(largest, (last, last), (0, 0)),
            case(largest, (0, last), (last, 0)),
        ];
        add("large", "large, corner to corner", corners);
        all
    }

    fn read(tokens: &mut Tokens) -> Result<Self, InputError> {
        knight::read_all(tokens, limits::KNIGHT_TEXTBOOK_SIDE).map(Self)
    }

    fn answer(&self) -> String {
        self.0.iter().map(|case| format!("{}\n", or_minus_one(case.fewest_moves()))).collect()
    }

    fn broken_bound(&self) -> Option<String> {
        if self.0.is_empty() {
            Some("at least one case".to_owned())
        } else if self.0.iter().any(|case| !JUDGED_SIDES.contains(&case.side())) {
            Some(format!("a side from {} to {}", JUDGED_SIDES.start(), JUDGED_SIDES.end()))
        } else {
            None
        }
    }

    fn is_within_our_own_bounds(&self) -> bool {
        self.0.len() as u64 <= OUR_MAX_CASES && self.squares() <= OUR_MAX_SQUARES
    }

    fn is_small(&self) -> bool {
        self.squares() <= MAX_SMALL_SQUARES
    }

    fn each_case_alone(&self) -> Vec<Self> {
        self.0.iter().map(|&case| Self(vec![case])).collect()
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (_, cases) in pieces(self.0.len()) {
            steps.push(Step::RemoveCases(cases));
        }
        // In a user's huge file, single cases are left alone until most have been removed.
        for (index, case) in self.0.iter().enumerate().take(OUR_MAX_CASES as usize) {
            steps.extend(simpler_cases(case).into_iter().map(|case| Step::Replace(index, case)));
        }
        steps
    }

    fn apply(&self, step: &Step) -> Option<Self> {
        let mut cases = self.0.clone();
        match *step {
            Step::RemoveCases(ref range) => {
                cases.drain(range.clone());
            }
            Step::Replace(index, case) => cases[index] = case,
        }
        Some(Self(cases))
    }

    fn describe(&self) -> String {
        let largest = self.0.iter().map(Case::side).max().unwrap_or(0);
        format!("{} with sides up to {largest}", plural(self.0.len(), "case"))
    }

    fn draw(&self, index: usize) -> Drawing {
        // An extra line of output belongs to no case, and then the last one is drawn.
        let index = index.min(self.0.len().saturating_sub(1));
        match self.0.get(index) {
            Some(case) => show::knight::board(index + 1, case),
            None => Drawing::of_text("No cases".to_owned()),
        }
    }
}

impl fmt::Display for KnightInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        self.0.iter().try_for_each(|case| write!(f, "{case}"))
    }
}
