//! What Linux tells about a process in `/proc`. Other systems give `None`.

use std::fs;

/// The word after `name` in the process's status.
pub fn status_field(id: u32, name: &str) -> Option<String> {
    // A process's name is in the file too, and may hold any bytes.
    let text = String::from_utf8_lossy(&fs::read(format!("/proc/{id}/status")).ok()?).into_owned();
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next().map(str::to_owned)
}
