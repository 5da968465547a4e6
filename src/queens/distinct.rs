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

/// A bit for each line that holds a queen.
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
    let turn = |square| (0..quarters).fold(square, |(row, column), _| (column, n - 1 - row));
    let with_images = |first| {
        let (mut taken, mut square) = (taken, first);
        loop {
            taken = taken.with(square)?;
            square = turn(square);
            if square == first {
                return Some(taken);
            }
        }
    };
    (0..n)
        .filter_map(|column| with_images((row, column)))
        .map(|taken| symmetric(n, quarters, taken))
        .sum()
}

impl Taken {
    /// With one more queen, unless her square is attacked.
    fn with(self, (row, column): (usize, usize)) -> Option<Self> {
        let add = |lines: u64, line: usize| (lines >> line & 1 == 0).then_some(lines | 1 << line);
        Some(Self {
            columns: add(self.columns, column)?,
            rising: add(self.rising, row + column)?,
            falling: add(self.falling, 32 + row - column)?,
            rows: add(self.rows, row)?,
        })
    }
}
