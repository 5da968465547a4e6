//! What the user asks of the judge.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub struct Options {
    pub source: Option<PathBuf>,
    /// The program to run if there is no source file.
    pub command: Vec<OsString>,
    pub time_limit: Option<Duration>,
    /// In MB.
    pub memory_limit: Option<u64>,
    pub cases: Vec<PathBuf>,
    pub seed: u64,
    pub save: Option<PathBuf>,
}
