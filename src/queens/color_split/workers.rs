//! Threads that take batches in turn, each with scratch space of its own.

use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use fearless_simd::{Level, Simd};

use super::Options;
use super::batch::{self, Scratch};
use super::plan::Plan;

/// What some threads have done.
#[derive(Default)]
pub struct Work {
    pub count: u128,
    pub batches: u64,
    /// The sum of the threads' times.
    pub busy: Duration,
}

impl Work {
    /// The seconds that `batches` batches would take at this pace. A count that needs an estimate
    /// has many batches for each thread, so no thread is idle for long.
    pub fn scaled_to(&self, batches: u64, threads: usize) -> f64 {
        let seconds_for_a_batch = self.busy.as_secs_f64() / self.batches as f64;
        seconds_for_a_batch * batches as f64 / threads as f64
    }
}

/// Counts the batches of these turns. With a `timeout`, it starts no more after that time.
pub fn work(
    plan: &Plan,
    turns: Range<u64>,
    threads: usize,
    options: Options,
    timeout: Option<Duration>,
) -> Work {
    let queue = Queue { plan, turns, taken: 0.into(), done: 0.into(), options, timeout };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its part.
        let start = |_| thread::Builder::new().spawn_scoped(scope, || queue.serve()).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut total = queue.serve();
        for helper in helpers {
            let work = helper.join().unwrap_or_else(|panic| resume_unwind(panic));
            total.count += work.count;
            total.batches += work.batches;
            total.busy += work.busy;
        }
        total
    })
}

struct Queue<'a> {
    plan: &'a Plan,
    turns: Range<u64>,
    taken: AtomicU64,
    done: AtomicU64,
    options: Options<'a>,
    timeout: Option<Duration>,
}

impl Queue<'_> {
    fn serve(&self) -> Work {
        match self.options.vector.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(simd) => self.serve_with(simd),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(simd) => self.serve_with(simd),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(simd) => self.serve_with(simd),
            #[cfg(target_arch = "aarch64")]
            Level::Neon(simd) => self.serve_with(simd),
            _ => self.serve_with(fearless_simd::Fallback::new()),
        }
    }

    fn serve_with<S: Simd>(&self, simd: S) -> Work {
        let start = Instant::now();
        let mut scratch = Scratch::new(simd);
        let mut work = Work::default();
        let all = self.turns.end - self.turns.start;
        loop {
            let taken = self.taken.fetch_add(1, Ordering::Relaxed);
            if taken >= all {
                return work;
            }
            work.count += batch::count(&self.plan.batch(self.turns.start + taken), &mut scratch);
            work.batches += 1;
            work.busy = start.elapsed();
            if let Some(report) = self.options.progress {
                let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
                report(done as f64 / all as f64);
            }
            if self.timeout.is_some_and(|timeout| work.busy > timeout) {
                return work;
            }
        }
    }
}
