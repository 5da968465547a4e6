//! Fewest knight moves between two squares of a square board (Baekjoon 7562).

#[doc(hidden)]
pub mod bfs;
#[doc(hidden)]
pub mod draw;
mod formula;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod trial;

use std::io::BufRead;

use proconio::read_value;

use crate::input::{InputError, Limit, Number, Scanner};

const MAX_SIDE: u64 = 10_u64.pow(18);
#[doc(hidden)]
pub const MAX_CASES: u64 = 10_u64.pow(7);

#[doc(hidden)]
pub const LIMIT: Limit = Limit { max: MAX_SIDE, reason: "that is the largest board" };

/// A row and a column, counted from 0.
pub type Square = (u64, u64);

const MOVES: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A board, a start and a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    side: u64,
    start: Square,
    target: Square,
}

impl Case {
    /// Returns `None` unless `side` is from 1 to 10^18 and both squares are on the board.
    pub fn new(side: u64, start: Square, target: Square) -> Option<Self> {
        let farthest = start.0.max(start.1).max(target.0).max(target.1);
        (farthest < side && side <= MAX_SIDE).then_some(Self { side, start, target })
    }

    /// The fewest moves from start to target, or `None` if there is no way. Takes constant time.
    ///
    /// ```
    /// use boardsolve::knight::Case;
    ///
    /// assert_eq!(Case::new(8, (0, 0), (7, 0)).unwrap().fewest_moves(), Some(5));
    /// assert_eq!(Case::new(3, (0, 0), (1, 1)).unwrap().fewest_moves(), None);
    /// ```
    pub fn fewest_moves(&self) -> Option<u64> {
        formula::fewest_moves(self)
    }

    /// Every square of a shortest route, from start to target. Each step goes to a square that is
    /// one move closer, and among those to the one that is nearest in a straight line.
    #[doc(hidden)]
    pub fn route(&self) -> Option<Vec<Square>> {
        let (mut route, mut here) = (vec![self.start], self.start);
        for left in (0..self.fewest_moves()?).rev() {
            let squared = |a: u64, b| u128::from(a.abs_diff(b)).pow(2);
            here = (self.moves_from(here))
                .filter(|&start| Self { start, ..*self }.fewest_moves() == Some(left))
                .min_by_key(|&(row, column)| {
                    squared(row, self.target.0) + squared(column, self.target.1)
                })?;
            route.push(here);
        }
        Some(route)
    }

    /// The squares that are one move away and on the board.
    fn moves_from(&self, (row, column): Square) -> impl Iterator<Item = Square> {
        MOVES
            .iter()
            .map(move |&(down, right)| {
                (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
            })
            .filter(|&(row, column)| row < self.side && column < self.side)
    }
}

/// Reads `T` and then `T` cases, and hands over each as it arrives.
#[doc(hidden)]
pub fn read<R: BufRead>(
    input: &mut Scanner<R>,
    sides: Limit,
    mut each: impl FnMut(Case) -> Result<(), InputError>,
) -> Result<(), InputError> {
    let cases =
        read_value!(from input.source(), with Number::new("the number of cases", 0..=MAX_CASES))?;
    for number in 1..=cases {
        read_case(input, sides).and_then(&mut each).map_err(|error| error.in_case(number))?;
    }
    Ok(())
}

#[inline(always)]
fn read_case<R: BufRead>(input: &mut Scanner<R>, sides: Limit) -> Result<Case, InputError> {
    let side = Number::new("the board's side", 1..=sides.max)
        .hint(|side| (side > 0).then_some(sides.reason));
    let side = read_value!(from input.source(), with side)?;
    let line = |name| {
        let hint = "rows and columns count from 0 here, not from 1";
        Number::new(name, 0..=side - 1).hint(move |line| (line == side).then_some(hint))
    };
    let start = (
        read_value!(from input.source(), with line("the start's row"))?,
        read_value!(from input.source(), with line("the start's column"))?,
    );
    let target = (
        read_value!(from input.source(), with line("the target's row"))?,
        read_value!(from input.source(), with line("the target's column"))?,
    );
    Ok(Case { side, start, target })
}
