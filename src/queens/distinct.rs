//! The count up to rotation and reflection (OEIS A002562), by Burnside's lemma.
//!
//! The number of classes is the mean, over the eight symmetries, of the placements that each one
//! leaves as they are. No reflection leaves any from N = 2 on, because a queen off the axis would
//! attack her own image. So besides the whole count, this needs only two small searches, for the
//! placements that a half turn keeps and for those that a quarter turn keeps.

use super::Board;

/// The number of classes among the board's `total` placements.
pub fn classes(Board { n }: Board, total: u128) -> u128 {
    if n == 1 {
        return total;
    }
    let half_turn = symmetric(n, 2, Taken::default());
    let quarter_turn = symmetric(n, 1, Taken::default());
    (total + half_turn + 2 * quarter_turn) / 8
}

/// A bit for each row, column and diagonal that holds a queen.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u64,
    columns: u64,
    rising: u64,
    falling: u64,
}

/// The ways to complete a placement so that turning it by `quarters` changes nothing. Each queen
/// is placed together with her images.
fn symmetric(n: usize, quarters: usize, taken: Taken) -> u128 {
    let row = taken.rows.trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        if let Some(taken) = taken.with_images((row, column), n, quarters) {
            total += symmetric(n, quarters, taken);
        }
    }
    total
}

impl Taken {
    /// With one more queen and all her images, unless one of them is attacked.
    fn with_images(mut self, first: (usize, usize), n: usize, quarters: usize) -> Option<Self> {
        let mut square = first;
        loop {
            self = self.with(square)?;
            for _ in 0..quarters {
                square = (square.1, n - 1 - square.0);
            }
            if square == first {
                return Some(self);
            }
        }
    }

    /// With one more queen, unless her square is attacked.
    fn with(self, (row, column): (usize, usize)) -> Option<Self> {
        Some(Self {
            columns: take(self.columns, column)?,
            rising: take(self.rising, row + column)?,
            falling: take(self.falling, 32 + row - column)?,
            rows: take(self.rows, row)?,
        })
    }
}

/// The set with one more member, unless it has that member already.
fn take(set: u64, member: usize) -> Option<u64> {
    let bit = 1 << member;
    if set & bit == 0 { Some(set | bit) } else { None }
}
