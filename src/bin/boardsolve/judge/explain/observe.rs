//! Runs a failing program in other ways, to see its mistake.

use super::checked_run::{self, Checked};
use super::counterexample::shrink_failure;
use super::reading::reading;
use super::symptom::Symptom;
use crate::cases::compare::{contains_the_values, has_the_values_on_their_own_lines};
use crate::failure::{Failure, unless_no_verdict};
use crate::io::progress;
use crate::judge::process::system;
use crate::judge::report::input_output::Reading;
use crate::judge::run::{Run, Runner, Verdict};
use crate::judge::session::FailedTest;
use crate::trials::shrink::Shrunk;
use crate::trials::trial::Trial;

/// An input with more cases than this is not tried case by case.
const MAX_CASES_ALONE: usize = 10;

pub struct Observations {
    pub shrunk: Shrunk,
    pub symptom: Symptom,
    pub checked: Checked,
    pub reading: Reading,
    /// The input has several cases, and the program passes each of them as an input of its own.
    pub passes_each_case_alone: bool,
    /// After a TLE, this is the run of boardsolve's own search.
    pub reference: Option<Run>,
}

pub fn observe<T: Trial>(failed: &mut FailedTest<T>) -> Result<Observations, Failure> {
    let FailedTest { input, run, history, runner, workspace } = failed;
    // Another interpreter may have been tried since, with another stack.
    system::allow_stack(runner.conditions.memory);
    // The first test need not be a sample, if the user has cases of their own.
    let sample = &T::samples()[0];
    if history.was_always_silent()
        && input.to_string() != sample.to_string()
        && let Some(run) = runner.try_run(runner.limits(runner.conditions.time), sample)?
    {
        history.record(&run);
    }
    let shrunk = shrink_failure(runner, input, run, history)?;

    let mut symptom = Symptom::of(input, run);
    if symptom == Symptom::ExtraText && may_match_by_chance::<T>(runner, run)? {
        symptom = Symptom::WrongValues;
    }
    let passes_each_case_alone = passes_each_case_alone(runner, input, run, symptom)?;
    let reference = time_our_own_search(runner, input, run)?;

    let mut checked = Checked::NothingFound;
    // A command has no source file to build again.
    if let Some(workspace) = workspace {
        // No check can explain right values that are only printed in the wrong way.
        if !matches!(symptom, Symptom::ExtraText | Symptom::Other(Verdict::WrongLines)) {
            checked = checked_run::check(workspace, runner, input, run)?;
        }
        for errors in [&mut run.execution.stderr, &mut runner.program.build_errors] {
            errors.text = workspace.with_own_name(&errors.text);
        }
    }
    let reading = reading(failed);
    Ok(Observations { shrunk, symptom, checked, reading, passes_each_case_alone, reference })
}

/// A right value inside other text may be a label, as in `Case 1: 7`. A real answer is there for
/// every sample too.
fn may_match_by_chance<T: Trial>(runner: &Runner, run: &Run) -> Result<bool, Failure> {
    if has_the_values_on_their_own_lines(&run.expected, &run.execution.stdout.text) {
        return Ok(false);
    }
    let limits = runner.limits(runner.conditions.time);
    for sample in T::samples() {
        let Some(run) = runner.try_run(limits, &sample)? else { return Ok(true) };
        if !contains_the_values(&run.expected, &run.execution.stdout.text) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn passes_each_case_alone(
    runner: &Runner,
    input: &impl Trial,
    run: &Run,
    symptom: Symptom,
) -> Result<bool, Failure> {
    let cases = input.each_case_alone();
    let could_be_a_leftover =
        matches!(symptom, Symptom::WrongValues | Symptom::Crash(_) | Symptom::Runaway);
    if !could_be_a_leftover || !(2..=MAX_CASES_ALONE).contains(&cases.len()) {
        return Ok(false);
    }
    // Cases that are each a little slow also fail only together, and that must not count.
    let time = match run.verdict {
        Verdict::TimeLimit => run.execution.time / (2 * cases.len() as u32),
        _ => runner.conditions.time,
    };
    for case in cases {
        let has_passed = |run: Run| run.verdict == Verdict::Accepted && run.execution.time <= time;
        if !runner.try_run(runner.limits(time), &case)?.is_some_and(has_passed) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn time_our_own_search(
    runner: &Runner,
    input: &impl Trial,
    run: &Run,
) -> Result<Option<Run>, Failure> {
    if run.verdict != Verdict::TimeLimit {
        return Ok(None);
    }
    let Some(reference) = runner.reference() else { return Ok(None) };
    let _spinner = progress::spinner("Timing boardsolve's own search");
    unless_no_verdict(reference.run(input))
}
