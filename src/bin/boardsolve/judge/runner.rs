//! Runs a program on one input, and gives the verdict.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;

use super::compile::language::Language;
use super::conditions::Conditions;
use super::process::execution::{Execution, Limits, execute};
use super::process::program::Program;
use super::process::supervisor::Supervisor;
use crate::cases::compare::first_difference;
use crate::failure::Failure;

/// A program is stopped when it has printed this much more than the right answer has.
pub const MAX_EXTRA_OUTPUT: usize = 1 << 20;

/// A late program may run on to this many times the limit, so that the report can tell how late.
const TIMEOUT_FACTOR: u32 = 3;

/// What a JVM and node say when their heap is full. They never get to pass the limit themselves.
const FULL_HEAP: [&str; 2] = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// A wrong answer that went past [`MAX_EXTRA_OUTPUT`].
    OutputLimit,
    RuntimeError(ExitStatus),
    TimeLimit,
    MemoryLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer | Self::OutputLimit => "WA",
            Self::RuntimeError(_) => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
        }
    }
}

pub struct Run {
    pub verdict: Verdict,
    pub execution: Execution,
}

pub struct Runner<'a> {
    pub supervisor: &'a Supervisor,
    pub conditions: &'a Conditions,
    pub program: Program,
}

impl Runner<'_> {
    pub fn run(&self, input: &str, expected: &str) -> Result<Run, Failure> {
        let run = self.run_once(input, expected)?;
        if run.verdict == Verdict::TimeLimit && run.execution.cpu_time <= self.conditions.time {
            // The time may have gone to other programs, or to a pause of this one.
            return self.run_once(input, expected);
        }
        Ok(run)
    }

    fn run_once(&self, input: &str, expected: &str) -> Result<Run, Failure> {
        let conditions = self.conditions;
        let limits = Limits {
            time: conditions.time.saturating_mul(TIMEOUT_FACTOR),
            memory: if conditions.memory_is_judged { conditions.memory } else { u64::MAX },
            output: expected.len() + MAX_EXTRA_OUTPUT,
        };
        let cannot_start = |error| cannot_start(self.program.words[0].as_ref(), error);
        let execution =
            execute(self.supervisor, &mut self.program.command(), input, limits, cannot_start)?;
        Ok(Run { verdict: self.verdict(&execution, expected), execution })
    }

    fn verdict(&self, execution: &Execution, expected: &str) -> Verdict {
        let heap_was_full = self.conditions.memory_is_judged
            && !execution.succeeded()
            && FULL_HEAP.iter().any(|message| execution.stderr.contains(message));
        // A program that we stopped has failed by the cap that it passed, whatever else it did.
        if execution.over_output_limit {
            return Verdict::OutputLimit;
        }
        if execution.over_memory_limit || heap_was_full {
            return Verdict::MemoryLimit;
        }
        let Some(status) = execution.status else { return Verdict::TimeLimit };
        if execution.time() > self.conditions.time {
            Verdict::TimeLimit
        } else if !status.success() {
            Verdict::RuntimeError(status)
        } else if first_difference(expected, &execution.stdout).is_some() {
            Verdict::WrongAnswer
        } else {
            Verdict::Accepted
        }
    }
}

fn cannot_start(program: &Path, error: io::Error) -> Failure {
    let hint = match error.kind() {
        ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
            "; put ./ before a program in this folder"
        }
        ErrorKind::NotFound if program.is_file() => {
            "; the interpreter after its #! is missing, or that line ends in CRLF and needs LF"
        }
        ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            "; do not put quotes around the whole command"
        }
        ErrorKind::PermissionDenied if Language::of(program).is_some() => {
            "; a source file needs an interpreter or a compiler, so give it without the --"
        }
        _ => "",
    };
    Failure::usage(format_args!("cannot run {program:?}: {error}{hint}"))
}
