//! Distances in jumps by the textbook search: to the target, or to every cell.

use std::collections::VecDeque;

use super::{Maze, zero_one_bfs};

/// Solves the maze with the solution file.
pub fn by_textbook(maze: &Maze) -> Option<u32> {
    let rows: Vec<Vec<u8>> = (0..maze.height()).map(|row| maze.grid.row(row).collect()).collect();
    zero_one_bfs::fewest_jumps(&rows, maze.start, maze.target)
}

/// For each row and column, the fewest jumps from the start.
pub fn jumps_to_every_cell(maze: &Maze) -> Vec<Vec<Option<u32>>> {
    let mut table = vec![vec![None; maze.width()]; maze.height()];
    table[maze.start.0][maze.start.1] = Some(0);
    let mut deque = VecDeque::from([(maze.start, 0)]);
    while let Some((cell, jumps)) = deque.pop_front() {
        if table[cell.0][cell.1] != Some(jumps) {
            // A cheaper way here was found after this one was queued.
            continue;
        }
        for down in -2..=2_isize {
            for right in -2..=2_isize {
                let next = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
                let is_walk = down.abs() + right.abs() == 1;
                let cost = if is_walk { jumps } else { jumps + 1 };
                if !maze.is_open(next) || table[next.0][next.1].is_some_and(|best| best <= cost) {
                    continue;
                }
                table[next.0][next.1] = Some(cost);
                if is_walk {
                    deque.push_front((next, cost));
                } else {
                    deque.push_back((next, cost));
                }
            }
        }
    }
    table
}
