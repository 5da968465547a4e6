//! The offline judge's mazes, and how they shrink.

use std::ops::Range;
use std::time::Duration;

use clap::ValueEnum;

use super::generate::Shape;
use super::route::point;
use super::{Cell, Maze, draw, window};
use crate::random::Random;
use crate::trial::{Trial, after_removing, pieces};

/// The longest side that AtCoder allows.
const SIDE: usize = 1000;

/// Single cells are simplified in mazes up to this size.
const MAX_CELLS_TO_SIMPLIFY: usize = 400;

/// AtCoder's samples.
const SAMPLES: [&str; 4] = [
    "4 4  1 1  4 4  ..#. ..#. .#.. .#..",
    "4 4  1 4  4 1  .##. #### #### .##.",
    "4 4  2 2  3 3  .... .... .... ....",
    "4 5  1 2  2 5  #.### ####. #..## #..##",
];

pub enum Step {
    /// These rows and these columns.
    Remove(Range<usize>, Range<usize>),
    Wall(Cell),
}

impl Trial for Maze {
    const PROBLEM: &str = "robot";
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    type Step = Step;

    fn all(seed: u64) -> Vec<(String, Self)> {
        let samples = SAMPLES.map(|text| text.parse().expect("the samples are valid"));
        let mut all = samples.map(|maze| ("sample".to_owned(), maze)).to_vec();

        // A lone target at each place in the window, and at some just outside it.
        let outside = [(-3, 0), (3, 0), (0, -3), (0, 3), (3, 3), (-3, 2), (1, -3)];
        for (down, right) in window().filter(|&offset| offset != (0, 0)).chain(outside) {
            let target = ((3 + down) as usize, (3 + right) as usize);
            all.push(("one jump".to_owned(), Self::from_fn((7, 7), (3, 3), target, |_| false)));
        }
        for (height, width) in [(1, 2), (2, 1), (1, 9), (9, 1)] {
            all.push(("one line".to_owned(), Shape::Checker.maze(height, width, seed)));
        }

        let mut random = Random::new(seed);
        for largest in [6, 10, 16, 40].into_iter().flat_map(|largest| [largest; 25]) {
            let (height, width) = (random.within(2..=largest), random.within(2..=largest));
            all.push(("small random".to_owned(), Self::random(height, width, &mut random)));
        }

        for (height, width) in [(1, SIDE), (SIDE, 1), (3, SIDE), (SIDE, 3)] {
            all.push(("long and thin".to_owned(), Shape::Checker.maze(height, width, seed)));
        }
        all.push(("large random".to_owned(), Self::random(SIDE, SIDE, &mut random)));
        for shape in Shape::value_variants() {
            let name =
                shape.to_possible_value().map(|value| format!("large, {}", value.get_name()));
            all.push((name.unwrap_or_default(), shape.maze(SIDE, SIDE, seed)));
        }
        all
    }

    fn answer(&self) -> String {
        format!("{}\n", self.clone().fewest_jumps().map_or(-1, i64::from))
    }

    fn steps(&self) -> Vec<Step> {
        let (height, width) = (self.grid.height, self.grid.width);
        let rows = pieces(height).map(|(halvings, rows)| (halvings, Step::Remove(rows, 0..0)));
        let columns =
            pieces(width).map(|(halvings, columns)| (halvings, Step::Remove(0..0, columns)));
        let mut removals: Vec<_> = rows.chain(columns).collect();
        removals.sort_by_key(|&(halvings, _)| halvings);
        let cells = if height * width <= MAX_CELLS_TO_SIMPLIFY { height * width } else { 0 };
        let walls = (0..cells).map(|index| Step::Wall((index / width, index % width)));
        removals.into_iter().map(|(_, step)| step).chain(walls).collect()
    }

    fn apply(&self, step: &Step) -> Option<Self> {
        let Self { ref grid, start, target } = *self;
        let simpler = match step {
            Step::Remove(rows, columns) => {
                let moved =
                    |(row, column)| (after_removing(rows, row), after_removing(columns, column));
                let source = |removed: &Range<usize>, line| {
                    if line < removed.start { line } else { line + removed.len() }
                };
                let size = (grid.height - rows.len(), grid.width - columns.len());
                Self::from_fn(size, moved(start), moved(target), |(row, column)| {
                    grid.is_open((source(rows, row), source(columns, column)))
                })
            }
            Step::Wall(wall) => Self::from_fn((grid.height, grid.width), start, target, |cell| {
                cell != *wall && grid.is_open(cell)
            }),
        };
        (simpler.start != simpler.target && simpler != *self).then_some(simpler)
    }

    fn describe(&self) -> String {
        let Self { grid, start, target } = self;
        let open: u32 = grid.tiles.iter().map(|tile| tile.count_ones()).sum();
        format!(
            "a {} x {} maze with {open} open cells, from {:?} to {:?}",
            grid.height,
            grid.width,
            point(*start),
            point(*target)
        )
    }

    fn draw(&self, _: usize, color: bool) -> String {
        draw::board(self, color)
    }
}
