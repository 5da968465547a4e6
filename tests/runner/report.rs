//! Explains a failure.

#[path = "../../src/bin/boardsolve/judge/report/questions.rs"]
mod questions;

use std::path::Path;
use std::{env, fs};

use super::case::{Case, Input, quoted_line};
use super::solver::{Failure, Solver};
use super::timeout::Ending;
use crate::common::BINARY;

/// An input or an output is shown up to this many lines, and this many characters of each.
const MAX_LINES: usize = 16;
const MAX_LINE_LENGTH: usize = 160;

/// A board with a longer side than this is too large to trace by hand.
const MAX_TRACED_SIDE: usize = 12;

/// What went wrong, in one line.
pub fn cause(Failure { case, run, line, .. }: &Failure) -> String {
    match run.ending {
        Ending::Timeout => "It did not end in time, and was stopped.".to_owned(),
        Ending::OutOfMemory => "It used too much memory, and was stopped.".to_owned(),
        Ending::TooMuchOutput => "The output is too long. For debugging, use eprintln!.".to_owned(),
        Ending::Exited(status) if !status.success() => format!("It crashed, with {status}."),
        Ending::Exited(_) => {
            let index = line.unwrap_or(0);
            let [expected, got] =
                [&case.expected, &run.stdout.text].map(|it| quoted_line(it, index));
            format!("Line {} of the output is wrong: expected {expected}, got {got}.", index + 1)
        }
    }
}

/// A solver's smallest failure, and the commands that help to find its cause.
pub fn explain(failure: &Failure) -> String {
    let Failure { solver, case, run, line } = failure;
    let Case { problem, name, .. } = case;
    let mut report = match solver {
        Solver::File(file) => format!("src/{problem}/{file}.rs fails {name}.\n"),
        Solver::Method(method) => format!("--method {method} fails {name}.\n"),
    };
    report += &format!("{}\n", cause(failure));
    if is_over_a_limit(run.ending) && *solver != Solver::Method("fast") {
        report += &format!("{}\n", question(failure));
    }
    // If that case had failed alone, it would have been the smaller failure.
    if let (Ending::Exited(_), Some(line @ 1..)) = (run.ending, *line)
        && case.alone(line).is_some()
    {
        let number = line + 1;
        report +=
            &format!("Case {number} passes alone. Is something left over from an earlier case?\n");
    }

    let first_shown = line.unwrap_or(0).saturating_sub(MAX_LINES / 2);
    report += &section("Input", &case.input.text(), 0, 0);
    report += &section("Expected", &case.expected, first_shown, 0);
    report += &section("Got", &run.stdout.text, first_shown, run.stdout.cut.lines);
    if !run.stderr.text.is_empty() {
        // A panic's message comes last, after any debug output.
        let errors = run.stderr.text.trim();
        let first_shown = errors.lines().count().saturating_sub(MAX_LINES);
        report += &section("Standard error", errors, first_shown, 0);
    }
    report + &commands(failure)
}

fn is_over_a_limit(ending: Ending) -> bool {
    matches!(ending, Ending::Timeout | Ending::OutOfMemory)
}

fn question(Failure { case, run, .. }: &Failure) -> String {
    if let Ending::Timeout = run.ending
        && let Some(question) = questions::about_debug_output(run.stderr.bytes())
    {
        return question;
    }
    let about_the_search = match case.input {
        Input::Knight(_) => questions::KNIGHT,
        Input::Robot(_) => questions::ROBOT,
        Input::Queens(_) => questions::QUEENS,
    };
    about_the_search.to_owned()
}

/// These work in sh and in PowerShell.
fn commands(failure: &Failure) -> String {
    let Failure { solver, case, run, .. } = failure;
    let problem = case.problem;
    let mut commands = run_again(failure);
    if case.input.squares() == 0.0 {
        return commands;
    }
    // The judge does not shrink a large input that takes too much time or memory.
    let can_be_shrunk = matches!(solver, Solver::File(_)) && !is_over_a_limit(run.ending);
    if can_be_traced(&case.input) {
        let table = format!("{} | cargo run -q -- {problem} --format table", print_input(failure));
        commands += &section_of_a_command("Compare with the right search", &table);
    } else if can_be_shrunk {
        let judge = judge(failure, "");
        commands += &section_of_a_command("Let the judge look for a smaller input", &judge);
    }
    commands
}

fn run_again(failure: &Failure) -> String {
    let Failure { solver, case, run, .. } = failure;
    // A program that runs alone has no limits, and could fill the machine's memory.
    if is_over_a_limit(run.ending) {
        let judge = judge(failure, " --only-cases");
        return section_of_a_command("Run it again, under the judge's limits", &judge);
    }
    let title = match run.ending {
        Ending::Exited(status) if status.code().is_some() => "Run it again",
        _ => "Run it again (Ctrl-C stops it)",
    };
    let arguments = solver.cargo_arguments(case.problem);
    section_of_a_command(title, &format!("{} | cargo run -q {arguments}", print_input(failure)))
}

/// A command that prints the input.
fn print_input(failure: &Failure) -> String {
    let text = failure.case.input.text();
    if failure.solver.input(&failure.case) == text.as_bytes() && text.len() <= MAX_LINE_LENGTH {
        format!("echo '{}'", text.trim_end().replace('\n', " "))
    } else {
        format!("cat {}", saved(failure))
    }
}

/// A command that judges the solver, with the input as its first test.
fn judge(failure: &Failure, more_options: &str) -> String {
    let problem = failure.case.problem;
    let judge = format!("cargo run -q -- judge {problem}");
    let options = format!("--cases {}{more_options}", saved(failure));
    match failure.solver {
        Solver::File(file) => format!("{judge} src/{problem}/{file}.rs {options}"),
        Solver::Method(method) => {
            let binary = quoted(Path::new(BINARY));
            format!("{judge} {options} -- {binary} {problem} --method {method}")
        }
    }
}

fn section_of_a_command(title: &str, command: &str) -> String {
    format!("{title}:\n    {command}\n")
}

/// Whether the report shows the whole input, and its table is worth reading.
fn can_be_traced(input: &Input) -> bool {
    let longest_side = match input {
        Input::Knight(cases) => cases.iter().map(|case| case.side() as usize).max(),
        Input::Robot(maze) => Some(maze.height().max(maze.width())),
        Input::Queens(board) => Some(board.n()),
    };
    longest_side.is_some_and(|side| side <= MAX_TRACED_SIDE)
        && input.text().lines().count() <= MAX_LINES
}

/// Saves the input, and returns its quoted path. Each solver has one report, and so one file.
fn saved(Failure { solver, case, .. }: &Failure) -> String {
    let file_name = match solver {
        Solver::File(file) => format!("failed-{}-{file}.in", case.problem),
        Solver::Method(method) => format!("failed-{}-method-{method}.in", case.problem),
    };
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file_name);
    fs::write(&path, solver.input(case)).unwrap();
    quoted(&path)
}

/// The path is relative if it can be, so that the names of the user's own folders need no escaping.
fn quoted(path: &Path) -> String {
    format!("'{}'", path.strip_prefix(env::current_dir().unwrap()).unwrap_or(path).display())
}

/// Some lines of a text under a title, with control characters escaped. `lines_cut` are those that
/// the text has lost already, further down.
fn section(title: &str, text: &str, first_line: usize, lines_cut: usize) -> String {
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
    match lines.count() + lines_cut {
        0 if text.is_empty() => section + "    (nothing)\n",
        0 => section,
        more => format!("{section}    ({more} more lines)\n"),
    }
}
