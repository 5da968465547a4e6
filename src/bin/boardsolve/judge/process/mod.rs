//! Runs a process and measures it, on each system.

mod capture;
pub mod execution;
mod procfs;
pub mod program;
pub mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod system;
