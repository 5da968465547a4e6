//! Explains a failure.

use std::path::Path;
use std::{env, fs};

use super::case::{Case, Input, quoted_line};
use super::solver::{Failure, Solver};
use super::timeout::Ending;

/// An input or an output is shown up to this many lines, and this many characters of each.
const MAX_LINES: usize = 16;
const MAX_LINE_LENGTH: usize = 160;

/// A board with a longer side than this is too large to trace by hand.
const MAX_TRACED_SIDE: usize = 12;

/// What went wrong, in one line.
pub fn cause(Failure { case, run, line, .. }: &Failure) -> String {
    match run.ending {
        Ending::Timeout => "It did not end in time, and was stopped.".to_owned(),
        Ending::TooMuchOutput => "The output is too long. For debugging, use eprintln!.".to_owned(),
        Ending::Exited(status) if !status.success() => format!("It crashed, with {status}."),
        Ending::Exited(_) => {
            let index = line.unwrap_or(0);
            let [expected, got] = [&case.expected, &run.stdout].map(|it| quoted_line(it, index));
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
    // If that case had failed alone, it would have been the smaller failure.
    if let (Ending::Exited(_), Some(line @ 1..)) = (run.ending, *line)
        && case.alone(line).is_some()
    {
        let number = line + 1;
        report +=
            &format!("Case {number} passes alone. Is something left over from an earlier case?\n");
    }

    let first_shown = line.unwrap_or(0).saturating_sub(MAX_LINES / 2);
    report += &section("Input", &case.input.text(), 0);
    report += &section("Expected", &case.expected, first_shown);
    report += &section("Got", &run.stdout, first_shown);
    if !run.stderr.is_empty() {
        // A panic's message comes last, after any debug output.
        let errors = run.stderr.trim();
        report +=
            &section("Standard error", errors, errors.lines().count().saturating_sub(MAX_LINES));
    }
    report + &commands(failure)
}

/// These work in sh and in PowerShell.
fn commands(Failure { solver, case, run, .. }: &Failure) -> String {
    let (problem, text) = (case.problem, case.input.text());
    let input = solver.input(case);
    let print_input = if input == text.as_bytes() && text.len() <= MAX_LINE_LENGTH {
        format!("echo '{}'", text.trim_end().replace('\n', " "))
    } else {
        format!("cat {}", saved(problem, &input))
    };
    let again = format!("{print_input} | cargo run -q {}", solver.cargo_arguments(problem));
    let mut commands = match run.ending {
        Ending::Exited(status) if status.code().is_some() => {
            section_of_a_command("Run it again", &again)
        }
        // Outside the tests, nothing limits its time or its memory.
        _ => section_of_a_command("Run it again (Ctrl-C stops it)", &again),
    };
    if case.input.squares() == 0.0 {
        return commands;
    }
    if can_be_traced(&case.input) {
        let table = format!("{print_input} | cargo run -q -- {problem} --format table");
        commands += &section_of_a_command("Compare with the right search", &table);
    } else if let Solver::File(file) = solver {
        let path = saved(problem, &input);
        let judge =
            format!("cargo run -q -- judge {problem} src/{problem}/{file}.rs --cases {path}");
        commands += &section_of_a_command("Let the judge look for a smaller input", &judge);
    }
    commands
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

/// Saves an input, and returns its quoted path. That is relative if it can be, so that the names of
/// the user's own folders need no escaping.
fn saved(problem: &str, input: &[u8]) -> String {
    let name = format!("failed-{problem}-{}.in", input.len());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, input).unwrap();
    format!("'{}'", path.strip_prefix(env::current_dir().unwrap()).unwrap_or(&path).display())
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
