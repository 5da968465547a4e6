//! How a command ends.

use std::io;

use boardsolve::InputError;

/// How a command ends when it has done its job.
#[derive(Clone, Copy)]
pub enum Outcome {
    Success,
    /// The cases or the program that it tested did not pass.
    Rejected,
}

/// Why a command could not do its job.
pub enum Failure {
    /// An input is bad, or a file cannot be read or written.
    Input(String),
    /// The command line asks for something that cannot be done.
    Usage(String),
    /// This machine lacks a compiler, an interpreter or a library that a program needs.
    Unavailable(String),
    /// Standard output could not be written.
    Write(io::Error),
    /// A signal asked the judge to end. It takes effect after the cleanup.
    Signal(i32),
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error.to_string())
    }
}
