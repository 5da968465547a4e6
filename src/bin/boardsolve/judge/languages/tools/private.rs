//! Folders that only their owner can read, because they hold somebody's solution.

use std::env;
use std::fs::{self, Permissions};
use std::io;
use std::path::Path;

use tempfile::TempDir;

/// A new folder, which is deleted when this value is dropped.
pub fn temporary_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = owner_only() {
        builder.permissions(permissions);
    }
    // Tools such as node print a file's real path, and on macOS the temporary folder is behind a
    // link. On Windows, a canonical path has a form that many tools cannot read.
    let parent = if cfg!(windows) { env::temp_dir() } else { env::temp_dir().canonicalize()? };
    builder.prefix("boardsolve-").tempdir_in(parent)
}

pub fn close_to_others(folder: &Path) {
    if let Some(permissions) = owner_only() {
        // Some file systems have no permissions, and that must not stop the judge.
        let _ = fs::set_permissions(folder, permissions);
    }
}

#[cfg(unix)]
fn owner_only() -> Option<Permissions> {
    Some(std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// On Windows, a user's temporary folder and home folder are private already.
#[cfg(windows)]
fn owner_only() -> Option<Permissions> {
    None
}
