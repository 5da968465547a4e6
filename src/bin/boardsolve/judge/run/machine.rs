//! A crash gets no verdict if this machine may be its cause.

use super::{Run, Runner, Verdict};
use crate::failure::Failure;
use crate::judge::languages::tools::{dev_stdin, libraries};
use crate::judge::process::system::{describe, may_be_a_stack_overflow};
use crate::limits::MB;

/// A crash on the input named `test` is an error if we may lack something that the judge had.
pub fn check(runner: &Runner, run: &Run, test: &str) -> Result<(), Failure> {
    let Runner { conditions, program, .. } = runner;
    let Verdict::RuntimeError(status) = run.verdict else { return Ok(()) };
    let execution = &run.execution;
    for errors in [&execution.stderr.text, &program.build_errors.text] {
        libraries::check(conditions.language, conditions.problem, errors)?;
    }
    dev_stdin::check(conditions.problem, &execution.stderr.text)?;

    let Some(stack) = program.stack.filter(|&stack| stack < conditions.memory) else {
        return Ok(());
    };
    // An interpreter alone can hold more than a small stack, so the kind of crash must fit too.
    let could_be_the_stack = may_be_a_stack_overflow(status)
        || conditions.language.says(|it| it.full_stack, &execution.stderr.text);
    if !could_be_the_stack || execution.memory < stack {
        return Ok(());
    }
    let advice = if cfg!(target_os = "linux") {
        "Raise the hard limit that `ulimit -Hs` shows, or judge it on another machine"
    } else {
        "Judge it on Linux"
    };
    Err(Failure::NoVerdict(format!(
        "the program may have filled this system's stack of {} MB, and the \
         judge's stack has {} MB\nOn {test}, it used {} MB and ended with {}.\n{advice}. If the \
         recursion never ends, it would fail there too.",
        stack / MB,
        conditions.memory / MB,
        execution.memory.div_ceil(MB),
        describe(status),
    )))
}
