//! Fewest knight moves between two squares of a square board (Baekjoon 7562).
//!
//! [`bfs`] is the textbook solution. [`Case`] gives the same answers in constant time.

#[allow(dead_code, reason = "`main` runs when the file is built alone")]
pub mod bfs;
mod formula;
pub(crate) mod generate;
pub(crate) mod parse;
mod route;

/// The side of the largest board that a [`Case`] can have.
pub const MAX_SIDE: u64 = 10_u64.pow(18);

/// A row and a column, counted from 0.
pub type Square = (u64, u64);

/// A board, a start and a target. It displays as its three lines in the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    side: u64,
    start: Square,
    target: Square,
}

impl Case {
    /// Returns `None` unless `side` is from 1 to [`MAX_SIDE`] and both squares are on the board.
    pub fn new(side: u64, start: Square, target: Square) -> Option<Self> {
        let on_board = |(row, column): Square| row < side && column < side;
        if side > MAX_SIDE || !on_board(start) || !on_board(target) {
            return None;
        }
        Some(Self { side, start, target })
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u64 {
        self.side
    }

    /// Where the knight stands.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where it has to go.
    pub fn target(&self) -> Square {
        self.target
    }

    /// The fewest moves from start to target, or `None` if it is unreachable. Takes constant time.
    ///
    /// ```
    /// use boardsolve::knight::Case;
    ///
    /// assert_eq!(Case::new(8, (0, 0), (7, 0)).unwrap().fewest_moves(), Some(5));
    /// assert_eq!(Case::new(3, (0, 0), (1, 1)).unwrap().fewest_moves(), None);
    /// ```
    #[inline]
    pub fn fewest_moves(&self) -> Option<u64> {
        formula::fewest_moves(self)
    }

    /// Every square of a shortest route, from start to target, or `None` if it is unreachable. Each
    /// square is worked out when it is asked for, so a route may be longer than memory could hold.
    ///
    /// ```
    /// use boardsolve::knight::Case;
    ///
    /// let route = Case::new(8, (0, 0), (3, 3)).unwrap().route().unwrap();
    /// assert_eq!(route.collect::<Vec<_>>(), [(0, 0), (1, 2), (3, 3)]);
    /// ```
    pub fn route(&self) -> Option<impl Iterator<Item = Square> + use<>> {
        route::shortest(*self)
    }
}
