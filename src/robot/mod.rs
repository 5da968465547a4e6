//! Fewest jumps through a maze (AtCoder ABC176 D).
//!
//! The robot walks for free to an open cell above, below, left or right. For one jump it goes to
//! any open cell of the 5 × 5 window around it, whatever lies between.

mod bits;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod generate;
mod grid;
mod parse;
#[doc(hidden)]
pub mod route;
mod tiles;
mod trial;
#[doc(hidden)]
pub mod zero_one_bfs;

use std::fmt;
use std::str::FromStr;

use crate::input::{InputError, Limit, Scanner};
use grid::Grid;
#[doc(hidden)]
pub use parse::read;

/// The most rows, and the most columns.
#[doc(hidden)]
pub const MAX_SIDE: u64 = 20_000;

/// The most cells.
#[doc(hidden)]
pub const LIMIT: Limit = Limit { max: MAX_SIDE * MAX_SIDE, reason: "that is the largest maze" };

/// A row and a column, counted from 0. The input counts from 1.
type Cell = (usize, usize);

const WALKS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// A maze of up to 20,000 × 20,000 cells, with a start and a target that are open.
///
/// It is parsed from the judge's format and displays in it. Text after the maze is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    target: Cell,
}

impl Maze {
    /// The fewest jumps from start to target, or `None` if there is no way. Takes linear time, and
    /// uses up the maze to save a copy.
    ///
    /// ```
    /// use boardsolve::robot::Maze;
    ///
    /// let maze: Maze = "1 5  1 1  1 5  .#.#.".parse()?;
    /// assert_eq!(maze.fewest_jumps(), Some(2));
    /// # Ok::<(), boardsolve::InputError>(())
    /// ```
    pub fn fewest_jumps(self) -> Option<u32> {
        tiles::fewest_jumps(self)
    }

    /// The cell at an offset, if it is in the maze and open.
    fn step(&self, (row, column): Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let cell = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (cell.0 < self.grid.height && cell.1 < self.grid.width && self.grid.is_open(cell))
            .then_some(cell)
    }
}

/// The offsets of the 5 × 5 window.
fn window() -> impl Iterator<Item = (isize, isize)> {
    (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)))
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Scanner::new(text.as_bytes()).parse(|input| read(input, LIMIT))
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid, start, target } = self;
        writeln!(f, "{} {}", grid.height, grid.width)?;
        for (row, column) in [start, target] {
            writeln!(f, "{} {}", row + 1, column + 1)?;
        }
        for row in 0..grid.height {
            let symbol = |column| if grid.is_open((row, column)) { '.' } else { '#' };
            writeln!(f, "{}", (0..grid.width).map(symbol).collect::<String>())?;
        }
        Ok(())
    }
}
