//! Runs a program on smaller and smaller inputs, for as long as it fails in the same way.

use std::time::{Duration, Instant};

use super::machine::unless_no_verdict;
use super::process::execution::Limits;
use super::runner::{Run, Runner, Verdict};
use super::symptom::Symptom;
use crate::failure::Failure;
use crate::io::progress;
use crate::trials::shrink::{Shrunk, shrink};
use crate::trials::trial::Trial;

/// All these runs together get this much time.
const BUDGET: Duration = Duration::from_secs(30);

/// A small input needs far less time than this. With a longer limit, one run of a runaway could
/// take the whole budget.
const MAX_TIME_FOR_A_RUNAWAY: Duration = Duration::from_secs(5);

/// The smallest failure that was found, and what the other runs showed.
pub struct Counterexample<T> {
    pub input: T,
    pub run: Run,
    pub shrunk: Shrunk,
    /// Whether the program got no test right, and no input that was tried here.
    pub never_passed: bool,
    /// Whether it also ended without any output every time.
    pub was_always_silent: bool,
}

pub fn smallest<T: Trial>(
    runner: &Runner,
    mut input: T,
    mut run: Run,
    is_the_first_test: bool,
) -> Result<Counterexample<T>, Failure> {
    let symptom = Symptom::of(&input, &run);
    let mut never_passed = is_the_first_test;
    let mut was_always_silent = is_the_first_test && run.is_silent();
    // A smaller input would hide how much time or memory the program needs.
    if symptom == Symptom::OverALimit {
        return Ok(Counterexample {
            input,
            run,
            shrunk: Shrunk::No,
            never_passed,
            was_always_silent,
        });
    }

    let _spinner = progress::spinner(&format!("{}, shrinking the input", run.verdict.code()));
    let deadline = Instant::now() + BUDGET;
    let time = match symptom {
        Symptom::Runaway => runner.conditions.time.min(MAX_TIME_FOR_A_RUNAWAY),
        // A slow crash may need more than the limit to happen again.
        _ => runner.conditions.time.max(run.execution.time * 2),
    };
    let try_run = |input: &T| {
        let wall_time = deadline.saturating_duration_since(Instant::now());
        unless_no_verdict(runner.run_under(Limits { wall_time, ..runner.limits(time) }, input))
    };

    // The first test need not be a sample, if the user has cases of their own.
    let sample = &T::samples()[0];
    if was_always_silent && input.to_string() != sample.to_string() {
        was_always_silent = try_run(sample)?.is_some_and(|run| run.is_silent());
    }
    let shrunk = shrink(&mut input, deadline, |simpler| {
        let Some(rerun) = try_run(simpler)? else { return Ok(false) };
        never_passed &= rerun.verdict != Verdict::Accepted;
        was_always_silent &= rerun.is_silent();
        let fails_in_the_same_way = Symptom::of(simpler, &rerun) == symptom;
        if fails_in_the_same_way {
            run = rerun;
        }
        Ok(fails_in_the_same_way)
    })?;
    Ok(Counterexample { input, run, shrunk, never_passed, was_always_silent })
}
