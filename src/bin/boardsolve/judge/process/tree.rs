//! The processes that a program has started. This is the same on every system.
//!
//! `tests/runner/` includes this file, so it must import nothing else from here.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sysinfo::{MemoryRefreshKind, Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing all processes is slow, so a running program is measured at this interval.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// One list serves every run, because refreshing it is much faster than making a new one.
static SYSTEM: LazyLock<Mutex<System>> = LazyLock::new(Mutex::default);

/// The most bytes that programs may hold. The other half of the machine is left to its other work.
pub static HALF_THE_MACHINE: LazyLock<u64> = LazyLock::new(|| {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // A sandbox may hide the figure, which is then 0.
    if system.total_memory() == 0 {
        return u64::MAX;
    }
    match system.cgroup_limits() {
        Some(container) => container.total_memory / 2,
        None => system.total_memory() / 2,
    }
});

/// Every process of the system, at one moment.
pub struct Snapshot(MutexGuard<'static, System>);

impl Snapshot {
    pub fn take() -> Self {
        let mut system = SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
        // Linux would list each thread too, with all the memory of its process.
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        Self(system)
    }

    pub fn children(&self, id: u32) -> Vec<u32> {
        let Some(parent) = self.0.process(Pid::from_u32(id)) else { return Vec::new() };
        // On Windows an orphan keeps its parent's number, which a newer process may get.
        let is_a_child = |process: &&Process| {
            process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
        };
        self.0.processes().values().filter(is_a_child).map(|child| child.pid().as_u32()).collect()
    }

    /// These processes, and all their descendants.
    pub fn family(&self, roots: &[u32]) -> Vec<&Process> {
        let ids = with_descendants(roots, |id| self.children(id));
        ids.into_iter().filter_map(|id| self.0.process(Pid::from_u32(id))).collect()
    }
}

/// Adds the children of each process, and theirs, so that parents come first.
pub fn with_descendants(roots: &[u32], children: impl Fn(u32) -> Vec<u32>) -> Vec<u32> {
    let mut ids = roots.to_vec();
    let mut next = 0;
    while let Some(&id) = ids.get(next) {
        next += 1;
        for child in children(id) {
            if !ids.contains(&child) {
                ids.push(child);
            }
        }
    }
    ids
}
