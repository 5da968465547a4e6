//! What Linux tells about a process in `/proc`. Other systems give nothing.

use std::fs;
use std::path::{Path, PathBuf};

/// The word after `name` in the process's status.
pub fn status_field(id: u32, name: &str) -> Option<String> {
    field(format!("/proc/{id}/status"), name)
}

/// The most bytes that it has held so far, or 0.
pub fn peak_size(id: u32) -> u64 {
    status_field(id, "VmHWM:").and_then(bytes).unwrap_or(0)
}

/// The bytes that it holds now. This is 0 once it has ended.
pub fn resident_size(id: u32) -> u64 {
    status_field(id, "VmRSS:").and_then(bytes).unwrap_or(0)
}

/// Its resident bytes, with each shared page divided among the processes that share it.
pub fn proportional_size(id: u32) -> Option<u64> {
    bytes(field(format!("/proc/{id}/smaps_rollup"), "Pss:")?)
}

/// A letter for each of its threads, as `ps` shows it.
pub fn thread_states(id: u32) -> Vec<char> {
    threads(id).filter_map(|it| field(it.join("status"), "State:")?.chars().next()).collect()
}

/// The processes that any of its threads has started, and not yet waited for.
pub fn children(id: u32) -> Vec<u32> {
    let read = |thread: PathBuf| fs::read_to_string(thread.join("children")).unwrap_or_default();
    let list: String = threads(id).map(read).collect();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn threads(id: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

fn field(file: impl AsRef<Path>, name: &str) -> Option<String> {
    // A process's name may be in the file too, and may hold any bytes.
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next().map(str::to_owned)
}

fn bytes(kilobytes: String) -> Option<u64> {
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}
