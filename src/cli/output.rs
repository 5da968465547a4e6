//! Standard output, messages and exit codes.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use boardsolve::InputError;
use serde::Serialize;

use crate::show::{Point, or_minus_one};

pub type Output = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// How a command ends when it has done its job.
#[derive(Clone, Copy)]
pub enum Outcome {
    Success,
    /// What the command was given to test did not pass.
    Rejected,
}

/// Why a command could not do its job.
pub enum Failure {
    /// The input is bad or cannot be read.
    Refusal(String),
    /// The command line asks for something that cannot be done.
    Usage(String),
    /// Standard output did not take the result.
    Write(io::Error),
    /// A signal asked the judge to end. It is obeyed once everything has been tidied up.
    #[cfg(unix)]
    Signal(i32),
}

impl Failure {
    pub fn refusal(message: impl Display) -> Self {
        Self::Refusal(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::refusal(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

/// Flushes the result, reports any failure, and chooses the exit code.
pub fn finish(result: Result<Outcome, Failure>, mut out: Output) -> ExitCode {
    let flushed = unless_closed(out.flush()).map_err(Failure::Write);
    let failure = match (result, flushed) {
        (Ok(Outcome::Success), Ok(())) => return ExitCode::SUCCESS,
        (Ok(Outcome::Rejected), Ok(())) => return ExitCode::FAILURE,
        (Err(failure), _) | (_, Err(failure)) => failure,
    };
    let (message, code) = match failure {
        Failure::Refusal(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
        Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Write(error) => (format!("cannot write the output: {error}"), 1),
        #[cfg(unix)]
        Failure::Signal(signal) => {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            return ExitCode::from(128 + signal as u8);
        }
    };
    say("error", message);
    ExitCode::from(code)
}

/// Forgives a closed pipe, because a reader such as `head` closes it once it has seen enough.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
pub fn say(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Writes coloured text, in colour only where that is wanted and in the way that works there.
pub fn write_drawing(out: &mut Output, drawing: &str) -> io::Result<()> {
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        // anstream would strip the colour too, but would write each line on its own.
        return write!(out, "{}", anstream::adapter::strip_str(drawing));
    }
    out.flush()?;
    anstream::stdout().write_all(drawing.as_bytes())
}

/// Writes a value as one line of JSON.
pub fn write_json(out: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes the JSON line of a knight's or a robot's route.
pub fn write_route(
    out: &mut Output,
    answer: Option<impl Into<u64>>,
    route: Option<Vec<Point>>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct AnswerWithRoute {
        answer: i64,
        route: Option<Vec<Point>>,
    }
    write_json(out, &AnswerWithRoute { answer: or_minus_one(answer), route })
}
