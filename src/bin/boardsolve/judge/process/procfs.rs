//! What Linux tells about a process in `/proc`. Other systems give nothing.

use std::fs;
use std::path::Path;

/// The word after `name` in the process's status.
pub fn status_field(id: u32, name: &str) -> Option<String> {
    field(format!("/proc/{id}/status"), name)
}

/// The most bytes that it has held so far.
pub fn peak_size(id: u32) -> Option<u64> {
    bytes(&status_field(id, "VmHWM:")?)
}

/// Its resident bytes, with each shared page divided among the processes that share it.
pub fn proportional_size(id: u32) -> Option<u64> {
    bytes(&field(format!("/proc/{id}/smaps_rollup"), "Pss:")?)
}

/// A letter for each of its threads, as `ps` shows it.
pub fn thread_states(id: u32) -> Vec<char> {
    let Ok(threads) = fs::read_dir(format!("/proc/{id}/task")) else { return Vec::new() };
    let state = |folder: &Path| field(folder.join("status"), "State:")?.chars().next();
    threads.flatten().filter_map(|thread| state(&thread.path())).collect()
}

fn field(file: impl AsRef<Path>, name: &str) -> Option<String> {
    // A process's name may be in the file too, and may hold any bytes.
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next().map(str::to_owned)
}

fn bytes(kilobytes: &str) -> Option<u64> {
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}
