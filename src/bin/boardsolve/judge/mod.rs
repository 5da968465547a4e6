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
        .map_err(|error| Failure::usage(format_args!("cannot watch for Ctrl-C: {error}")))?;
    let session = Session { options, trials };
    let Judgement { verdict, mut report, counterexample } = match &options.source {
        Some(source) => judge_source(&session, &Submission::read(source)?)?,
        None => session.judge_command()?,
    };

    let mut outcome =
        Ok(if verdict == Verdict::Accepted { Outcome::Success } else { Outcome::Rejected });
    if let (Some(folder), Some(input)) = (&options.save, counterexample) {
        // The report is printed even if the saving fails.
        match save::counterexample(folder, &input, verdict.code()) {
            Ok(path) => report
                .line(&format!("\nSaved as {}, with its answer beside it.", quote_path(&path))),
            Err(failure) => outcome = Err(failure),
        }
    }
    // The exit code tells the verdict even if nobody reads the report.
    ignore_broken_pipe(out.write_drawing(&report::finish(report)))?;
    outcome
}

/// Both judges offered CPython and PyPy, so a Python file need only pass under one of them.
fn judge_source<T: Trial>(
    session: &Session<T>,
    file: &Submission,
) -> Result<Judgement<T>, Failure> {
    let first = session.judge_source(file, file.language);
    let (other, name) = match file.language {
        Language::Python => (Language::PyPy, "PyPy"),
        Language::PyPy => (Language::Python, "CPython"),
        _ => return first,
    };
    let depends_on_interpreter = |judgement: &Judgement<T>| {
        matches!(
            judgement.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::CompileError
        )
    };
    match first {
        Ok(mut first) if depends_on_interpreter(&first) => {
            match session.judge_source(file, other) {
                Ok(mut second) if second.verdict != Verdict::CompileError => {
                    second
                        .report
                        .line(&format!("The other interpreter gave {}.", first.verdict.code()));
                    Ok(second)
                }
                Err(Failure::Usage(cause)) if first.verdict != Verdict::CompileError => {
                    first.report.line(&format!("\n{name} could not be tried: {cause}"));
                    Ok(first)
                }
                Ok(_) | Err(Failure::Usage(_)) => Ok(first),
                Err(signal) => Err(signal),
            }
        }
        // This machine lacks the first interpreter, or a library for it.
        Err(Failure::Usage(cause)) => match session.judge_source(file, other) {
            Ok(second) if !depends_on_interpreter(&second) => Ok(second),
            Ok(_) | Err(Failure::Usage(_)) => Err(Failure::Usage(cause)),
            Err(signal) => Err(signal),
        },
        first => first,
    }
}
