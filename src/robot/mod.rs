//! Fewest jumps through a maze (AtCoder ABC176 D).
//!
//! The robot walks for free to an open cell above, below, left or right. For one jump it goes to
//! any open cell of the 5 × 5 window around it, whatever lies between.
//!
//! [`zero_one_bfs`] is the textbook solution. [`Maze`] gives the same answers, 64 cells at a time.

pub(crate) mod generate;
mod grid;
pub(crate) mod parse;
pub(crate) mod route;
mod tiles;
#[allow(dead_code, reason = "`main` runs when the file is built alone")]
pub mod zero_one_bfs;

use grid::Grid;

/// The most rows that a [`Maze`] can have, and the most columns.
pub const MAX_SIDE: usize = 20_000;

/// A row and a column, counted from 0. The judge's format counts from 1.
pub type Cell = (usize, usize);

/// A maze with a start and a target that are open.
///
/// It is parsed from the judge's format and displays in it. One more row after the maze is an error,
/// and any other text there is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: Grid,
    start: Cell,
    target: Cell,
}

impl Maze {
    /// Makes a maze from rows of `#` for a wall and `.` for an open cell.
    ///
    /// Returns `None` if the rows differ in length or hold anything else, if a side is above
    /// [`MAX_SIDE`], or if the start or the target is not an open cell.
    ///
    /// ```
    /// use boardsolve::robot::Maze;
    ///
    /// let maze = Maze::new(&["..#.", "###."], (0, 0), (1, 3)).unwrap();
    /// assert_eq!(maze.to_string(), "2 4\n1 1\n2 4\n..#.\n###.\n");
    /// ```
    pub fn new(rows: &[impl AsRef<[u8]>], start: Cell, target: Cell) -> Option<Self> {
        let width = rows.first()?.as_ref().len();
        if rows.len() > MAX_SIDE || width > MAX_SIDE {
            return None;
        }
        let mut grid = Grid::new(width);
        for row in rows {
            if row.as_ref().len() != width || !grid.push_row(row.as_ref()) {
                return None;
            }
        }
        let maze = Self { grid, start, target };
        if maze.is_open(start) && maze.is_open(target) { Some(maze) } else { None }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// Where the robot stands.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it has to go.
    pub fn target(&self) -> Cell {
        self.target
    }

    /// Whether the cell is in the maze and is not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        cell.0 < self.height() && cell.1 < self.width() && self.grid.is_open(cell)
    }

    /// The fewest jumps from start to target, or `None` if it is unreachable. Takes linear time.
    /// It consumes the maze, which avoids making a copy. Clone the maze first if you still need it.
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

    /// Every cell of a route with the fewest jumps and, among those, the fewest steps, or `None` if
    /// there is none. Two cells that do not share a side are a jump apart. Takes linear time and
    /// memory, but much more of both than [`fewest_jumps`](Self::fewest_jumps).
    ///
    /// ```
    /// use boardsolve::robot::Maze;
    ///
    /// let maze = Maze::new(&["..#."], (0, 0), (0, 3)).unwrap();
    /// assert_eq!(maze.route(), Some(vec![(0, 0), (0, 1), (0, 3)]));
    /// ```
    pub fn route(&self) -> Option<Vec<Cell>> {
        route::Exploration::new(self).route()
    }
}
