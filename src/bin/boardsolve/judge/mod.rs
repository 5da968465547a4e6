//! The offline judge. It has four steps: it builds a user's program, runs it on a problem's trials
//! under the original judge's conditions, explains the first failure, and reports.

mod build;
mod choice;
mod conditions;
mod explain;
mod file;
mod languages;
pub mod options;
mod process;
mod report;
mod retry;
mod run;
mod session;

use crate::failure::Failure;
use crate::io::output::{Output, ignore_broken_pipe};
use crate::text::quote_path;
use crate::trials::trial::Trial;
use crate::trials::{own_cases, save};
use options::Options;
use run::Verdict;
use session::{Judgement, Session};

pub fn judge<T: Trial>(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let mut tests = own_cases::read::<T>(&options.cases)?;
    if !options.only_cases {
        tests.extend(T::all(options.seed));
    }
    process::prepare()
        .map_err(|error| Failure::Usage(format!("cannot prepare to stop a program: {error}")))?;
    let session = Session { options, tests };
    let file = options.source.as_deref().map(file::read).transpose()?;
    let Judgement { verdict, verdicts, mut report, mut failed } = match &file {
        Some((source, language)) => retry::judge_text(&session, source, language)?,
        None => session.judge_command()?,
    };
    if let Some(failed) = &mut failed {
        explain::explain(failed, &mut report)?;
    }
    if let Some((source, _)) = &file {
        file::check_encoding(source, verdict, &mut report)?;
    }

    let mut saved = Ok(());
    if let (Some(folder), Some(failed)) = (&options.save, failed) {
        saved = save::counterexample(folder, &failed.input, verdict.code()).map(|path| {
            let path = quote_path(&path);
            report.remarks.push(format!("Saved as {path}, with its answer beside it."));
        });
    }
    if options.keep_going {
        report.score = report::score::lines(verdict, &session.tests, &verdicts);
    }
    // The report is printed even if the saving failed, and the exit code is right even if nobody
    // reads it.
    ignore_broken_pipe(out.write_drawing(&report.render()))?;
    saved?;
    if verdict == Verdict::Accepted { Ok(()) } else { Err(Failure::Rejected) }
}
