//! `boardsolve judge`: runs a user's program on a problem's trials, and shrinks the first failure.

#[cfg_attr(unix, path = "reaper_unix.rs")]
#[cfg_attr(not(unix), path = "reaper_other.rs")]
mod reaper;
mod report;
mod runner;
mod save;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use boardsolve::trial::{Trial, shrink};
use boardsolve::{knight, queens, robot};
use indicatif::ProgressBar;

use super::{Failure, Output, progress};
use report::Counterexample;
use runner::{Run, Runner, Verdict};

/// Shrinking stops after so many runs, so much input or so much time.
const SHRINK_RUNS: usize = 1000;
const SHRINK_BYTES: usize = 32 << 20;
const SHRINK_TIME: Duration = Duration::from_secs(30);

pub const HELP: &str = "\
The command runs directly, without a shell, with your own rights. This is not a
sandbox, and it sets no memory limit.
Exit code:
  0 for AC, 1 for WA, RE or TLE, 2 if the command cannot be started.
Example:
  $ boardsolve judge robot --time-limit 10 -- python3 my_solution.py";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Problem {
    #[value(alias = "7562")]
    Knight,
    #[value(alias = "abc176_d")]
    Robot,
    #[value(aliases = ["9663", "n-queen"])]
    Queens,
}

#[derive(clap::Args)]
pub struct Arguments {
    problem: Problem,
    /// The time for each input [default: 1 for knight, 2 for robot, 10 for queens]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write a failing input and its right answer to DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    match arguments.problem {
        Problem::Knight => judge::<knight::trial::Cases>(arguments, out),
        Problem::Robot => judge::<robot::Maze>(arguments, out),
        Problem::Queens => judge::<queens::Board>(arguments, out),
    }
}

fn judge<T: Trial>(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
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
            let written = out.write_all(report.as_bytes()).and_then(|()| out.flush());
            saved.transpose()?;
            return Err(Failure::Rejected(written));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(writeln!(out, "AC on all {count} tests, {}", report::timing(slowest, limit))?)
}

/// Shrinks the input for as long as the program fails on it in the same way.
fn minimise<T: Trial>(
    runner: &Runner,
    input: T,
    mut run: Run,
    bar: &ProgressBar,
) -> Result<Counterexample<T>, Failure> {
    if run.verdict == Verdict::TimeLimit {
        return Ok(Counterexample { input, run, shrinking: None });
    }
    let (start, mut runs, mut bytes, mut trouble) = (Instant::now(), 0, 0, Ok(()));
    let (input, finished) = shrink(input, |simpler| {
        if runs == SHRINK_RUNS || bytes > SHRINK_BYTES || start.elapsed() > SHRINK_TIME {
            return None;
        }
        let text = simpler.to_string();
        (runs, bytes) = (runs + 1, bytes + text.len());
        bar.set_message(format!("{}, shrinking: {}", run.verdict.code(), simpler.describe()));
        let rerun = match runner.run(text, &simpler.answer()) {
            Ok(rerun) => rerun,
            Err(failure) => {
                trouble = Err(failure);
                return None;
            }
        };
        let same = rerun.verdict == run.verdict;
        if same {
            run = rerun;
        }
        Some(same)
    });
    trouble.map(|()| Counterexample { input, run, shrinking: Some(finished) })
}
