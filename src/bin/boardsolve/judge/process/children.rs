//! Which processes are the program's, and what they use. The program is our child, and on Linux so
//! are its orphans.

use std::process;
use std::sync::LazyLock;
use std::time::Duration;

use sysinfo::Process;

use super::procfs;
use super::tree::Snapshot;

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

/// This must be called before the first program is started.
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

/// A page that several processes share counts once, where the system tells of that.
fn memory(family: &[&Process]) -> u64 {
    // Asking for the shares is slow, and most programs are one process.
    if let [alone] = family {
        return alone.memory();
    }
    let mut bytes = 0;
    for member in family {
        // A child of `system()` first runs in its parent's own memory, and both report all of it.
        let mirrors_its_parent = family
            .iter()
            .any(|other| Some(other.pid()) == member.parent() && other.memory() == member.memory());
        if !mirrors_its_parent {
            bytes += procfs::proportional_size(member.pid().as_u32()).unwrap_or(member.memory());
        }
    }
    bytes
}

fn state(family: &[&Process]) -> State {
    let mut threads = Vec::new();
    for member in family {
        threads.extend(procfs::thread_states(member.pid().as_u32()));
    }
    if threads.is_empty() {
        return State::Unknown;
    }
    // R is ready to run, D waits for a disk, and Z has ended.
    let is_awake = |state: &char| matches!(state, 'R' | 'D');
    if threads.iter().any(is_awake) || threads.iter().all(|&state| state == 'Z') {
        return State::Awake;
    }
    // A program that waits for us to read its output is not asleep by its own choice. Of our own
    // threads, the one that asks this is always awake.
    let a_reader_is_awake =
        procfs::thread_states(process::id()).into_iter().filter(is_awake).count() > 1;
    if a_reader_is_awake { State::Awake } else { State::Asleep }
}
