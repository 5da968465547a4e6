//! Looks for the cause of a program's first failure, and adds what it finds to the report.

use std::time::Duration;

use super::counterexample::{self, Counterexample};
use super::languages::workspace::Workspace;
use super::languages::{Language, sanitizer};
use super::machine::unless_no_verdict;
use super::process::execution::Execution;
use super::process::system;
use super::report::{Report, evidence, summary};
use super::runner::{Runner, Timeout, Verdict};
use super::session::FailedTest;
use super::symptom::Symptom;
use crate::failure::Failure;
use crate::io::progress;
use crate::trials::trial::Trial;

/// The sanitizers make a program several times as slow, so it gets this much time.
const SANITIZER_TIMEOUT: Duration = Duration::from_secs(10);

/// Returns the input that the report shows.
pub fn explain<T: Trial>(failed: FailedTest<T>, report: &mut Report) -> Result<T, Failure> {
    let FailedTest { input, run, is_the_first, mut runner, workspace } = failed;
    // Another interpreter may have been tried since, with another stack.
    system::allow_stack(runner.conditions.memory);
    let mut smallest = counterexample::smallest(&runner, input, run, is_the_first)?;
    if let Some(workspace) = &workspace {
        for errors in [&mut smallest.run.execution.stderr, &mut runner.program.build_errors] {
            errors.text = workspace.with_own_name(&errors.text);
        }
    }
    let Counterexample { input, run, shrunk, never_passed, was_always_silent } = smallest;
    let symptom = Symptom::of(&input, &run);
    let language = runner.conditions.language;

    summary::ending(report, symptom, &run);
    if run.verdict == Verdict::TimeLimit {
        summary::debug_output(report, &run.execution, input.is_small());
        time_our_own_search(&runner, &input, report)?;
    }
    let mut cause_is_known = false;
    if let Some(workspace) = &workspace {
        cause_is_known = ask_the_compiler(workspace, &runner, &input, run.verdict, report)?;
    }
    if symptom == Symptom::Runaway {
        summary::runaway(report, T::PROBLEM, run.verdict, never_passed);
    } else if input.is_small() && language.says(|it| it.too_deep, &run.execution.stderr.text) {
        summary::too_deep(report);
    }

    evidence::build_step(report, &runner.program.build_errors, &run.execution.stderr.text);
    if was_always_silent && !cause_is_known && !names_its_cause(&run.execution, language) {
        evidence::silence(report, &run.execution, language);
        return Ok(input);
    }
    evidence::counterexample(report, &input, &run, shrunk);
    // A drawing helps only if the program looks for the answer, and does not find it.
    if matches!(symptom, Symptom::WrongValues | Symptom::Crash(_)) && !was_always_silent {
        evidence::right_answer(report, &input, &run);
    }
    Ok(input)
}

fn time_our_own_search<T: Trial>(
    runner: &Runner,
    input: &T,
    report: &mut Report,
) -> Result<(), Failure> {
    if let Some(reference) = runner.reference() {
        let _spinner = progress::spinner("Timing boardsolve's own search");
        if let Some(run) = unless_no_verdict(reference.run(input))? {
            summary::reference_time(report, T::PROBLEM, &run.execution);
        }
    }
    Ok(())
}

/// Builds a C or C++ file once more, with the sanitizers. Returns whether that found a mistake.
fn ask_the_compiler(
    workspace: &Workspace,
    runner: &Runner,
    input: &impl Trial,
    verdict: Verdict,
    report: &mut Report,
) -> Result<bool, Failure> {
    let Some(build) = workspace.language.build_with_sanitizers else { return Ok(false) };
    let _spinner = progress::spinner("Building with the sanitizers");
    let Some(build) = unless_no_verdict(build(workspace))? else { return Ok(false) };
    let warnings = sanitizer::missing_returns(workspace, &build.stderr.text);
    if !warnings.is_empty() {
        summary::missing_returns(report, &warnings);
    }
    // The build fails on a machine that has no sanitizers.
    if !build.succeeded() || verdict.is_over_a_limit() {
        return Ok(false);
    }
    let program = sanitizer::program(workspace);
    let runner = Runner { conditions: runner.conditions, program, timeout: Timeout::AtTheLimit };
    let run = unless_no_verdict(runner.run_under(runner.limits(SANITIZER_TIMEOUT), input))?;
    let errors = run.map(|run| run.execution.stderr.text).unwrap_or_default();
    let Some(finding) = sanitizer::first_finding(workspace, &errors) else { return Ok(false) };
    summary::sanitizer(report, &finding);
    Ok(true)
}

/// Whether the program crashed with a message, other than one about a missing file.
fn names_its_cause(execution: &Execution, language: &Language) -> bool {
    let may_lack_a_file = match language.no_such_file {
        Some(message) => execution.stderr.text.contains(message),
        None => !execution.status.is_some_and(system::is_abort),
    };
    !execution.succeeded() && !execution.stderr.text.is_empty() && !may_lack_a_file
}
