//! Runs one command until it ends or passes a limit, and measures it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Captured};
use super::peak::Peak;
use super::program::Program;
use super::system::Process;
use super::tree::{HALF_THE_MACHINE, POLL_INTERVAL};
use super::{children, signals};
use crate::failure::Failure;

/// How much of the beginning of standard error is kept.
const MAX_ERRORS: usize = 1 << 14;

/// The command is stopped when it goes past one of these. Memory and output are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: usize,
}

pub struct Execution {
    /// This is `None` if the command had to be stopped.
    pub status: Option<ExitStatus>,
    /// The wall-clock time or the CPU time, whichever is larger.
    pub time: Duration,
    pub cpu_time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    pub over_memory_limit: bool,
    pub over_output_limit: bool,
    pub stdout: Captured,
    pub stderr: Captured,
}

impl Execution {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// `cannot_run` explains an error of the system, such as a program that is missing.
pub fn execute(
    program: &Program,
    input: &str,
    limits: Limits,
    cannot_run: impl Fn(io::Error) -> Failure,
) -> Result<Execution, Failure> {
    let mut command = program.command();
    loop {
        let input = as_file(input).map_err(no_temporary_file)?;
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let execution = watch(&mut command, limits);
        if !signals::is_pending() {
            return execution.map_err(cannot_run);
        }
        // If this returns, the signal was Ctrl-Z, and the pause must not count against the program.
        signals::handle()?;
    }
}

/// The judges give a regular file, and programs that ask for its size or map it depend on that.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn watch(command: &mut Command, limits: Limits) -> io::Result<Execution> {
    let memory_limit = limits.memory.min(*HALF_THE_MACHINE);
    let mut process = Process::spawn(command)?;
    let start = Instant::now();
    let mut peak = Peak::of(process.child.id());
    let no_pipe = || io::Error::other("a stream is not piped");
    let stdout = Capture::start(process.child.stdout.take().ok_or_else(no_pipe)?, limits.output)?;
    let stderr = Capture::start(process.child.stderr.take().ok_or_else(no_pipe)?, MAX_ERRORS)?;

    let mut memory = 0;
    let mut last_poll = start;
    let ended = loop {
        if process.has_ended()? {
            break true;
        }
        peak.sample();
        if last_poll.elapsed() > POLL_INTERVAL {
            memory = memory.max(children::memory());
            last_poll = Instant::now();
        }
        let over_a_limit =
            start.elapsed() > limits.time || memory > memory_limit || stdout.is_over_limit();
        if over_a_limit || signals::is_pending() {
            break false;
        }
        thread::sleep(Duration::from_micros(500));
    };
    let wall_time = start.elapsed();
    let usage = process.stop()?;
    let memory = memory.max(peak.finish(usage.rusage.maxrss));
    let cpu_time = usage.rusage.utime + usage.rusage.stime;
    Ok(Execution {
        status: if ended { Some(usage.status) } else { None },
        time: wall_time.max(cpu_time),
        cpu_time,
        memory,
        over_memory_limit: memory > memory_limit,
        stdout: stdout.finish(),
        stderr: stderr.finish(),
        over_output_limit: stdout.is_over_limit(),
    })
}

pub fn no_temporary_file(error: io::Error) -> Failure {
    Failure::Usage(format!("cannot write a temporary file: {error}"))
}
