//! The offline judge: builds a user's program, runs it on a problem's trials under the original
//! judge's conditions, and shrinks the first failure.

mod compile;
mod conditions;
mod process;
mod report;
mod runner;
mod session;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::failure::{Failure, Outcome};
use crate::io::output::{Output, ignore_broken_pipe, warn};
use crate::io::progress;
use crate::limits::MB;
use crate::trials::trial::Trial;
use crate::trials::{own_cases, save};
use compile::language::Allowance;
use compile::submission::{Build, Submission};
use conditions::Conditions;
use process::program::Program;
use process::supervisor::Supervisor;
use report::Report;
use runner::Runner;
use session::Session;

pub struct Options {
    pub source: Option<PathBuf>,
    /// The program to run if there is no source file.
    pub command: Vec<OsString>,
    pub time_limit: Option<Duration>,
    /// In MB.
    pub memory_limit: Option<u64>,
    pub cases: Vec<PathBuf>,
    pub seed: u64,
    pub save: Option<PathBuf>,
}

/// The stack limit applies to boardsolve itself too, so it must not go below the usual size.
const MIN_STACK: u64 = 8 * MB;

pub fn judge<T: Trial>(options: &Options, out: &mut Output) -> Result<Outcome, Failure> {
    let mut trials = own_cases::read::<T>(&options.cases)?;
    trials.extend(T::all(options.seed));
    let supervisor = Supervisor::new()
        .map_err(|error| Failure::usage(format_args!("cannot watch for Ctrl-C: {error}")))?;
    let submission = options.source.as_deref().map(Submission::new).transpose()?;
    let conditions = conditions::<T>(options, submission.as_ref());
    let stack = supervisor.allow_stack(conditions.memory.max(MIN_STACK));
    if stack < conditions.memory {
        let sizes = format!("{} MB, not the judge's {} MB", stack / MB, conditions.memory / MB);
        warn(format!("this system limits the stack to {sizes}, so deep recursion may crash"));
    }

    let bar = progress::bar(trials.len() as u64, "[{bar:30}] {pos}/{len} {wide_msg}");
    let program = match &submission {
        None => Program { words: options.command.clone(), folder: None },
        Some(submission) => {
            bar.set_message("compiling");
            match submission.build(&supervisor, conditions.memory, stack)? {
                Build::Done(program) => program,
                Build::Failed(message) => {
                    drop(bar);
                    print(out, Report::compile_error(submission.language.name, &message))?;
                    return Ok(Outcome::Rejected);
                }
            }
        }
    };

    let runner = Runner { supervisor: &supervisor, conditions: &conditions, program };
    let (mut report, counterexample) = Session { runner, bar }.try_all(trials)?;
    let Some(counterexample) = counterexample else {
        print(out, report)?;
        return Ok(Outcome::Success);
    };
    // The report is printed even if the saving fails.
    let mut outcome = Ok(Outcome::Rejected);
    if let Some(folder) = &options.save {
        match save::counterexample(folder, &counterexample.input, counterexample.run.verdict.code())
        {
            Ok(path) => report.0.line(&format!("\nSaved as {path:?}, with its answer beside it.")),
            Err(failure) => outcome = Err(failure),
        }
    }
    print(out, report)?;
    outcome
}

fn conditions<T: Trial>(options: &Options, submission: Option<&Submission>) -> Conditions {
    let allowance = match submission {
        Some(submission) => submission.language.allowance,
        None => Allowance::of_interpreter(Path::new(&options.command[0])),
    };
    let Options { time_limit, memory_limit, .. } = *options;
    let mut conditions = Conditions::new(T::PROBLEM, allowance, time_limit, memory_limit);
    // Without our flags these take memory by the size of the machine, whatever the program needs.
    if submission.is_none() && matches!(allowance, Allowance::Java | Allowance::Node) {
        conditions.memory_is_judged = memory_limit.is_some();
    }
    conditions
}

/// The exit code tells the verdict even if nobody reads the report.
fn print(out: &mut Output, report: Report) -> Result<(), Failure> {
    ignore_broken_pipe(out.write_drawing(&report.finish()))
}
