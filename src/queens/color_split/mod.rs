//! The fast count: split the queens by square colour, and each colour by row parity.
//!
//! **Two colours.** Queens on opposite colours share no diagonal. They only have to use different
//! rows and columns. So the count is a sum, over the rows and columns of the white queens, of
//!
//! ```text
//! White(rows, columns) · Black(the other rows, the other columns)
//! ```
//!
//! and no whole solution is ever built. This is the idea of SergeyChere/colorsplit-nqueens and
//! peterallenwebb/pnqueens.
//!
//! **Four quarters.** A colour's squares in the even rows share no row and no column with those in
//! the odd rows. Call the white queens' even rows A and the columns that they use there C, and
//! their odd rows B and those columns D. White is then the number of pairs, of a placement on A × C
//! and one on B × D, that have no diagonal in common. Black likewise pairs the rest of the board:
//! not A × not D with not B × not C.
//!
//! # An example with N = 6
//!
//! Take A = {0, 2}, C = {0, 4}, B = {3, 5} and D = {1, 5}. There are two placements on A × C, `p`
//! and `P`, and two on B × D, `q` and `Q`.
//!
//! ```text
//!    0 1 2 3 4 5
//! 0  p . . . P .      p and q clash, because (0, 0) sees (5, 5).
//! 1  . . b . . .      p and Q clash, because (2, 4) sees (5, 1).
//! 2  P . . . p .      P and q clash, because (0, 4) sees (3, 1).
//! 3  . q . . . Q      P and Q fit, so White is 1.
//! 4  . . . b . .      Black has only the two squares b. They fit, so Black is 1.
//! 5  . Q . . . q
//! ```
//!
//! This cell of the sum is 1 · 1. The board's other three solutions are in its mirror images and
//! transposes, so it is enough to count one of those four cells, with a weight of 4.
//!
//! # Two ways to count a colour
//!
//! `tally` tests every pair, hundreds at a time. That is best while a fair share of the pairs fit.
//! A colour is *crowded* if it has more than half of the queens, and at least 12. Then nearly no
//! pair fits, so `search` takes one quarter's placements, and backtracks over the few squares that
//! each leaves to the other quarter.
//!
//! # Glossary
//!
//! | Word | Meaning | File |
//! |---|---|---|
//! | set | Some of the even or the odd rows or columns: A, B, C or D | `quarter` |
//! | quarter | The squares with one row parity and one column parity | `quarter` |
//! | placement | Queens on one quarter that do not attack each other | `quarter` |
//! | group, listing | The placements on one set of rows and one of columns, and some groups | `quarter` |
//! | pair | Two placements, one on each quarter of a colour. They *fit* if they share no diagonal | `tally` |
//! | cell | One choice of A, B, C and D, and so one term of the sum | `family` |
//! | family | All cells with the same number of white queens | `family` |
//! | rank, leader | An order of the sets, and the set that must rank highest in a cell that counts | `family` |
//! | weight | How many symmetric cells a cell stands for | `family` |
//! | batch | The cells in a range of each set. Threads and shards take whole batches | `plan`, `batch` |
//! | section, turn | The batches with the same leaders, and a batch's place in the order of work | `plan` |
//! | word, block | 16 placements of one group, and a few vectors of words | `blocks` |
//! | partner, page | A placement that is tested against a block, and 64 of those | `partners` |
//! | couple | Two rows of a partner, whose queens are tested together | `tally` |
//! | survivor | A placement of a block that some of a partner's queens do not attack | `tally` |
//! | sieve | What keeps the partials that go on, and drops the rest | `sieve` |
//! | table, band | A colour's counts by two sets, and one vector's worth of its columns | `table` |
//! | partial, target | A placement in the making, and a set of rows that it may come to use | `search` |
//! | pass | One try for every partial of a list | `search` |
//! | worth | What a white pair adds to the count: its cell's weight times Black | `worths` |

mod batch;
mod blocks;
mod family;
mod partners;
mod plan;
mod quarter;
mod search;
mod sieve;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod workers;
mod worths;

use std::time::{Duration, Instant};

use super::{Board, Shard, VectorLevel};
use plan::Plan;

/// Up to this N, starting threads takes longer than they would save.
const MAX_SERIAL_N: usize = 14;

/// How to run a count. Nothing here changes its result.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The most threads to use, or `None` for one on each core.
    pub threads: Option<usize>,
    /// The instruction set to use.
    pub vector: VectorLevel,
    /// Called from any thread with the fraction that is done.
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { threads: None, vector: VectorLevel::best(), progress: None }
    }
}

impl Options<'_> {
    /// How many threads a count of this board really uses.
    pub fn threads_for(&self, board: Board) -> usize {
        if board.n <= MAX_SERIAL_N || self.threads == Some(1) {
            return 1;
        }
        // Threads beyond the cores only get in each other's way.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        cores.min(self.threads.unwrap_or(cores))
    }
}

/// One shard's part of the number of solutions on the board.
pub fn count(board: Board, shard: Shard, options: Options) -> u128 {
    let plan = Plan::new(board.n);
    workers::work(&plan, plan.turns(shard), options.threads_for(board), options, None).count
}

/// The seconds that the whole count would take. This does the first of its batches, which are a
/// fair sample, and starts no more after `timeout`.
pub fn estimate(board: Board, options: Options, timeout: Duration) -> f64 {
    let start = Instant::now();
    let plan = Plan::new(board.n);
    let threads = options.threads_for(board);
    let sample = workers::work(&plan, plan.turns(Shard::WHOLE), threads, options, Some(timeout));
    if sample.batches == plan.len() {
        return start.elapsed().as_secs_f64();
    }
    sample.scaled_to(plan.len(), threads)
}

/// The number of batches in the whole count. More shards than that leave some empty.
pub fn batches(board: Board) -> u64 {
    Plan::new(board.n).len()
}
