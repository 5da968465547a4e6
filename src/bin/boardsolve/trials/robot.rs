//! The judge's mazes, and how they shrink.

use std::ops::Range;

use boardsolve::InputError;
use boardsolve::internal::Random;
use boardsolve::internal::robot::{self, Shape, maze_from_fn, random_maze};
use boardsolve::robot::{Cell, Maze};
use clap::ValueEnum;

use super::shrink::{after_removing, pieces};
use super::trial::{Test, Trial};
use crate::io::input::Tokens;
use crate::problem::Problem;
use crate::show::drawing::Drawing;
use crate::show::robot::point;
use crate::text::or_minus_one;
use crate::{limits, show};

/// Single cells are simplified in mazes up to this size.
const MAX_CELLS_TO_SIMPLIFY: usize = 400;

/// The largest of the small random mazes has this many cells.
const MAX_SMALL_CELLS: usize = 40 * 40;

/// AtCoder's samples.
const SAMPLES: [&str; 4] = [
    "4 4  1 1  4 4  ..#. ..#. .#.. .#..",
    "4 4  1 4  4 1  .##. #### #### .##.",
    "4 4  2 2  3 3  .... .... .... ....",
    "4 5  1 2  2 5  #.### ####. #..## #..##",
];

pub enum Step {
    Cut { rows: Range<usize>, columns: Range<usize> },
    Wall(Cell),
}

/// Every cell, row by row.
fn cells(rows: Range<usize>, columns: Range<usize>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}

impl Trial for Maze {
    const PROBLEM: Problem = Problem::Robot;
    type Step = Step;

    fn samples() -> Vec<Self> {
        SAMPLES.iter().map(|sample| sample.parse().expect("the samples are valid")).collect()
    }

    fn generated(seed: u64) -> Vec<Test<Self>> {
        let mut all = Vec::new();
        let mut add = |group: &str, maze| all.push(Test::new(group, group, maze));

        // The only other open cell is the target. It stands at each place in the window, and
        // at some just outside it.
        let centre = (3, 3);
        let window = cells(1..6, 1..6).filter(|&cell| cell != centre);
        let outside = [(0, 3), (6, 3), (3, 0), (3, 6), (6, 6), (0, 5), (4, 0)];
        for target in window.chain(outside) {
            add("one jump", maze_from_fn((7, 7), centre, target, |_| false));
        }
        for (height, width) in [(1, 2), (2, 1), (1, 9), (9, 1)] {
            add("one row or column", Shape::Checker.maze(height, width, seed));
        }

        let mut random = Random::new(seed);
        for largest in [6, 10, 16, 40] {
            for _ in 0..25 {
                let height = random.within(2..=largest);
                let width = random.within(2..=largest);
                add("small random", random_maze(height, width, &mut random));
            }
        }

        let side = robot::MAX_JUDGED_SIDE;
        for (height, width) in [(1, side), (side, 1), (3, side), (side, 3)] {
            add("long and thin", Shape::Checker.maze(height, width, seed));
        }
        all.push(Test::new("large", "large random", random_maze(side, side, &mut random)));
        for shape in Shape::value_variants() {
            let name =
                format!("large, {}", shape.to_possible_value().unwrap_or_default().get_name());
            all.push(Test::new("large", &name, shape.maze(side, side, seed)));
        }
        all
    }

    fn read(tokens: &mut Tokens) -> Result<Self, InputError> {
        robot::read(tokens, limits::ROBOT_TEXTBOOK_CELLS)
    }

    fn answer(&self) -> String {
        format!("{}\n", or_minus_one(self.clone().fewest_jumps()))
    }

    fn broken_bound(&self) -> Option<String> {
        if self.height().max(self.width()) > robot::MAX_JUDGED_SIDE {
            Some(format!("H and W up to {}", robot::MAX_JUDGED_SIDE))
        } else if self.start() == self.target() {
            Some("a start that is not the target".to_owned())
        } else {
            None
        }
    }

    fn is_small(&self) -> bool {
        self.height() * self.width() <= MAX_SMALL_CELLS
    }

    fn steps(&self) -> Vec<Step> {
        let mut cuts = Vec::new();
        for (halvings, rows) in pieces(self.height()) {
            cuts.push((halvings, Step::Cut { rows, columns: 0..0 }));
        }
        for (halvings, columns) in pieces(self.width()) {
            cuts.push((halvings, Step::Cut { rows: 0..0, columns }));
        }
        cuts.sort_by_key(|&(halvings, _)| halvings);
        let mut steps: Vec<_> = cuts.into_iter().map(|(_, step)| step).collect();
        if self.height() * self.width() <= MAX_CELLS_TO_SIMPLIFY {
            steps.extend(cells(0..self.height(), 0..self.width()).map(Step::Wall));
        }
        steps
    }

    fn apply(&self, step: &Step) -> Option<Self> {
        let simpler = match step {
            Step::Cut { rows, columns } => {
                let moved =
                    |(row, column)| (after_removing(rows, row), after_removing(columns, column));
                let before_removing = |removed: &Range<usize>, row| {
                    if row < removed.start { row } else { row + removed.len() }
                };
                let size = (self.height() - rows.len(), self.width() - columns.len());
                maze_from_fn(size, moved(self.start()), moved(self.target()), |(row, column)| {
                    self.is_open((before_removing(rows, row), before_removing(columns, column)))
                })
            }
            Step::Wall(wall) => {
                let is_open = |cell| cell != *wall && self.is_open(cell);
                maze_from_fn((self.height(), self.width()), self.start(), self.target(), is_open)
            }
        };
        // AtCoder promises that the start and the target differ.
        if simpler.start() == simpler.target() || simpler == *self {
            return None;
        }
        Some(simpler)
    }

    fn describe(&self) -> String {
        let (height, width) = (self.height(), self.width());
        let open = cells(0..height, 0..width).filter(|&cell| self.is_open(cell)).count();
        let (start, target) = (point(self.start()), point(self.target()));
        format!("a {height} x {width} maze with {open} open cells, from {start:?} to {target:?}")
    }

    fn draw(&self, _: usize) -> Drawing {
        show::robot::board(self)
    }
}
