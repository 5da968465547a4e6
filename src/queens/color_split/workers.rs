//! Threads for the count, each with scratch space of its own. One thread needs no pool.

use std::sync::{Mutex, PoisonError};
use std::thread;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub struct Workers<T> {
    pool: Option<ThreadPool>,
    /// One for each thread, so no lock is ever waited for.
    scratch: Vec<Mutex<T>>,
}

impl<T: Send> Workers<T> {
    /// Works on the calling thread if that is all that is asked for, or all that the system gives.
    pub fn new(threads: Option<usize>, scratch: impl Fn() -> T) -> Self {
        // Threads beyond the cores only get in each other's way.
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let pool = match threads.unwrap_or(usize::MAX) {
            1 => None,
            most => ThreadPoolBuilder::new().num_threads(most.min(cores())).build().ok(),
        };
        let threads = pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        let scratch = (0..threads).map(|_| Mutex::new(scratch())).collect();
        Self { pool, scratch }
    }

    /// Sums over a stream of large tasks, each of which may share out its parts with [`Self::map`].
    pub fn sum<I: Send>(
        &self,
        tasks: impl Iterator<Item = I> + Send,
        task: impl Fn(I) -> u128 + Send + Sync,
    ) -> u128 {
        match &self.pool {
            Some(pool) => pool.install(|| tasks.par_bridge().map(task).sum()),
            None => tasks.map(task).sum(),
        }
    }

    pub fn map<I: Sync, R: Send>(
        &self,
        items: &[I],
        part: impl Fn(&mut T, &I) -> R + Sync,
    ) -> Vec<R> {
        let with_scratch = |item| {
            let thread = self.pool.as_ref().and_then(ThreadPool::current_thread_index);
            let scratch = self.scratch[thread.unwrap_or(0)].lock();
            part(&mut scratch.unwrap_or_else(PoisonError::into_inner), item)
        };
        match &self.pool {
            Some(pool) => {
                pool.install(|| items.par_iter().with_max_len(1).map(with_scratch).collect())
            }
            None => items.iter().map(with_scratch).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_are_limited_to_the_cores() {
        let cores = thread::available_parallelism().unwrap().get();
        assert_eq!(Workers::new(Some(cores + 9), || ()).scratch.len(), cores);
    }
}
