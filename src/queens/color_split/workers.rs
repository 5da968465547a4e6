//! Threads that take batches in turn, each with scratch space of its own.

use std::ops::Range;
use std::sync::Mutex;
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
    let queue = Queue { plan, turns, taken: 0.into(), done: Mutex::default(), options, timeout };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its part.
            let _ = thread::Builder::new().spawn_scoped(scope, || queue.serve());
        }
        queue.serve();
    });
    queue.done.into_inner().expect("no thread has panicked")
}

struct Queue<'a> {
    plan: &'a Plan,
    turns: Range<u64>,
    taken: AtomicU64,
    done: Mutex<Work>,
    options: Options<'a>,
    timeout: Option<Duration>,
}

impl Queue<'_> {
    /// `dispatch!` would do this too, but would compile the whole count for one more level.
    fn serve(&self) {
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

    fn serve_with<S: Simd>(&self, simd: S) {
        let start = Instant::now();
        let mut scratch = Scratch::new(simd);
        loop {
            let turn = self.turns.start + self.taken.fetch_add(1, Ordering::Relaxed);
            if turn >= self.turns.end {
                return;
            }
            let batch_start = Instant::now();
            let count = batch::count(&self.plan.batch(turn), &mut scratch);
            let mut done = self.done.lock().expect("no thread has panicked");
            done.count += count;
            done.batches += 1;
            done.busy += batch_start.elapsed();
            if let Some(report) = self.options.progress {
                report(done.batches as f64 / (self.turns.end - self.turns.start) as f64);
            }
            if self.timeout.is_some_and(|timeout| start.elapsed() > timeout) {
                return;
            }
        }
    }
}
