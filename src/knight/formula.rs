//! The fast method: a closed form.
//!
//! Let x ≥ y be the offsets from start to target. A move gains at most 2 along one axis and 3 along
//! both together, so it takes at least x/2 and at least (x + y)/3 moves. Every move also changes
//! the square's colour, so the number of moves has the parity of x + y. The least number that meets
//! all three is the answer, except right beside the start:
//!
//! ```text
//! 0 3 2 3 2        (1, 0) takes 3 moves, not 1.
//! 3 2 1 2 3        (2, 2) takes 4, not 2.
//! 2 1 4 3 2        (1, 1) takes 4, not 2, if either square is a corner of the board,
//! 3 2 3 2 3        because both routes of 2 moves then leave the board.
//! ```
//!
//! On a 4 × 4 board it also takes 5 moves, not 3, from a corner to the next corner. Smaller boards
//! are too narrow for the formula, and have a rule of their own.

use super::{Case, Square};

#[inline(always)]
pub fn fewest_moves(case: &Case) -> Option<u64> {
    let Case { side, start, target } = *case;
    if side < 4 {
        return on_a_tiny_board(case);
    }
    let rows_apart = start.0.abs_diff(target.0);
    let columns_apart = start.1.abs_diff(target.1);
    let x = rows_apart.max(columns_apart);
    let y = rows_apart.min(columns_apart);
    let on_edge = |coordinate| coordinate == 0 || coordinate == side - 1;
    let in_corner = |(row, column): Square| on_edge(row) && on_edge(column);

    Some(match (x, y) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if in_corner(start) || in_corner(target) => 4,
        (3, 0) if side == 4 && in_corner(start) => 5,
        _ => {
            let at_least = x.div_ceil(2).max((x + y).div_ceil(3));
            at_least + (at_least + x + y) % 2
        }
    })
}

/// On a 3 × 3 board the moves join all squares but the centre into one ring. A smaller board has
/// no moves at all.
fn on_a_tiny_board(case: &Case) -> Option<u64> {
    const RING: [Square; 8] = [(0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1)];
    if case.start == case.target {
        return Some(0);
    }
    if case.side < 3 {
        return None;
    }
    let place = |square| RING.iter().position(|&other| other == square);
    let one_way = place(case.start)?.abs_diff(place(case.target)?);
    Some(one_way.min(RING.len() - one_way) as u64)
}
