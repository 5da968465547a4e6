//! Standard output, messages and exit codes.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use crate::failure::Failure;

/// Standard output. Any error in writing it becomes a [`Failure::Write`].
pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(1 << 16, io::stdout().lock()))
    }

    /// This is what `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<(), Failure> {
        self.0.write_fmt(text).map_err(Failure::Write)
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.0.write_all(bytes).map_err(Failure::Write)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.0.flush().map_err(Failure::Write)
    }

    /// Writes coloured text. The colour is removed unless a terminal or the user asks for it.
    pub fn write_drawing(&mut self, drawing: &str) -> Result<(), Failure> {
        if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
            // anstream would strip the colour too, but would write each line on its own.
            return write!(self, "{}", anstream::adapter::strip_str(drawing));
        }
        self.flush()?;
        anstream::stdout().write_all(drawing.as_bytes()).map_err(Failure::Write)
    }

    /// Writes a value as one line of JSON.
    pub fn write_json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut self.0, value).map_err(|error| Failure::Write(error.into()))?;
        writeln!(self)
    }

    /// Flushes the result, reports any failure, and chooses the exit code.
    pub fn finish(mut self, result: Result<(), Failure>) -> ExitCode {
        let result = match (result, ignore_broken_pipe(self.flush())) {
            (Ok(()) | Err(Failure::Rejected), Err(unwritten)) => Err(unwritten),
            (result, _) => result,
        };
        let (message, code) = match ignore_broken_pipe(result) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Rejected) => return ExitCode::FAILURE,
            Err(Failure::Input(message)) => (message, 1),
            Err(Failure::Usage(message) | Failure::NotInstalled(message)) => (message, 2),
            Err(Failure::NoVerdict(cause)) => (format!("no verdict, because {cause}"), 2),
            Err(Failure::Write(error)) => (format!("cannot write the output: {error}"), 1),
            Err(Failure::Signal(signal)) => {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                return ExitCode::from(128 + signal as u8);
            }
        };
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(code)
    }
}

/// A closed pipe is no error, because a reader such as `head` closes it when it has seen enough.
pub fn ignore_broken_pipe(written: Result<(), Failure>) -> Result<(), Failure> {
    match written {
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}
