//! Runs a process and measures it, on each system.

mod capture;
pub mod execution;
mod procfs;
pub mod program;
#[cfg_attr(unix, path = "supervisor_unix.rs")]
#[cfg_attr(not(unix), path = "supervisor_other.rs")]
pub mod supervisor;
