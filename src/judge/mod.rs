//! The offline judge: runs a user's program on a problem's trials, and shrinks the first failure.

mod knight;
mod queens;
#[cfg_attr(unix, path = "reaper_unix.rs")]
#[cfg_attr(not(unix), path = "reaper_other.rs")]
mod reaper;
mod report;
mod robot;
mod runner;
mod save;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::judge::Arguments;
use crate::cli::output::{Failure, Outcome, Output, unless_closed, write_drawing};
use crate::cli::progress;
pub use knight::Cases;
use report::Counterexample;
use runner::{Run, Runner, Verdict};
use shrink::{Attempt, Shrunk, shrink};
use trial::Trial;

/// Shrinking stops after so many runs, so much input or so much time.
const SHRINK_RUNS: usize = 1000;
const SHRINK_BYTES: usize = 32 << 20;
const SHRINK_TIME: Duration = Duration::from_secs(30);

pub fn judge<T: Trial>(arguments: &Arguments, out: &mut Output) -> Result<Outcome, Failure> {
    let limit = arguments.time_limit.unwrap_or(T::TIME_LIMIT);
    let trials = T::all(arguments.seed);
    let count = trials.len();
    let bar = progress::bar(count as u64, "[{bar:30}] {pos}/{len} {wide_msg}");
    let runner = Runner::new(&arguments.command, limit, &bar)?;
    let mut slowest = Duration::ZERO;

    for (number, (kind, input)) in (1..).zip(trials) {
        bar.set_message(kind.clone());
        let run = runner.run(input.to_string(), &input.answer())?;
        slowest = slowest.max(run.time);
        if run.verdict != Verdict::Accepted {
            let place = format!("on test {number} of {count} ({kind})");
            let counterexample = minimise(&runner, input, run, &bar)?;
            bar.finish_and_clear();
            let mut report = counterexample.report(&place, slowest, limit);
            let saved = arguments.save.as_ref().map(|folder| save::pair(folder, &counterexample));
            if let Some(Ok(path)) = &saved {
                report += &format!("\nSaved as {path:?}, with its answer beside it.\n");
            }
            unless_closed(write_drawing(out, &report))?;
            saved.transpose()?;
            return Ok(Outcome::Rejected);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    writeln!(out, "AC on all {count} tests, {}", report::timing(slowest, limit))?;
    Ok(Outcome::Success)
}

/// Shrinks the input for as long as the program fails on it in the same way.
fn minimise<T: Trial>(
    runner: &Runner,
    input: T,
    mut run: Run,
    bar: &ProgressBar,
) -> Result<Counterexample<T>, Failure> {
    if run.verdict == Verdict::TimeLimit {
        return Ok(Counterexample { input, run, shrunk: Shrunk::No });
    }
    let start = Instant::now();
    let mut runs = 0;
    let mut bytes = 0;
    let (input, shrunk) = shrink(input, |simpler| -> Result<Attempt, Failure> {
        if runs == SHRINK_RUNS || bytes > SHRINK_BYTES || start.elapsed() > SHRINK_TIME {
            return Ok(Attempt::OutOfEffort);
        }
        let text = simpler.to_string();
        runs += 1;
        bytes += text.len();
        bar.set_message(format!("{}, shrinking: {}", run.verdict.code(), simpler.describe()));
        let rerun = runner.run(text, &simpler.answer())?;
        if rerun.verdict != run.verdict {
            return Ok(Attempt::NoLongerFails);
        }
        run = rerun;
        Ok(Attempt::StillFails)
    })?;
    Ok(Counterexample { input, run, shrunk })
}
