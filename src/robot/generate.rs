//! Named, seeded mazes.

use super::{Cell, Grid, Maze};
use crate::random::Random;

/// A kind of input.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Shape {
    /// No walls
    Open,
    /// 30% walls at random: mostly one large room
    #[cfg_attr(feature = "cli", value(name = "walls-30"))]
    Walls30,
    /// 50% walls at random: many small rooms
    #[cfg_attr(feature = "cli", value(name = "walls-50"))]
    Walls50,
    /// 75% walls at random: mostly jumps
    #[cfg_attr(feature = "cli", value(name = "walls-75"))]
    Walls75,
    /// A chessboard: no walking at all
    Checker,
    /// One corridor that winds left and right
    CorridorAcross,
    /// One corridor that winds up and down
    CorridorDown,
    /// One winding trail of cells: the most jumps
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
        let diagonal_length = (height.min(width) / 8).min(12);
        let on_diagonal = |(row, column): Cell| row == column && row < diagonal_length;
        maze_from_fn((height, width), (0, 0), target, |(row, column)| {
            let to_target = (target.0 - row, target.1 - column);
            // A short open diagonal at each end keeps the corners from being sealed by chance.
            let at_an_end = on_diagonal((row, column)) || on_diagonal(to_target);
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
    } else if (row / pitch).is_multiple_of(2) {
        column == width - 1
    } else {
        column == 0
    }
}

/// Walls at random, with a start and a target anywhere. They differ if there are two cells.
pub fn random_maze(height: usize, width: usize, random: &mut Random) -> Maze {
    let cells = height * width;
    let start = random.within(0..=cells - 1);
    let target = (start + random.within(1..=cells.max(2) - 1)) % cells;
    let walls = random.pick(&[20, 40, 50, 60, 70, 80, 90]);
    let cell = |index| (index / width, index % width);
    maze_from_fn((height, width), cell(start), cell(target), |_| random.below(100) >= walls)
}

/// The start and the target are open whatever `is_open` says.
pub fn maze_from_fn(
    (height, width): (usize, usize),
    start: Cell,
    target: Cell,
    mut is_open: impl FnMut(Cell) -> bool,
) -> Maze {
    let mut grid = Grid::new(width);
    let mut symbols = vec![0; width];
    for row in 0..height {
        for (column, symbol) in symbols.iter_mut().enumerate() {
            let cell = (row, column);
            *symbol = if is_open(cell) || cell == start || cell == target { b'.' } else { b'#' };
        }
        grid.push_row(&symbols);
    }
    Maze { grid, start, target }
}
