//! Which processes are the program's. It is our child, and on Linux so are its orphans.

use std::process;
use std::sync::LazyLock;

use super::tree::Snapshot;

/// Children that a shell left to this process. They are not the program's.
static INHERITED: LazyLock<Vec<u32>> = LazyLock::new(|| Snapshot::take().children(process::id()));

/// This must be called before the first program is started.
pub fn note_the_inherited() {
    LazyLock::force(&INHERITED);
}

pub fn of_the_program(snapshot: &Snapshot) -> Vec<u32> {
    snapshot.children(process::id()).into_iter().filter(|id| !INHERITED.contains(id)).collect()
}

/// The bytes that the program and all that it started hold just now.
pub fn memory() -> u64 {
    let snapshot = Snapshot::take();
    snapshot.memory(&of_the_program(&snapshot))
}
