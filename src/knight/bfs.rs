//! The textbook method: breadth-first search over the eight moves.
//!
//! Squares leave the queue in order of distance, so the first visit to a square is by a shortest
//! route. Time and memory are O(side²).

use std::collections::VecDeque;

use super::{Case, Square};
use crate::input::Limit;

pub const LIMIT: Limit = Limit { max: 5000, reason: "that is the limit of the textbook method" };

pub fn fewest_moves(case: &Case) -> Option<u64> {
    let index = |(row, column): Square| (row * case.side + column) as usize;
    let mut seen = vec![false; (case.side * case.side) as usize];
    seen[index(case.start)] = true;
    let mut queue = VecDeque::from([(case.start, 0)]);

    while let Some((square, moves)) = queue.pop_front() {
        if square == case.target {
            return Some(moves);
        }
        for next in case.moves_from(square) {
            if !seen[index(next)] {
                seen[index(next)] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
