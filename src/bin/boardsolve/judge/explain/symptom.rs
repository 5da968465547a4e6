//! How a program failed, in more detail than its verdict. Shrinking keeps this the same.

use std::process::ExitStatus;

use crate::cases::compare::contains_the_values;
use crate::judge::report::questions::MUCH_DEBUG_OUTPUT;
use crate::judge::run::{Run, Verdict};
use crate::trials::trial::Trial;

#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    WrongValues,
    /// The right values are there, among other text.
    ExtraText,
    Crash(ExitStatus),
    RightAnswerThenError(ExitStatus),
    /// It ran out of time or memory on an input that any right program finishes at once.
    Runaway,
    /// It may be right, and only need too much time or memory.
    OverALimit,
    /// The verdict says all that we know.
    Other(Verdict),
}

impl Symptom {
    pub fn of(input: &impl Trial, run: &Run) -> Self {
        let Run { verdict, execution, expected } = run;
        let output = &execution.stdout.text;
        match *verdict {
            Verdict::WrongAnswer if contains_the_values(expected, output) => Self::ExtraText,
            Verdict::WrongAnswer => Self::WrongValues,
            Verdict::RuntimeError(status) => match run.first_wrong_value() {
                None => Self::RightAnswerThenError(status),
                Some(_) => Self::Crash(status),
            },
            Verdict::TimeLimit if execution.stderr.bytes() >= MUCH_DEBUG_OUTPUT => Self::OverALimit,
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                if input.is_small() && !execution.succeeded() {
                    Self::Runaway
                } else {
                    Self::OverALimit
                }
            }
            other => Self::Other(other),
        }
    }
}
