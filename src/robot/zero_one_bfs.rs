//! AtCoder ABC176 D, by 0-1 BFS. This file is a whole program.
//! You may rewrite it. Only `main` and the signature of `fewest_jumps` must stay.
//!
//! A robot walks for free to an open cell above, below, left or right. For one jump it goes to any
//! open cell of the 5 × 5 window around it. How few jumps take it to a target cell?
//!
//! A cell that is walked to goes to the front of a deque, and one that is jumped to goes to the
//! back. So cells leave the deque in order of cost, as in Dijkstra's algorithm but without a heap.
//! A cell's first cost need not be its last, because a walk may still improve on a jump.

use std::collections::VecDeque;

use proconio::input;
use proconio::marker::{Bytes, Usize1};

/// The four free moves, as rows down and columns to the right.
pub const WALKS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The fewest jumps from `start` to `target`, or `None` if there is no way.
///
/// # Constraints
///
/// `maze` has H rows of W cells, where `#` is a wall and `.` is open. A cell is a row and a column,
/// counted from 0, and both cells must be open. The judge has 1 ≤ H, W ≤ 1000.
///
/// # Complexity
///
/// O(H · W) time and memory. A cell enters the deque at most twice: once by a jump, and once by a
/// walk.
///
/// # Example
///
/// ```
/// use boardsolve::robot::zero_one_bfs::fewest_jumps;
///
/// let maze = [b"..#.".to_vec(), b"###.".to_vec()];
/// assert_eq!(fewest_jumps(&maze, (0, 0), (1, 3)), Some(1));
/// ```
pub fn fewest_jumps(
    maze: &[Vec<u8>],
    start: (usize, usize),
    target: (usize, usize),
) -> Option<u32> {
    let mut best = vec![vec![u32::MAX; maze[0].len()]; maze.len()];
    best[start.0][start.1] = 0;
    let mut deque = VecDeque::from([(start, 0)]);

    while let Some((cell, jumps)) = deque.pop_front() {
        if cell == target {
            return Some(jumps);
        }
        if jumps > best[cell.0][cell.1] {
            // A cheaper way here was found after this one was queued, and has been followed.
            continue;
        }
        for (down, right) in WALKS {
            let Some((row, column)) = open_cell(maze, cell, down, right) else { continue };
            if jumps < best[row][column] {
                best[row][column] = jumps;
                deque.push_front(((row, column), jumps));
            }
        }
        for down in -2..=2 {
            for right in -2..=2 {
                let Some((row, column)) = open_cell(maze, cell, down, right) else { continue };
                if jumps + 1 < best[row][column] {
                    best[row][column] = jumps + 1;
                    deque.push_back(((row, column), jumps + 1));
                }
            }
        }
    }
    None
}

/// The cell that lies so far down and to the right of `from`, if it is in the maze and open.
fn open_cell(
    maze: &[Vec<u8>],
    from: (usize, usize),
    down: isize,
    right: isize,
) -> Option<(usize, usize)> {
    // Going below 0 wraps round to a huge number, so one test covers both edges.
    let row = from.0.wrapping_add_signed(down);
    let column = from.1.wrapping_add_signed(right);
    if row < maze.len() && column < maze[row].len() && maze[row][column] == b'.' {
        Some((row, column))
    } else {
        None
    }
}

fn main() {
    input! {
        height: usize,
        _width: usize,
        start: (Usize1, Usize1),
        target: (Usize1, Usize1),
        maze: [Bytes; height],
    }
    match fewest_jumps(&maze, start, target) {
        Some(jumps) => println!("{jumps}"),
        None => println!("-1"),
    }
}
