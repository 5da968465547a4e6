//! How a command ends.

use std::io;

use boardsolve::InputError;

/// Why a command does not end with success.
pub enum Failure {
    /// The cases or the program that it tested did not pass. The output says why.
    Rejected,
    /// An input is bad, or a file cannot be read or written.
    Input(String),
    /// The command line asks for something that cannot be done.
    Usage(String),
    /// This machine lacks a tool or a library that the judged program needs.
    NotInstalled(String),
    /// This machine or our own guess may be why a program failed. The text follows "because".
    NoVerdict(String),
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

/// This is for a run that only explains a verdict. If this machine cannot finish that run, it tells
/// nothing, and the verdict stays.
pub fn unless_no_verdict<T>(result: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Failure::NoVerdict(_)) => Ok(None),
        Err(failure) => Err(failure),
    }
}
