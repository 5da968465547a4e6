//! Named, seeded mazes, for the judge, `gen` and the benchmarks.

use clap::ValueEnum;

use super::{Cell, Grid, Maze};
use crate::random::Random;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Shape {
    /// No walls
    Open,
    /// 30% walls at random: mostly one large room
    #[value(name = "walls-30")]
    Walls30,
    /// 50% walls at random: many small rooms
    #[value(name = "walls-50")]
    Walls50,
    /// 75% walls at random: mostly jumps
    #[value(name = "walls-75")]
    Walls75,
    /// A chessboard: no walking at all
    Checker,
    /// One corridor that winds left and right
    CorridorAcross,
    /// One corridor that winds up and down
    CorridorDown,
    /// One winding line of single cells: the most jumps
    SteppingStones,
    /// 50% walls, and a target that nothing can reach (from size 4)
    Sealed,
}

impl Shape {
    /// A maze to cross from the top left corner to the bottom right one. Each side is from 1 to
    /// 20,000.
    pub fn maze(self, height: usize, width: usize, seed: u64) -> Maze {
        let mut random = Random::new(seed);
        let target = (height - 1, width - 1);
        Maze::from_fn((height, width), (0, 0), target, |(row, column)| {
            let to_target = (target.0 - row, target.1 - column);
            // A short open diagonal at each end keeps the corners from being sealed by chance.
            let at_an_end = [(row, column), to_target]
                .iter()
                .any(|&(r, c)| r == c && r < height.min(width) / 8 && r < 12);
            let mut scattered = |walls| random.below(100) >= walls || at_an_end;
            match self {
                Self::Open => true,
                Self::Walls30 => scattered(30),
                Self::Walls50 => scattered(50),
                Self::Walls75 => scattered(75),
                Self::Checker => (row + column) % 2 == 0,
                Self::CorridorAcross => winding((row, column), (height, width), 2, 1),
                Self::CorridorDown => winding((column, row), (width, height), 2, 1),
                Self::SteppingStones => winding((row, column), (height, width), 3, 2),
                Self::Sealed => scattered(50) && to_target.0.max(to_target.1) > 2,
            }
        })
    }
}

/// A lane on every `pitch`th row and on the last, open on every `stride`th cell, with the lanes
/// joined at alternating ends.
fn winding((row, column): Cell, (height, width): Cell, pitch: usize, stride: usize) -> bool {
    if row % pitch == 0 || row == height - 1 {
        column % stride == 0
    } else {
        column == [width - 1, 0][row / pitch % 2]
    }
}

impl Maze {
    /// Walls at random, with a start and a target anywhere. They differ if there are two cells.
    #[doc(hidden)]
    pub fn random(height: usize, width: usize, random: &mut Random) -> Self {
        let cells = height * width;
        let start = random.within(0..=cells - 1);
        let target = (start + random.within(1..=cells.max(2) - 1)) % cells;
        let walls = random.pick(&[20, 40, 50, 60, 70, 80, 90]);
        let cell = |index| (index / width, index % width);
        Self::from_fn((height, width), cell(start), cell(target), |_| random.below(100) >= walls)
    }

    /// The start and the target are open whatever `is_open` says.
    pub(super) fn from_fn(
        (height, width): Cell,
        start: Cell,
        target: Cell,
        mut is_open: impl FnMut(Cell) -> bool,
    ) -> Self {
        let mut grid = Grid::new(width);
        for row in 0..height {
            let open = (0..width)
                .map(|column| (row, column))
                .map(|cell| is_open(cell) || cell == start || cell == target);
            grid.push_row(&open.map(|open| if open { b'.' } else { b'#' }).collect::<Vec<_>>());
        }
        Self { grid, start, target }
    }
}
