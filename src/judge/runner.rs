//! Runs the user's program once, whatever it does.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::reaper::Reaper;
use crate::cli::output::Failure;

/// A program that prints more than this is stopped. A right answer has at most a few KiB.
pub const MAX_OUTPUT: usize = 1 << 20;

/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 1 << 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// A wrong answer that went past [`MAX_OUTPUT`].
    Flood,
    RuntimeError(ExitStatus),
    TimeLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer | Self::Flood => "WA",
            Self::RuntimeError(_) => "RE",
            Self::TimeLimit => "TLE",
        }
    }
}

pub struct Run {
    pub verdict: Verdict,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

pub struct Runner<'a> {
    command: &'a [OsString],
    limit: Duration,
    reaper: Reaper,
    bar: &'a ProgressBar,
}

impl<'a> Runner<'a> {
    pub fn new(
        command: &'a [OsString],
        limit: Duration,
        bar: &'a ProgressBar,
    ) -> Result<Self, Failure> {
        let reaper = Reaper::new()
            .map_err(|error| Failure::usage(format_args!("cannot watch for Ctrl-C: {error}")))?;
        Ok(Self { command, limit, reaper, bar })
    }

    pub fn run(&self, input: String, expected: &str) -> Result<Run, Failure> {
        let run = self.try_run(input, expected);
        self.reaper.exit_if_interrupted(|| self.bar.finish_and_clear());
        run.map_err(|error| {
            let program = Path::new(&self.command[0]);
            let hint = match error.kind() {
                ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
                    "; put ./ before a program in this folder"
                }
                ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
                    "; do not put quotes around the whole command"
                }
                ErrorKind::PermissionDenied => "; a source file needs an interpreter or a compiler",
                _ => "",
            };
            Failure::usage(format_args!("cannot run {program:?}: {error}{hint}"))
        })
    }

    fn try_run(&self, input: String, expected: &str) -> io::Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut program = self.reaper.spawn(&mut command)?;
        let start = Instant::now();

        // Each stream has a thread, so a program that ignores one cannot block us.
        let stdin = program.child.stdin.take();
        thread::Builder::new()
            .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))?;
        let stdout = Capture::start(program.child.stdout.take(), MAX_OUTPUT)?;
        let stderr = Capture::start(program.child.stderr.take(), ERROR_TAIL)?;

        let (status, time) = loop {
            let (status, time) = (program.child.try_wait()?, start.elapsed());
            if status.is_some()
                || time > self.limit
                || stdout.overflowed()
                || self.reaper.interrupted()
            {
                break (status, time);
            }
            thread::sleep(Duration::from_micros(500));
        };
        drop(program);

        let ((stdout, flooded), (stderr, _)) = (stdout.finish(), stderr.finish());
        let verdict = match status {
            _ if flooded => Verdict::Flood,
            None => Verdict::TimeLimit,
            Some(status) if !status.success() => Verdict::RuntimeError(status),
            Some(_) if first_difference(expected, &stdout).is_some() => Verdict::WrongAnswer,
            Some(_) => Verdict::Accepted,
        };
        Ok(Run { verdict, time, stdout, stderr })
    }
}

/// The index of the first token that is wrong, missing or extra.
pub fn first_difference(expected: &str, actual: &str) -> Option<usize> {
    let (expected, actual) = (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    let common = expected.clone().zip(actual.clone()).take_while(|(a, b)| a == b).count();
    (common < expected.count().max(actual.count())).then_some(common)
}

/// The end of a stream, collected by a thread.
struct Capture {
    shared: Arc<(Mutex<Vec<u8>>, AtomicBool)>,
    ended: mpsc::Receiver<()>,
}

impl Capture {
    fn start(mut stream: Option<impl Read + Send + 'static>, keep: usize) -> io::Result<Self> {
        let (sender, ended) = mpsc::channel();
        let capture = Self { shared: Arc::default(), ended };
        let shared = Arc::clone(&capture.shared);
        thread::Builder::new().spawn(move || {
            let (mut buffer, (bytes, overflowed)) = ([0; 1 << 14], &*shared);
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut buffer))
                && let Ok(mut bytes) = bytes.lock()
            {
                bytes.extend(&buffer[..count]);
                let excess = bytes.len().saturating_sub(keep);
                overflowed.fetch_or(excess > 0, Ordering::Relaxed);
                bytes.drain(..excess);
            }
            sender.send(())
        })?;
        Ok(capture)
    }

    fn overflowed(&self) -> bool {
        self.shared.1.load(Ordering::Relaxed)
    }

    /// The text, and whether some was dropped. The wait is limited, in case a process that could
    /// not be stopped still holds the stream open.
    fn finish(self) -> (String, bool) {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        let text = self.shared.0.lock().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        (text.unwrap_or_default(), self.overflowed())
    }
}
