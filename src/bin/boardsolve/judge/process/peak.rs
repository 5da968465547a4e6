//! The peak memory of one process, which may lie between two polls.
//!
//! Every system tells that peak when the process has ended. But Linux starts a child's peak at its
//! parent's, so there we must also sample it while the process lives.

use super::procfs;

pub struct Peak {
    id: u32,
    sampled: u64,
}

impl Peak {
    pub fn of(id: u32) -> Self {
        Self { id, sampled: peak_so_far(id) }
    }

    pub fn sample(&mut self) {
        self.sampled = self.sampled.max(peak_so_far(self.id));
    }

    /// The system's figure is the program's own only if it is above ours.
    pub fn finish(self, systems_figure: u64) -> u64 {
        if systems_figure > peak_so_far(std::process::id()) {
            self.sampled.max(systems_figure)
        } else {
            self.sampled
        }
    }
}

/// In bytes. It is 0 on other systems than Linux.
fn peak_so_far(id: u32) -> u64 {
    procfs::peak_size(id).unwrap_or(0)
}
