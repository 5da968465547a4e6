//! Runs a program that may never end, and may never stop printing.

#[path = "../../src/bin/boardsolve/judge/process/capture.rs"]
mod capture;
#[path = "../../src/bin/boardsolve/judge/process/tree.rs"]
mod tree;

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
pub use capture::Captured;
use tree::{HALF_THE_MACHINE, POLL_INTERVAL, Snapshot};

/// More bytes than this on standard error count as long debug output.
const MAX_ERRORS: usize = 1 << 13;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Option<Duration>,
    /// Each `eprintln!` makes system calls, so long debug output gets this much more time.
    pub time_for_debug_output: Duration,
    /// The most bytes on standard output.
    pub output: usize,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    Timeout,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Captured,
    pub stderr: Captured,
}

/// Pipes `input` into the program. Both output streams are read to their ends, because a closed
/// pipe would make a right program crash.
pub fn run(command: &mut Command, input: &[u8], limits: Limits) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = Capture::start(child.stdout.take().unwrap(), limits.output).unwrap();
    let stderr = Capture::start(child.stderr.take().unwrap(), MAX_ERRORS).unwrap();
    thread::scope(|scope| {
        // The program may rightly stop reading before the end.
        scope.spawn(move || stdin.write_all(input));
        let ending = wait(&mut child, limits, &stdout, &stderr);
        let mut run = Run { ending, stdout: stdout.finish(), stderr: stderr.finish() };
        // The program may have ended before we saw how much it had printed.
        if stdout.is_over_limit() {
            run.ending = Ending::TooMuchOutput;
        } else if an_allocation_failed(&run) {
            run.ending = Ending::OutOfMemory;
        }
        run
    })
}

/// Rust then aborts, as it does for other causes. Only its message tells them apart.
fn an_allocation_failed(run: &Run) -> bool {
    let has_crashed = matches!(run.ending, Ending::Exited(status) if !status.success());
    has_crashed && run.stderr.text.contains("memory allocation of ")
}

/// A search that never ends can fill the machine's memory before its timeout. One test runs on each
/// core, so they share what the machine can spare.
fn memory_limit() -> u64 {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    (*HALF_THE_MACHINE / cores).clamp(256 << 20, 1 << 30)
}

fn memory(child: &Child) -> u64 {
    Snapshot::take().family(&[child.id()]).iter().map(|member| member.memory()).sum()
}

fn wait(child: &mut Child, limits: Limits, stdout: &Capture, stderr: &Capture) -> Ending {
    let start = Instant::now();
    let mut last_poll = start;
    let ending = loop {
        if let Some(status) = child.try_wait().unwrap() {
            return Ending::Exited(status);
        }
        if stdout.is_over_limit() {
            break Ending::TooMuchOutput;
        }
        // A case without a timeout is beyond the judge's bounds, and may rightly need more memory.
        if limits.time.is_some() && last_poll.elapsed() > POLL_INTERVAL {
            if memory(child) > memory_limit() {
                break Ending::OutOfMemory;
            }
            last_poll = Instant::now();
        }
        let mut charged = start.elapsed();
        if stderr.is_over_limit() {
            charged = charged.saturating_sub(limits.time_for_debug_output);
        }
        if limits.time.is_some_and(|time| charged > time) {
            break Ending::Timeout;
        }
        thread::sleep(Duration::from_micros(300));
    };
    child.kill().unwrap();
    child.wait().unwrap();
    ending
}
