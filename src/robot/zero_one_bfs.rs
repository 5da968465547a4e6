//! The textbook method: 0-1 BFS.
//!
//! Walking costs 0 and jumping costs 1. A cell that is walked to goes to the front of a deque and
//! one that is jumped to goes to the back, so cells leave it in order of cost, as in Dijkstra's
//! algorithm but without a heap. A cell's first cost is not final: a walk may still improve on a
//! jump. Time and memory are O(H · W).

use std::collections::VecDeque;

use super::{Maze, WALKS, window};
use crate::input::Limit;

pub const LIMIT: Limit =
    Limit { max: 25_000_000, reason: "that is the limit of the textbook method" };

pub fn fewest_jumps(maze: &Maze) -> Option<u32> {
    let mut best = vec![vec![u32::MAX; maze.grid.width]; maze.grid.height];
    best[maze.start.0][maze.start.1] = 0;
    let mut deque = VecDeque::from([(maze.start, 0)]);

    while let Some((cell, jumps)) = deque.pop_front() {
        if cell == maze.target {
            return Some(jumps);
        }
        if jumps > best[cell.0][cell.1] {
            continue; // A cheaper way here was found after this one was queued.
        }
        for (row, column) in WALKS.iter().filter_map(|&walk| maze.step(cell, walk)) {
            if jumps < best[row][column] {
                best[row][column] = jumps;
                deque.push_front(((row, column), jumps));
            }
        }
        for (row, column) in window().filter_map(|jump| maze.step(cell, jump)) {
            if jumps + 1 < best[row][column] {
                best[row][column] = jumps + 1;
                deque.push_back(((row, column), jumps + 1));
            }
        }
    }
    None
}
