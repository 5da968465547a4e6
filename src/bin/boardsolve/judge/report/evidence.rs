//! The sections of a report: the input, the outputs, and the right answer.

use super::Report;
use super::excerpt::{MAX_LINE_LENGTH, MAX_LINES, both_ends, window};
use crate::judge::process::capture::Captured;
use crate::judge::process::execution::Execution;
use crate::judge::run::Run;
use crate::trials::shrink::Shrunk;
use crate::trials::trial::Trial;

/// The largest input that is printed and drawn.
const MAX_INPUT_LINES: usize = 120;
const MAX_INPUT_BYTES: usize = 2000;

/// A crash on a missing module or file may mean that the build step failed to make it.
pub fn build_step(report: &mut Report, build_errors: &Captured, errors: &str) {
    let is_missing = errors.contains("No module named") || errors.contains("No such file");
    let Some(last_error) = build_errors.text.trim().lines().last() else { return };
    // The step has nothing to add if it ended as the test did, or only ran out of input.
    let adds_news = !errors.contains(last_error) && !last_error.starts_with("EOFError");
    if is_missing && adds_news {
        let title = "From AtCoder's build step, which ran first with an empty input";
        report.add_evidence(title, &both_ends(build_errors));
    }
}

/// The input, and what the program made of it.
pub fn counterexample(report: &mut Report, input: &impl Trial, run: &Run, shrunk: Shrunk) {
    let Execution { stdout, stderr, .. } = &run.execution;
    let title = match shrunk {
        Shrunk::No => "Input",
        Shrunk::Fully => "Input, shrunk",
        Shrunk::Partly => "Input, partly shrunk",
    };
    let text = input.to_string();
    if is_printable(&text) {
        report.add_evidence(title, &text);
    } else {
        let advice = "To get it as a file, add --save DIR after the problem.";
        report.add_evidence(title, &format!("Too large to print: {}.\n{advice}", input.describe()));
    }

    let first = run.first_wrong_value().unwrap_or(0).saturating_sub(MAX_LINES / 2);
    report.add_evidence("Expected", &window(&run.expected, 0, first, MAX_LINES));
    report.add_evidence("Actual", &window(&stdout.text, stdout.cut.lines, first, MAX_LINES));
    standard_error(report, stderr);
}

pub fn standard_error(report: &mut Report, errors: &Captured) {
    if !errors.text.trim().is_empty() {
        report.add_evidence("Standard error", &both_ends(errors));
    }
}

/// Shows how to get the answer that the program did not find. Returns whether it could be drawn.
pub fn right_answer(report: &mut Report, input: &impl Trial, run: &Run) -> bool {
    if !is_printable(&input.to_string()) {
        return false;
    }
    let drawing = input.draw(run.first_wrong_value().unwrap_or(0));
    let is_drawn = !drawing.is_too_large();
    let mut text = drawing.finish();
    // The whole route is then listed, which would push the report's findings off the screen.
    if !is_drawn {
        text = both_ends(&Captured { text, ..Captured::default() });
    }
    report.add_to_the_solution("The right answer", &text);
    is_drawn
}

/// The title names the input too, because beginners often misread it, as with `scanf("%c")`.
pub fn offer_a_table<T: Trial>(report: &mut Report, input: &T) {
    let text = input.to_string();
    let table = format!("boardsolve {} --format table", T::PROBLEM.name());
    let command = match text.len() {
        ..MAX_LINE_LENGTH => format!("echo '{}' | {table}", text.trim_end().replace('\n', " ")),
        _ => format!("{table} FILE, with the file that --save writes"),
    };
    let title = "Compare the input as your program read it, and your arrays, with this table";
    report.add_to_the_solution(title, &command);
}

fn is_printable(input: &str) -> bool {
    input.len() <= MAX_INPUT_BYTES && input.lines().count() <= MAX_INPUT_LINES
}
