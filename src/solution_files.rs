//! The only calls to the solution files. The compiler prints the line of an error, so each line
//! that a learner's edit can break ends with advice.

use crate::knight::{Case, Square, bfs};
use crate::queens::{Board, backtrack, scan};
use crate::robot::{Maze, zero_one_bfs};

/// The fewest moves. The board must be small enough to search.
pub fn by_bfs(case: &Case) -> Option<u64> {
    use bfs::fewest_moves; // Keep this in bfs.rs. Use `judge` for a whole program.
    let narrow = |(row, column): Square| (row as usize, column as usize);
    let (side, start, target) = (case.side() as usize, narrow(case.start()), narrow(case.target()));
    fewest_moves(side, start, target).map(u64::from) // Keep its signature, or use `judge`.
}

/// The fewest jumps.
pub fn by_zero_one_bfs(maze: &Maze) -> Option<u32> {
    use zero_one_bfs::fewest_jumps; // Keep this function. Use `judge` for a whole program.
    let rows: Vec<Vec<u8>> = (0..maze.height()).map(|row| maze.grid.row(row).collect()).collect();
    fewest_jumps(&rows, maze.start(), maze.target()) // Keep its signature, or use `judge`.
}

/// The number of placements.
pub fn by_backtrack(board: Board) -> u128 {
    use backtrack::count; // Keep this in backtrack.rs. Use `judge` for a whole program.
    count(board.n()).into() // Keep its signature, or use `judge`.
}

/// The same number.
pub fn by_scan(board: Board) -> u128 {
    use scan::count; // Keep this in scan.rs. Use `judge` for a whole program.
    count(board.n()).into() // Keep its signature, or use `judge`.
}
