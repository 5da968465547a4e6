//! What Linux tells about processes in `/proc`. Other systems give `None`, or an empty list.

use std::fs;

/// The word after `name` at the start of a line.
pub fn field(file: &str, name: &str) -> Option<String> {
    // A process's name is in the file too, and may hold any bytes.
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next().map(str::to_owned)
}

fn bytes(file: &str, name: &str) -> Option<u64> {
    let kilobytes: u64 = field(file, name)?.parse().ok()?;
    Some(kilobytes * 1024)
}

pub fn machine_memory() -> Option<u64> {
    bytes("/proc/meminfo", "MemTotal:")
}

/// The most memory that a living process has held.
pub fn peak_memory(id: u32) -> Option<u64> {
    bytes(&format!("/proc/{id}/status"), "VmHWM:")
}

#[cfg(unix)]
pub struct Entry {
    pub id: i32,
    pub parent: i32,
    pub resident_pages: u64,
}

/// Every process of the system.
#[cfg(unix)]
pub fn processes() -> Vec<Entry> {
    let read = |folder: fs::DirEntry| {
        let id = folder.file_name().to_str()?.parse().ok()?;
        let stat =
            String::from_utf8_lossy(&fs::read(folder.path().join("stat")).ok()?).into_owned();
        // The line is `id (name) state parent ...`, and the name may hold anything.
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let parent = fields.get(1)?.parse().ok()?;
        let resident_pages = fields.get(21)?.parse().ok()?;
        Some(Entry { id, parent, resident_pages })
    };
    let Ok(folders) = fs::read_dir("/proc") else { return Vec::new() };
    folders.flatten().filter_map(read).collect()
}
