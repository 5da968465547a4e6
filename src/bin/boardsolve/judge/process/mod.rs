//! Runs a process and measures it, on each system.

pub mod capture;
mod children;
mod clock;
pub mod environment;
pub mod execution;
mod procfs;
pub mod program;
pub mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod system;
mod tree;

/// This must be called before the first program is started.
pub fn prepare() -> std::io::Result<()> {
    children::note_the_inherited();
    system::prepare()
}
