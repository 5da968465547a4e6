//! Explains a failure: chooses the one lead that fits what was observed, and adds it to the report.

mod checked_run;
mod counterexample;
mod observe;
mod reading;
mod symptom;

use crate::cases::compare::differs_only_in_order;
use crate::failure::Failure;
use crate::judge::languages::Language;
use crate::judge::languages::tools::checks::{Finding, Mistake};
use crate::judge::languages::tools::workspace::Workspace;
use crate::judge::process::system;
use crate::judge::report::input_output::{self, Reading};
use crate::judge::report::{Report, evidence, leads, summary};
use crate::judge::run::{Run, Verdict};
use crate::judge::session::FailedTest;
use crate::trials::trial::Trial;
use checked_run::Checked;
use observe::{Observations, observe};
use symptom::Symptom;

/// Where the report tells its reader to look.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    /// A check has found a mistake that is enough to explain the failure.
    TheFinding,
    Recursion,
    ExtraText,
    Silence,
    EarlierCase,
    Runaway,
    /// Nothing more is known, so the reader has to trace the search.
    None,
}

/// This also shrinks the failed test's input.
pub fn explain<T: Trial>(failed: &mut FailedTest<T>, report: &mut Report) -> Result<(), Failure> {
    let seen = observe(failed)?;
    let lead = choose_a_lead(failed, &seen);
    let FailedTest { input, run, history, runner, workspace } = failed;
    let language = runner.conditions.language;
    // A program that did not end normally may have failed before its first read.
    let is_unread = seen.reading == Reading::OpensAFile
        || (seen.reading == Reading::Nothing && run.execution.succeeded());
    // If it neither reads nor prints, one input would only hide the cause.
    let shows_the_input =
        lead != Lead::Silence || matches!(seen.reading, Reading::Done | Reading::Unknown);
    // A command has no source file.
    let file_name = workspace.as_ref().map(Workspace::own_name).unwrap_or_default();
    if shows_the_input && let Some(bound) = input.broken_bound() {
        summary::broken_bound(report, &bound);
    }
    summary::ending(report, run, seen.symptom == Symptom::Runaway);
    if let Symptom::RightAnswerThenError(_) = seen.symptom {
        summary::right_answer_then_error(report);
    }
    if run.verdict == Verdict::TimeLimit {
        leads::debug_output(report, &run.execution, input.is_small());
    }
    if let Some(reference) = &seen.reference {
        summary::reference_time(report, T::PROBLEM, &reference.execution);
    }
    if is_unread {
        input_output::unread_input(report, seen.reading, language, lead == Lead::Silence);
    }
    // The order is seen and not guessed, so it stands beside any lead but that of an earlier case.
    let is_out_of_order = differs_only_in_order(&run.expected, &run.execution.stdout.text);
    if is_out_of_order {
        leads::wrong_order(report);
    }
    match &seen.checked {
        Checked::Found(finding) => leads::finding(report, &file_name, finding),
        Checked::NotRun { ends } => leads::possible_missing_returns(report, &file_name, ends),
        Checked::NothingFound => {}
    }
    evidence::build_step(report, &runner.program.build_errors, &run.execution.stderr.text);

    match lead {
        Lead::Recursion => leads::recursion(report, T::PROBLEM),
        Lead::ExtraText => leads::extra_text(report),
        Lead::Silence => input_output::silence(report, seen.reading, language, &run.execution),
        Lead::EarlierCase if !is_out_of_order => leads::earlier_case(report, run),
        Lead::Runaway => leads::runaway(report, T::PROBLEM, run.verdict, history.never_passed()),
        Lead::TheFinding | Lead::EarlierCase | Lead::None => {}
    }
    // Only the source can show whether the program has raised its limit already.
    if let Some(workspace) = workspace
        && language.says(|it| it.too_deep, &run.execution.stderr.text)
    {
        report.questions.extend((language.about_the_recursion_limit)(&workspace.source.text));
    }

    if !shows_the_input {
        evidence::standard_error(report, &run.execution.stderr);
        return Ok(());
    }
    evidence::counterexample(report, input, run, seen.shrunk);
    // A drawing helps only if the program looks for the answer, and does not find it.
    let misses_the_answer = matches!(seen.symptom, Symptom::WrongValues | Symptom::Crash(_));
    if misses_the_answer && !is_unread && !history.was_always_silent() {
        let is_drawn = evidence::right_answer(report, input, run);
        let has_a_lead = lead != Lead::None || is_out_of_order;
        // A table shows the same part of the board as a drawing does.
        if is_drawn && !has_a_lead && run.verdict == Verdict::WrongAnswer {
            evidence::offer_a_table(report, input);
        }
    }
    Ok(())
}

/// The surest lead comes first.
fn choose_a_lead(failed: &FailedTest<impl Trial>, seen: &Observations) -> Lead {
    let FailedTest { input, run, history, runner, .. } = failed;
    let language = runner.conditions.language;
    let mistake = match &seen.checked {
        Checked::Found(Finding { mistake, .. }) => Some(mistake),
        _ => None,
    };
    // On a large input, a right recursion can be too deep as well.
    let says_too_deep =
        input.is_small() && language.says(|it| it.too_deep, &run.execution.stderr.text);
    // An error about a missing file does not tell a beginner where the input comes from.
    let needs_a_guess = seen.reading == Reading::MissingFile || !names_its_cause(language, run);

    if matches!(mistake, Some(Mistake::MissingReturn | Mistake::LargeFrame)) {
        Lead::TheFinding
    } else if matches!(mistake, Some(Mistake::DeepRecursion)) || says_too_deep {
        Lead::Recursion
    } else if seen.symptom == Symptom::ExtraText {
        Lead::ExtraText
    } else if history.was_always_silent() && mistake.is_none() && needs_a_guess {
        Lead::Silence
    } else if seen.passes_each_case_alone {
        Lead::EarlierCase
    } else if seen.symptom == Symptom::Runaway {
        Lead::Runaway
    } else {
        Lead::None
    }
}

/// Whether the program crashed with a message that explains the crash.
fn names_its_cause(language: &Language, Run { execution, .. }: &Run) -> bool {
    // C and C++ explain only an abort, so any other text may be debug output.
    let explains_any_crash = !language.no_such_file.is_empty();
    let is_explained = explains_any_crash || execution.status.is_some_and(system::is_abort);
    !execution.succeeded() && !execution.stderr.text.is_empty() && is_explained
}
