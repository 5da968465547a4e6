//! Explains a failure.

use std::fs;
use std::path::Path;

use crate::case::Input;
use crate::solver::{Failure, Solver};
use crate::timeout::Ending;

/// An input or an output is shown up to this many lines, and this many characters of each.
const MAX_LINES: usize = 16;
const MAX_LINE_LENGTH: usize = 160;

/// What went wrong, in one line.
pub fn cause(Failure { case, run, line, .. }: &Failure) -> String {
    match run.ending {
        Ending::Timeout => "It did not end in time, and was stopped.".to_owned(),
        Ending::TooMuchOutput => "The output is too long. For debugging, use eprintln!.".to_owned(),
        Ending::Exited(status) if !status.success() => format!("It crashed, with {status}."),
        Ending::Exited(_) => {
            let index = line.unwrap_or(0);
            let [expected, got] = [&case.expected, &run.stdout].map(|text| {
                text.lines().nth(index).map_or("nothing".to_owned(), boardsolve::internal::quote)
            });
            format!("Line {} of the output is wrong: expected {expected}, got {got}.", index + 1)
        }
    }
}

/// The smallest useful input, what came of it, and the commands that help to find the cause.
pub fn explain(test: &str, mut failure: Failure) -> String {
    let problem = failure.case.problem;
    let mut report = match failure.solver {
        Solver::File(name) => format!("src/{problem}/{name}.rs fails {test}"),
        Solver::Method(method) => format!("--method {method} fails {test}"),
    };
    let number = failure.line.map_or(0, |line| line + 1);
    match failure.line.and_then(|line| failure.case.alone(line)).map(|it| failure.solver.run(&it)) {
        Some(Err(smaller)) => {
            report += &format!(", at case {number}, which is run alone here.\n");
            failure = *smaller;
        }
        Some(Ok(())) => report += &format!(", at case {number}, which passes when it is alone.\n"),
        None => report += ".\n",
    }

    let Failure { solver, case, run, line } = &failure;
    let first_shown = line.unwrap_or(0).saturating_sub(MAX_LINES / 2);
    report += &format!("{}\n", cause(&failure));
    report += &section("Input", &case.input.text(), 0);
    report += &section("Expected", &case.expected, first_shown);
    report += &section("Got", &run.stdout, first_shown);
    if !run.stderr.is_empty() {
        // A panic's message comes last, after any debug output.
        let errors = run.stderr.trim();
        report +=
            &section("Standard error", errors, errors.lines().count().saturating_sub(MAX_LINES));
    }
    let print_input = match (solver, &case.path) {
        (Solver::Method(_), Some(path)) => format!("cat '{}'", path.display()),
        _ => command_that_prints(problem, &case.input),
    };
    let arguments = solver.cargo_arguments(problem);
    report += &format!("Run it again:\n    {print_input} | cargo run -q {arguments}\n");
    report += "Compare with the right search:\n";
    report + &format!("    {print_input} | cargo run -q -- {problem} --format table\n")
}

/// A command for sh and PowerShell. A long input is saved to a file first.
fn command_that_prints(problem: &str, input: &Input) -> String {
    let text = input.text();
    if text.len() <= MAX_LINE_LENGTH {
        return format!("echo '{}'", text.trim_end().replace('\n', " "));
    }
    let name = format!("failed-{problem}-{}.in", text.len());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    format!("cat '{}'", path.display())
}

/// Some lines of a text under a title, with control characters escaped.
fn section(title: &str, text: &str, first_line: usize) -> String {
    let mut section = format!("{title}:\n");
    if first_line > 0 {
        section += "    (earlier lines are left out)\n";
    }
    let mut lines = text.lines().skip(first_line);
    for line in lines.by_ref().take(MAX_LINES) {
        section += "    ";
        for character in line.chars().take(MAX_LINE_LENGTH) {
            if character.is_control() {
                section.extend(character.escape_debug());
            } else {
                section.push(character);
            }
        }
        section += "\n";
    }
    match lines.count() {
        0 if text.is_empty() => section + "    (nothing)\n",
        0 => section,
        more => format!("{section}    ({more} more lines)\n"),
    }
}
