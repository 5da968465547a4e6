//! The distances that the textbook search finds when it is left to cover the whole board.

use std::collections::VecDeque;

use super::Case;
use super::bfs::MOVES;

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
