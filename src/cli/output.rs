//! Standard output, messages and exit codes.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use boardsolve::InputError;
use serde::Serialize;

pub type Output = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Output {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Whether drawings on standard output get colour. See <https://no-color.org>.
pub fn wants_color() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Why a command ends early.
pub enum Failure {
    /// A message for standard error, and the exit code.
    Message(String, u8),
    /// Standard output did not take the result.
    Write(io::Error),
    /// The judge's verdict was not AC. This holds how writing its report went.
    Rejected(io::Result<()>),
    /// A usage error, or a request for help or the version.
    Arguments(clap::Error),
}

impl Failure {
    pub fn refusal(message: impl Display) -> Self {
        Self::Message(message.to_string(), 1)
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Message(message.to_string(), 2)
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

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Arguments(error)
    }
}

/// Flushes the result, or reports the failure.
pub fn finish(result: Result<(), Failure>, mut out: Output) -> ExitCode {
    let code = u8::from(matches!(result, Err(Failure::Rejected(_))));
    let written = match result {
        Ok(()) => out.flush(),
        Err(Failure::Write(error)) => Err(error),
        Err(Failure::Rejected(written)) => written,
        Err(Failure::Arguments(help)) if !help.use_stderr() => help.print(),
        Err(Failure::Arguments(error)) => {
            let _ = error.print();
            return ExitCode::from(2);
        }
        Err(Failure::Message(message, code)) => {
            say("error", message);
            return ExitCode::from(code);
        }
    };
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            say("error", format_args!("cannot write the output: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::from(code),
    }
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
pub fn say(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Writes a value as one line of JSON.
pub fn write_json(out: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes the JSON line of a knight's or a robot's route.
pub fn write_route(
    out: &mut Output,
    answer: Option<u64>,
    route: Option<&[(u64, u64)]>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        answer: i128,
        route: Option<&'a [(u64, u64)]>,
    }
    write_json(out, &Line { answer: answer.map_or(-1, i128::from), route })
}

/// Writes an answer as the judges want it: `-1` if there is none.
pub fn write_answer(out: &mut Vec<u8>, answer: Option<u64>) {
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(answer.map_or("-1", |answer| digits.format(answer)).as_bytes());
    out.push(b'\n');
}
