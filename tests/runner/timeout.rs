//! Runs a program that may never end, and may never stop printing.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub struct Run {
    /// This is `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

/// Pipes `input` into the program. An output stream is closed after `max_output` bytes.
pub fn run(
    command: &mut Command,
    input: &[u8],
    timeout: Option<Duration>,
    max_output: usize,
) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    #[cfg(target_os = "linux")]
    if timeout.is_some() {
        limit_memory(&child);
    }
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let stderr = child.stderr.take().unwrap();
    thread::scope(|scope| {
        // The program may rightly stop reading before the end.
        scope.spawn(move || stdin.write_all(input));
        let stdout = scope.spawn(|| read(stdout, max_output));
        let stderr = scope.spawn(|| read(stderr, max_output));
        let status = wait(&mut child, timeout);
        Run { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() }
    })
}

/// A search that never ends can fill the machine's memory before its timeout.
#[cfg(target_os = "linux")]
fn limit_memory(child: &Child) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let limit = Rlimit { current: Some(1 << 30), maximum: Some(1 << 30) };
    // This fails only if the limit is lower already.
    let _ = prlimit(Some(Pid::from_child(child)), Resource::Data, limit);
}

fn read(stream: impl Read, max_bytes: usize) -> String {
    let mut bytes = Vec::new();
    stream.take(max_bytes as u64).read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn wait(child: &mut Child, timeout: Option<Duration>) -> Option<ExitStatus> {
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            return Some(status);
        }
        if timeout.is_some_and(|timeout| start.elapsed() > timeout) {
            child.kill().unwrap();
            child.wait().unwrap();
            return None;
        }
        thread::sleep(Duration::from_millis(1));
    }
}
