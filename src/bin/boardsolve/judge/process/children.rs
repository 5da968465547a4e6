//! Which processes are the program's, and what they use. The program is our child, and on Linux so
//! are its orphans.

use std::process;
use std::sync::LazyLock;
use std::time::Duration;

use sysinfo::Process;

use super::procfs;
use super::tree::{Snapshot, with_descendants};

/// The program and all that it started, at one moment.
pub struct Sample {
    /// The bytes that they hold together.
    pub memory: u64,
    /// Each process's id, with the CPU time that it has used so far.
    pub cpu_times: Vec<(u32, Duration)>,
    pub state: State,
}

#[derive(Clone, Copy)]
pub enum State {
    /// It runs, or waits for a processor or a disk.
    Awake,
    Asleep,
    /// Only Linux tells.
    Unknown,
}

/// Children that a shell left to this process. They are not the program's.
static INHERITED: LazyLock<Vec<u32>> = LazyLock::new(|| Snapshot::take().children(process::id()));

/// This must be called before the first program is started, which would otherwise count as inherited.
pub fn note_the_inherited() {
    LazyLock::force(&INHERITED);
}

pub fn of_the_program(snapshot: &Snapshot) -> Vec<u32> {
    snapshot.children(process::id()).into_iter().filter(|id| !INHERITED.contains(id)).collect()
}

pub fn sample() -> Sample {
    let snapshot = Snapshot::take();
    let family = snapshot.family(&of_the_program(&snapshot));
    let mut cpu_times = Vec::new();
    for member in &family {
        let cpu_time = Duration::from_millis(member.accumulated_cpu_time());
        cpu_times.push((member.pid().as_u32(), cpu_time));
    }
    Sample { state: state(&family), memory: memory(&family), cpu_times }
}

/// On Linux, a page that several processes share counts once.
fn memory(family: &[&Process]) -> u64 {
    // Asking for the shares is slow, and most programs are one process.
    if family.len() == 1 || !cfg!(target_os = "linux") {
        return family.iter().map(|member| member.memory()).sum();
    }
    let mut shares = Vec::new();
    for member in family.iter().filter(|member| !mirrors_its_parent(member)) {
        let id = member.pid().as_u32();
        shares.push((id, procfs::proportional_size(id).unwrap_or(member.memory())));
    }
    // A process that ended meanwhile left its share to the others, and it may be in their figures
    // too. So none counts for more than it still holds.
    shares.into_iter().map(|(id, share)| share.min(procfs::resident_size(id))).sum()
}

/// A child of `system()` first runs in its parent's own memory, and both report all of it.
fn mirrors_its_parent(child: &Process) -> bool {
    let Some(parent) = child.parent() else { return false };
    // That memory may grow between two readings, so the child is read before and after.
    let [before, in_the_parent, after] =
        [child.pid(), parent, child.pid()].map(|id| procfs::resident_size(id.as_u32()));
    (before..=after).contains(&in_the_parent)
}

fn state(family: &[&Process]) -> State {
    // A snapshot misses a child that starts meanwhile, and its waiting parent would look asleep.
    let listed: Vec<_> = family.iter().map(|member| member.pid().as_u32()).collect();
    let ids = with_descendants(&listed, procfs::children);
    // Children are read first, because one that ends wakes its parent.
    let threads: Vec<_> = ids.iter().rev().flat_map(|&id| procfs::thread_states(id)).collect();
    if threads.is_empty() {
        return State::Unknown;
    }
    // R is ready to run, D waits for a disk, and Z has ended.
    let is_awake = |state: &char| matches!(state, 'R' | 'D');
    if threads.iter().any(is_awake) || threads.iter().all(|&state| state == 'Z') {
        return State::Awake;
    }
    let family_has_changed = with_descendants(&listed, procfs::children) != ids;
    // A program that waits for us to read its output is not asleep by its own choice. Of our own
    // threads, the one that asks this is always awake.
    let a_reader_is_awake =
        procfs::thread_states(process::id()).into_iter().filter(is_awake).count() > 1;
    if family_has_changed || a_reader_is_awake { State::Awake } else { State::Asleep }
}
