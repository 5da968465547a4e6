//! The offline judge: builds a user's program, runs it on a problem's trials under the original
//! judge's conditions, and shrinks the first failure.

mod choice;
mod compile;
mod conditions;
mod file;
mod languages;
mod machine;
pub mod options;
mod process;
mod report;
mod retry;
mod runner;
mod session;

use crate::failure::Failure;
use crate::io::output::{Output, ignore_broken_pipe};
use crate::text::quote_path;
use crate::trials::trial::Trial;
use crate::trials::{own_cases, save};
use options::Options;
use runner::Verdict;
use session::{Judgement, Session};

pub fn judge<T: Trial>(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let mut tests = own_cases::read::<T>(&options.cases)?;
    if !options.only_cases {
        tests.extend(T::all(options.seed));
    }
    process::prepare()
        .map_err(|error| Failure::Usage(format!("cannot prepare to stop a program: {error}")))?;
    let session = Session { options, tests };
    let Judgement { verdict, verdicts, mut report, counterexample } = match &options.source {
        Some(source) => file::judge_file(&session, source)?,
        None => session.judge_command()?,
    };

    let mut saved = Ok(());
    if let (Some(folder), Some(input)) = (&options.save, counterexample) {
        saved = save::counterexample(folder, &input, verdict.code()).map(|path| {
            report.line(&format!("\nSaved as {}, with its answer beside it.", quote_path(&path)));
        });
    }
    let mut text = report.finish();
    if options.keep_going {
        text = format!("{}\n{text}", report::score(verdict, &session.tests, &verdicts));
    }
    // The report is printed even if the saving failed, and the exit code is right even if nobody
    // reads it.
    ignore_broken_pipe(out.write_drawing(&report::finish(text)))?;
    saved?;
    if verdict == Verdict::Accepted { Ok(()) } else { Err(Failure::Rejected) }
}
