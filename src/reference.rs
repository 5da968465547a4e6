//! Plain searches that no learner edits. The fast methods are tested against them, and the judge
//! times them beside a slow program. The solution files cannot serve, because a learner may be
//! rewriting them.

use std::collections::VecDeque;

use crate::knight::Case;
use crate::queens::Board;
use crate::queens::partial_boards::partial_boards_by_row;
use crate::robot::Maze;

/// Every offset of the 5 × 5 window, as rows down and columns to the right.
fn window() -> impl Iterator<Item = (isize, isize)> {
    (0..25).map(|index| (index / 5 - 2, index % 5 - 2))
}

/// Breadth-first search.
pub fn fewest_moves(case: &Case) -> Option<u64> {
    let knight_moves: Vec<_> = window().filter(|(down, right)| (down * right).abs() == 2).collect();
    let side = case.side();
    let mut seen = vec![false; (side * side) as usize];
    let mut queue = VecDeque::from([(case.start(), 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        if square == case.target() {
            return Some(moves);
        }
        for &(down, right) in &knight_moves {
            let row = square.0.wrapping_add_signed(down as i64);
            let column = square.1.wrapping_add_signed(right as i64);
            if row < side && column < side && !seen[(row * side + column) as usize] {
                seen[(row * side + column) as usize] = true;
                queue.push_back(((row, column), moves + 1));
            }
        }
    }
    None
}

/// 0-1 BFS.
pub fn fewest_jumps(maze: &Maze) -> Option<u32> {
    let mut best = vec![vec![u32::MAX; maze.width()]; maze.height()];
    let mut deque = VecDeque::from([(maze.start(), 0)]);
    while let Some((cell, jumps)) = deque.pop_front() {
        if cell == maze.target() {
            return Some(jumps);
        }
        for (down, right) in window() {
            let next = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
            let is_walk = down.abs() + right.abs() == 1;
            let cost = if is_walk { jumps } else { jumps + 1 };
            if maze.is_open(next) && cost < best[next.0][next.1] {
                best[next.0][next.1] = cost;
                if is_walk {
                    deque.push_front((next, cost));
                } else {
                    deque.push_back((next, cost));
                }
            }
        }
    }
    None
}

/// Backtracking. The boards that survive the last row are the placements.
pub fn count(board: Board) -> u128 {
    partial_boards_by_row(board)[board.n() - 1].into()
}
