//! Runs a program on one input, and gives the verdict.

pub mod history;
mod machine;

use std::env;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use crate::cases::compare::{first_difference, have_same_lines};
use crate::failure::{Failure, unless_no_verdict};
use crate::judge::conditions::{Conditions, MemoryRule};
use crate::judge::languages::Language;
use crate::judge::process::execution::{Execution, Limits, execute};
use crate::judge::process::program::Program;
use crate::text::quote_path;
use crate::trials::trial::Trial;

/// A program is stopped when it has printed this much more than the right answer has.
pub const MAX_EXTRA_OUTPUT: usize = 1 << 20;

/// A generous timeout is this many times the limit.
const TIMEOUT_FACTOR: u32 = 3;

/// This is about twice what Java needs to overflow its largest stack.
const TIME_FOR_A_SLOW_CRASH: Duration = Duration::from_secs(12);

/// When a slow program is stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Timeout {
    AtTheLimit,
    /// Well after the limit, so that the report can give its time.
    Generous,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The values are right, but Baekjoon compared the lines too.
    WrongLines,
    /// A wrong answer that went past [`MAX_EXTRA_OUTPUT`].
    OutputLimit,
    RuntimeError(ExitStatus),
    TimeLimit,
    MemoryLimit,
    CompileError,
}

impl Verdict {
    pub fn is_over_a_limit(self) -> bool {
        self == Self::TimeLimit || self == Self::MemoryLimit
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer | Self::WrongLines | Self::OutputLimit => "WA",
            Self::RuntimeError(_) => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::CompileError => "CE",
        }
    }
}

/// A test that has no verdict is `None`.
pub fn passed(verdicts: &[Option<Verdict>]) -> usize {
    verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Accepted)).count()
}

pub struct Run {
    pub verdict: Verdict,
    pub execution: Execution,
    /// The right output. It is kept, because solving a large input again takes time.
    pub expected: String,
}

impl Run {
    /// The index of the first value that is wrong, missing or extra.
    pub fn first_wrong_value(&self) -> Option<usize> {
        first_difference(&self.expected, &self.execution.stdout.text)
    }
}

pub struct Runner {
    pub conditions: Conditions,
    pub program: Program,
    pub timeout: Timeout,
}

impl Runner {
    /// This is for a run that decides the verdict. A message calls its input `test`.
    pub fn run_test(&self, trial: &impl Trial, test: &str) -> Result<Run, Failure> {
        let run = self.run(trial)?;
        machine::check(self, &run, test)?;
        Ok(run)
    }

    pub fn run(&self, trial: &impl Trial) -> Result<Run, Failure> {
        let mut limits = self.limits(self.conditions.time);
        if self.timeout == Timeout::Generous {
            limits.timeout = limits.time.saturating_mul(TIMEOUT_FACTOR);
            if self.conditions.language.slow_crash.is_some() {
                limits.timeout = limits.timeout.max(TIME_FOR_A_SLOW_CRASH);
            }
        }
        self.run_under(limits, trial)
    }

    /// The reference search runs as a program too, so that the two times can be compared. A solution
    /// file cannot serve, because it may be the very program that is being judged.
    pub fn reference(&self) -> Option<Self> {
        let problem = self.conditions.problem.name();
        let words =
            vec![env::current_exe().ok()?.into(), problem.into(), "--method=reference".into()];
        let conditions = Conditions { memory_rule: MemoryRule::NotJudged, ..self.conditions };
        let program = Program { words, ..Program::default() };
        Some(Self { conditions, program, timeout: Timeout::Generous })
    }

    /// The limits of a test, with another time.
    pub fn limits(&self, time: Duration) -> Limits {
        let Conditions { memory, memory_rule, .. } = self.conditions;
        let memory = if memory_rule == MemoryRule::Resident { memory } else { u64::MAX };
        Limits::new(time, memory, MAX_EXTRA_OUTPUT)
    }

    /// This is for a run that only explains a verdict. It is `None` if the machine cut it short.
    pub fn try_run(&self, limits: Limits, trial: &impl Trial) -> Result<Option<Run>, Failure> {
        unless_no_verdict(self.run_under(limits, trial))
    }

    fn run_under(&self, mut limits: Limits, trial: &impl Trial) -> Result<Run, Failure> {
        let (input, expected) = (trial.to_string(), trial.answer());
        limits.output += expected.len();
        let cannot_start = |error| cannot_start(self.program.words[0].as_ref(), error);
        let execution = execute(&self.program, &input, limits, cannot_start)?;
        Ok(Run { verdict: self.verdict(&execution, &expected), execution, expected })
    }

    fn verdict(&self, execution: &Execution, expected: &str) -> Verdict {
        let heap_was_full = self.conditions.memory_rule != MemoryRule::NotJudged
            && !execution.succeeded()
            && self.conditions.language.says(|it| it.full_heap, &execution.stderr.text);
        // A program that we stopped has failed by the limit that it passed, whatever else it did.
        if execution.over_output_limit {
            return Verdict::OutputLimit;
        }
        if execution.over_memory_limit || heap_was_full {
            return Verdict::MemoryLimit;
        }
        let Some(status) = execution.status else { return Verdict::TimeLimit };
        let Language { slow_crash, .. } = self.conditions.language;
        let was_crashing = !status.success()
            && slow_crash.is_some_and(|message| execution.stderr.text.contains(message));
        if execution.time > self.conditions.time && !was_crashing {
            Verdict::TimeLimit
        } else if !status.success() {
            Verdict::RuntimeError(status)
        } else if first_difference(expected, &execution.stdout.text).is_some() {
            Verdict::WrongAnswer
        } else if !self.conditions.problem.is_from_atcoder()
            && !have_same_lines(expected, &execution.stdout.text)
        {
            Verdict::WrongLines
        } else {
            Verdict::Accepted
        }
    }
}

fn cannot_start(program: &Path, error: io::Error) -> Failure {
    let hint = match error.kind() {
        _ if program.is_file() && Language::of_source(program).is_some() => {
            "; a source file needs an interpreter or a compiler, so give it without the --"
        }
        ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
            "; put ./ before a program in this folder"
        }
        ErrorKind::NotFound if program.is_file() => {
            "; the interpreter after its #! is missing, or that line ends in CRLF and needs LF"
        }
        ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            "; do not put quotes around the whole command"
        }
        _ => "",
    };
    Failure::Usage(format!("cannot run {}: {error}{hint}", quote_path(program)))
}
