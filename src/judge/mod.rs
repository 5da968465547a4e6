//! The offline judge: builds a user's program, runs it on a problem's trials under the original
//! judge's conditions, and shrinks the first failure.

mod build;
mod capture;
mod conditions;
mod execution;
mod java;
mod knight;
mod language;
mod own_cases;
mod procfs;
mod proconio;
mod queens;
mod report;
mod robot;
mod runner;
mod save;
mod session;
mod shrink;
#[cfg_attr(unix, path = "supervisor_unix.rs")]
#[cfg_attr(not(unix), path = "supervisor_other.rs")]
mod supervisor;
#[cfg(test)]
mod tests;
mod trial;

use std::path::Path;

use crate::cli::judge::Arguments;
use crate::cli::output::{Failure, Outcome, Output, say, unless_closed, write_drawing};
use crate::cli::progress;
use build::{Build, Submission};
use conditions::{Allowance, Conditions, MB};
pub use knight::{KnightInput, cases_in_a_file};
use report::Report;
use runner::{Program, Runner};
use session::Session;
use supervisor::Supervisor;
use trial::Trial;

/// The stack limit is ours too, so it must not go below what is usual.
const MIN_STACK: u64 = 8 * MB;

pub fn judge<T: Trial>(arguments: &Arguments, out: &mut Output) -> Result<Outcome, Failure> {
    let mut trials = own_cases::read::<T>(&arguments.cases)?;
    trials.extend(T::all(arguments.seed));
    let supervisor = Supervisor::new()
        .map_err(|error| Failure::usage(format_args!("cannot watch for Ctrl-C: {error}")))?;
    let submission = arguments.source.as_deref().map(Submission::new).transpose()?;
    let conditions = conditions(arguments, submission.as_ref());
    let stack = supervisor.allow_stack(conditions.memory.max(MIN_STACK));
    if stack < conditions.memory {
        let sizes = format!("{} MB, not the judge's {} MB", stack / MB, conditions.memory / MB);
        say(
            "warning",
            format!("this system limits the stack to {sizes}, so deep recursion may crash"),
        );
    }

    let bar = progress::bar(trials.len() as u64, "[{bar:30}] {pos}/{len} {wide_msg}");
    let program = match &submission {
        None => Program { words: arguments.command.clone(), folder: None },
        Some(submission) => {
            bar.set_message("compiling");
            match submission.build(&supervisor, &conditions, stack)? {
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
    if let Some(folder) = &arguments.save {
        match save::pair(folder, &counterexample) {
            Ok(path) => report.line(&format!("\nSaved as {path:?}, with its answer beside it.")),
            Err(error) => {
                outcome = Err(Failure::refusal(format!("cannot save to {folder:?}: {error}")))
            }
        }
    }
    print(out, report)?;
    outcome
}

fn conditions(arguments: &Arguments, submission: Option<&Submission>) -> Conditions {
    let allowance = match submission {
        Some(submission) => submission.language.allowance,
        None => Allowance::of_interpreter(Path::new(&arguments.command[0])),
    };
    let Arguments { problem, time_limit, memory_limit, .. } = *arguments;
    let mut conditions = Conditions::new(problem, allowance, time_limit, memory_limit);
    // Without our flags these take memory by the size of the machine, whatever the program needs.
    if submission.is_none() && matches!(allowance, Allowance::Java | Allowance::Node) {
        conditions.memory_is_judged = memory_limit.is_some();
    }
    conditions
}

/// The exit code tells the verdict even if nobody reads the report.
fn print(out: &mut Output, report: Report) -> Result<(), Failure> {
    Ok(unless_closed(write_drawing(out, &report.finish()))?)
}
