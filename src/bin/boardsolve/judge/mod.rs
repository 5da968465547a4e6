//! The offline judge: builds a user's program, runs it on a problem's trials under the original
//! judge's conditions, and shrinks the first failure.

mod compile;
mod conditions;
pub mod options;
mod process;
mod report;
mod runner;
mod session;

use crate::failure::{Failure, Outcome};
use crate::io::output::{Output, ignore_broken_pipe};
use crate::text::quote_path;
use crate::trials::trial::Trial;
use crate::trials::{own_cases, save};
use compile::language::Language;
use compile::submission::Submission;
use options::Options;
use runner::Verdict;
use session::{Judgement, Session};

pub fn judge<T: Trial>(options: &Options, out: &mut Output) -> Result<Outcome, Failure> {
    let mut trials = own_cases::read::<T>(&options.cases)?;
    trials.extend(T::all(options.seed));
    process::system::prepare()
        .map_err(|error| Failure::Usage(format!("cannot watch for Ctrl-C: {error}")))?;
    let session = Session { options, trials };
    let Judgement { verdict, mut report, counterexample } = match &options.source {
        Some(source) => judge_file(&session, &Submission::read(source)?)?,
        None => session.judge_command()?,
    };

    let mut saved = Ok(());
    if let (Some(folder), Some(input)) = (&options.save, counterexample) {
        saved = save::counterexample(folder, &input, verdict.code()).map(|path| {
            report.line(&format!("\nSaved as {}, with its answer beside it.", quote_path(&path)));
        });
    }
    // The report is printed even if the saving failed, and the exit code is right even if nobody
    // reads it.
    ignore_broken_pipe(out.write_drawing(&report::finish(report)))?;
    saved?;
    Ok(if verdict == Verdict::Accepted { Outcome::Success } else { Outcome::Rejected })
}

/// Both judges offered CPython and PyPy, so a Python file need only pass under one of them.
fn judge_file<T: Trial>(session: &Session<T>, file: &Submission) -> Result<Judgement<T>, Failure> {
    let first = session.judge_source(file, file.language);
    let other = match file.language {
        Language::Python if may_pass_elsewhere(&first) => Language::PyPy,
        Language::PyPy if may_pass_elsewhere(&first) => Language::Python,
        _ => return first,
    };
    let second = session.judge_source(file, other);
    let is_second_final = !may_pass_elsewhere(&second);
    match (first, second) {
        (Ok(first), Ok(mut second)) if second.verdict != Verdict::CompileError => {
            second.report.line(&format!("The other interpreter gave {}.", first.verdict.code()));
            Ok(second)
        }
        (Ok(mut first), Err(Failure::Usage(cause))) if first.verdict.is_over_a_limit() => {
            first.report.line(&format!("\n{} could not be tried: {cause}", other.name()));
            Ok(first)
        }
        (_, second) if is_second_final => second,
        (first, _) => first,
    }
}

/// Another interpreter may be faster or newer, or may have what this one lacks.
fn may_pass_elsewhere<T>(result: &Result<Judgement<T>, Failure>) -> bool {
    match result {
        Ok(it) => it.verdict.is_over_a_limit() || it.verdict == Verdict::CompileError,
        Err(failure) => matches!(failure, Failure::Usage(_)),
    }
}
