//! Runs one command until it ends or passes a limit, and measures it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Captured};
use super::clock::Clock;
use super::program::Program;
use super::system::Process;
use super::tree::{HALF_THE_MACHINE, POLL_INTERVAL};
use super::{children, procfs, signals};
use crate::failure::Failure;
use crate::limits::MB;
use crate::text::seconds;

/// How much of the beginning of standard error is kept.
const MAX_ERRORS: usize = 1 << 14;

/// A busy machine may take this many times the time limit, and at least this long, before we give up.
const WALL_TIME_FACTOR: u32 = 30;
const MIN_WALL_TIME: Duration = Duration::from_secs(3);

/// Memory and output are in bytes, and the command is stopped when it goes past either.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The limit for its own time, as [`Clock`] counts it.
    pub time: Duration,
    /// When it is stopped, by the same clock. This may be later than the limit.
    pub timeout: Duration,
    /// When it is stopped, however little of the machine it has had.
    pub wall_time: Duration,
    pub memory: u64,
    pub output: usize,
}

impl Limits {
    pub fn new(time: Duration, memory: u64, output: usize) -> Self {
        let wall_time = time.saturating_mul(WALL_TIME_FACTOR).max(MIN_WALL_TIME);
        Self { time, timeout: time, wall_time, memory, output }
    }
}

pub struct Execution {
    /// This is `None` if the command had to be stopped.
    pub status: Option<ExitStatus>,
    /// Its own time, as [`Clock`] counts it.
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    pub over_memory_limit: bool,
    pub over_output_limit: bool,
    /// Whether its position in standard input has moved from the start.
    pub has_read_its_input: bool,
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
        let execution = watch(&mut command, input, limits);
        if !signals::is_pending() {
            let execution = execution.map_err(cannot_run)?;
            check_the_machine(&execution, limits)?;
            return Ok(execution);
        }
        // If this returns, the signal was Ctrl-Z, and the pause must not count against the program.
        signals::handle()?;
    }
}

/// It is an error if the command had to be stopped while it was within all its own limits.
fn check_the_machine(execution: &Execution, limits: Limits) -> Result<(), Failure> {
    let Execution { status, time, memory, over_memory_limit, over_output_limit, .. } = *execution;
    if status.is_some() || time > limits.time || over_memory_limit || over_output_limit {
        return Ok(());
    }
    if memory > *HALF_THE_MACHINE {
        return Err(Failure::NoVerdict(format!(
            "this machine has too little memory; judge it on a larger one\n\
             A run was stopped above {} MB, which is half of the memory of this machine or \
             container. That was within its limit.",
            *HALF_THE_MACHINE / MB
        )));
    }
    Err(Failure::NoVerdict(format!(
        "this machine is too busy; close other programs, and judge it again\n\
         After {}, a run had got only {} of its time limit of {}.",
        seconds(limits.wall_time),
        seconds(time),
        seconds(limits.time)
    )))
}

/// The judges give a regular file, and programs that ask for its size or map it depend on that.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn watch(command: &mut Command, mut input: File, limits: Limits) -> io::Result<Execution> {
    // A clone shares its position with the original, which thus shows what the program has read.
    command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let memory_limit = limits.memory.min(*HALF_THE_MACHINE);
    let mut process = Process::spawn(command)?;
    let start = Instant::now();
    // A peak may lie between two polls, so the program's own is read much more often.
    let mut peak = procfs::peak_size(process.child.id());
    let no_pipe = || io::Error::other("a stream is not piped");
    let stdout = Capture::start(process.child.stdout.take().ok_or_else(no_pipe)?, limits.output)?;
    let stderr = Capture::start(process.child.stderr.take().ok_or_else(no_pipe)?, MAX_ERRORS)?;

    let mut clock = Clock::default();
    let mut memory = 0;
    let mut last_poll = start;
    let ended = loop {
        if process.has_ended()? {
            break true;
        }
        peak = peak.max(procfs::peak_size(process.child.id()));
        if last_poll.elapsed() > POLL_INTERVAL {
            let sample = children::sample();
            last_poll = Instant::now();
            clock.record(last_poll - start, &sample);
            memory = memory.max(sample.memory);
        }
        let over_a_limit = clock.time() > limits.timeout
            || last_poll - start > limits.wall_time
            || memory > memory_limit
            || stdout.is_over_limit();
        if over_a_limit || signals::is_pending() {
            break false;
        }
        thread::sleep(Duration::from_micros(500));
    };
    let wall_time = start.elapsed();
    let usage = process.stop()?;
    // On Linux the system's figure starts at our own peak, so it counts only if it is above that.
    if usage.rusage.maxrss > procfs::peak_size(std::process::id()) {
        peak = peak.max(usage.rusage.maxrss);
    }
    let memory = memory.max(peak);
    Ok(Execution {
        status: if ended { Some(usage.status) } else { None },
        time: clock.finish(wall_time, usage.rusage.utime + usage.rusage.stime),
        memory,
        over_memory_limit: memory > limits.memory,
        has_read_its_input: input.stream_position()? > 0,
        stdout: stdout.finish(),
        stderr: stderr.finish(),
        over_output_limit: stdout.is_over_limit(),
    })
}

pub fn no_temporary_file(error: io::Error) -> Failure {
    Failure::Usage(format!("cannot write a temporary file: {error}"))
}
