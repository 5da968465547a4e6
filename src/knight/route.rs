//! A shortest route. It needs no search, because the formula tells which moves lead closer.

use std::iter;

use super::{Case, Square};

/// The solution file has these too, but it belongs to the learner, who may change them.
const MOVES: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn shortest(case: Case) -> Option<impl Iterator<Item = Square>> {
    case.fewest_moves()?;
    Some(iter::successors(Some(case.start), move |&start| first_move(Case { start, ..case })))
}

/// A square that is one move closer to the target, or `None` at the target. Taking the one that is
/// nearest in a straight line makes the route look straight.
fn first_move(case: Case) -> Option<Square> {
    let moves_left = case.fewest_moves()?.checked_sub(1)?;
    let (row, column) = case.start;
    MOVES
        .iter()
        .map(|&(down, right)| (row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
        .filter_map(|square| Case::new(case.side, square, case.target))
        .filter(|rest| rest.fewest_moves() == Some(moves_left))
        .map(|rest| rest.start)
        .min_by_key(|&square| squared_distance(square, case.target))
}

fn squared_distance(from: Square, to: Square) -> u128 {
    u128::from(from.0.abs_diff(to.0)).pow(2) + u128::from(from.1.abs_diff(to.1)).pow(2)
}
