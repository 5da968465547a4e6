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
//! **Four quarters.** The white squares are those in an even row and an even column (`W`), and those
//! in an odd row and an odd column (`w`). These two quarters share no row and no column, only
//! diagonals. The same goes for black.
//!
//! ```text
//! W . W .
//! . w . w     White = the pairs of a placement on W and a placement on w
//! W . W .             that have no diagonal in common
//! . w . w
//! ```
//!
//! So backtracking only ever places about N/4 queens (`quarter`). One quarter's placements are
//! stored one to a bit (`blocks`), and each placement of the other (`partners`) is tested against a
//! whole vector of them at once (`tally`). That fills a table for each colour, and the two tables
//! are multiplied (`table`). The board's symmetries leave an eighth of this work (`symmetry`), which
//! is cut into units (`plan`) and run in batches (`batch`).

mod batch;
mod blocks;
mod partners;
mod plan;
mod quarter;
mod share;
mod symmetry;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod workers;

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::{Level, Simd};

use super::{Board, Shard, VectorLevel};
use plan::{Plan, TILE};
use workers::Workers;

/// Up to this N the count is over before threads would have paid for their start.
const MAX_SERIAL_N: usize = 14;

/// How to run a count. Nothing here changes its result.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The most threads to use, or `None` for one on each core.
    pub threads: Option<usize>,
    /// The instruction set to use.
    pub vector: VectorLevel,
    /// Called from any thread with the estimated fraction that is done.
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { threads: None, vector: VectorLevel::best(), progress: None }
    }
}

/// One shard's part of the number of solutions on the board.
pub fn count(Board { n }: Board, shard: Shard, mut options: Options) -> u128 {
    if n <= MAX_SERIAL_N {
        options.threads = Some(1);
    }
    run(&Plan::new(n, shard, TILE), options)
}

fn run(plan: &Plan, options: Options) -> u128 {
    match options.vector.level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(simd) => run_on(simd, plan, options),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(simd) => run_on(simd, plan, options),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(simd) => run_on(simd, plan, options),
        #[cfg(target_arch = "aarch64")]
        Level::Neon(simd) => run_on(simd, plan, options),
        _ => run_on(fearless_simd::Fallback::new(), plan, options),
    }
}

fn run_on<S: Simd>(simd: S, plan: &Plan, options: Options) -> u128 {
    let progress = options.progress.map(|report| (report, plan.work()));
    let ticks = AtomicU64::new(0);
    let advance = |work: f64| {
        if let Some((report, total)) = progress {
            const SCALE: f64 = 1e15;
            let step = (work / total * SCALE) as u64;
            let done = ticks.fetch_add(step, Ordering::Relaxed) + step;
            report((done as f64 / SCALE).min(1.0));
        }
    };
    let workers = Workers::new(options.threads, || batch::Scratch::new(simd));
    workers.sum(plan.batches(), |batch| batch::count(simd, &batch, &workers, &advance))
}
