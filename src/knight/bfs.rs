//! Baekjoon 7562, by breadth-first search. This file is a whole program.
//! You may rewrite it. Only `main` and the signature of `fewest_moves` must stay.
//!
//! A knight stands on a square board. How few moves take it to a target square?
//!
//! A queue hands out squares in the order in which they were found: the start, then all squares
//! that are one move away, then all that are two moves away, and so on. So the first way that is
//! found to a square is a shortest one, and no square needs a second look.

use std::collections::VecDeque;

use proconio::input;

/// The knight's eight moves, as rows down and columns to the right.
pub const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The fewest moves from `start` to `target`, or `None` if there is no way.
///
/// # Constraints
///
/// The board has `side` rows and `side` columns. A square is a row and a column, counted from 0,
/// and both squares must be on the board. The judge has 4 ≤ `side` ≤ 300, where there is always a
/// way.
///
/// # Complexity
///
/// O(side²) time and memory.
///
/// # Example
///
/// ```
/// use boardsolve::knight::bfs::fewest_moves;
///
/// assert_eq!(fewest_moves(8, (0, 0), (7, 0)), Some(5));
/// assert_eq!(fewest_moves(3, (0, 0), (1, 1)), None);
/// ```
pub fn fewest_moves(side: usize, start: (usize, usize), target: (usize, usize)) -> Option<u32> {
    let mut seen = vec![vec![false; side]; side];
    seen[start.0][start.1] = true;
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((square, moves)) = queue.pop_front() {
        if square == target {
            return Some(moves);
        }
        for (down, right) in MOVES {
            // Going below 0 wraps round to a huge number, so one test covers both edges.
            let row = square.0.wrapping_add_signed(down);
            let column = square.1.wrapping_add_signed(right);
            if row < side && column < side && !seen[row][column] {
                // Marking a square now, and not when it leaves the queue, lets it enter only once.
                seen[row][column] = true;
                queue.push_back(((row, column), moves + 1));
            }
        }
    }
    None
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! {
            side: usize,
            start: (usize, usize),
            target: (usize, usize),
        }
        match fewest_moves(side, start, target) {
            Some(moves) => println!("{moves}"),
            None => println!("-1"),
        }
    }
}
