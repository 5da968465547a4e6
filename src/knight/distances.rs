//! Distances by the textbook search: to the target, or to every square.

use std::collections::VecDeque;

use super::bfs::{self, MOVES};
use super::{Case, Square};

/// Solves the case with the solution file. The board must be small enough to search.
pub fn by_textbook(case: &Case) -> Option<u64> {
    let narrow = |(row, column): Square| (row as usize, column as usize);
    bfs::fewest_moves(case.side as usize, narrow(case.start), narrow(case.target)).map(u64::from)
}

/// For each row and column, the fewest moves from the start. The board must be small enough to
/// search.
pub fn moves_to_every_square(case: &Case) -> Vec<Vec<Option<u16>>> {
    let side = case.side as usize;
    let start = (case.start.0 as usize, case.start.1 as usize);
    let mut table = vec![vec![None; side]; side];
    table[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        for (down, right) in MOVES {
            let row = square.0.wrapping_add_signed(down);
            let column = square.1.wrapping_add_signed(right);
            if row < side && column < side && table[row][column].is_none() {
                table[row][column] = Some(moves + 1);
                queue.push_back(((row, column), moves + 1));
            }
        }
    }
    table
}
