//! What the judge says.

use std::collections::BTreeMap;
use std::time::Duration;

use super::conditions::{Conditions, MemoryRule};
use super::languages::Language;
use super::process::execution::Execution;
use super::process::system::{describe, is_abort};
use super::runner::{MAX_EXTRA_OUTPUT, Run, Runner, Verdict, passed};
use crate::cases::compare::first_difference;
use crate::limits::MB;
use crate::problem::Problem;
use crate::show::drawing::{Drawing, TOO_LARGE};
use crate::text::{escape_controls, plural};
use crate::trials::shrink::Shrunk;
use crate::trials::trial::{Test, Trial};

/// The largest input that is printed and drawn.
const MAX_INPUT_LINES: usize = 120;
const MAX_INPUT_BYTES: usize = 2000;

/// How much of a program's output is shown, and of a compiler's.
const MAX_LINES: usize = 10;
const MAX_COMPILER_LINES: usize = 30;
const MAX_LINE_LENGTH: usize = 160;

/// A report with more lines than this repeats its first one at the end.
const LONG_REPORT: usize = 12;

/// Starts a report with a headline such as `WA on test 1 of 9`, and the most that any run took.
pub fn start(headline: &str, time: Duration, memory: u64, conditions: &Conditions) -> Drawing {
    let mut report = Drawing::default();
    let limit = conditions.time.as_secs_f64();
    report.line(&format!("{headline}, slowest run {} (limit {limit} s)", seconds(time)));
    let limit = match conditions.memory_rule {
        MemoryRule::Resident => format!("limit {} MB", conditions.memory / MB),
        MemoryRule::Heap => format!("limit {} MB, for the heap alone", conditions.memory / MB),
        MemoryRule::NotJudged => "judged only under --memory-limit".to_owned(),
    };
    report.line(&format!("Peak memory {} MB ({limit})", memory.div_ceil(MB).max(1)));
    let Language { name, alternative, .. } = conditions.language;
    if alternative.is_some() {
        report.line(&format!("The interpreter was {name}."));
    }
    if conditions.has_allowance {
        report.line(&format!("The default limits include Baekjoon's allowance for {name}."));
    }
    report
}

pub fn compile_error(language: &Language, version: Option<&str>, message: &str) -> Drawing {
    let mut report = Drawing::default();
    report.line(&format!("CE: the file does not compile as {}", language.name));
    let with = version.map_or(String::new(), |version| format!(", with {version}"));
    let title = format!("The compiler says{with}");
    report.section(&title, &excerpt(message.trim_end(), 0, MAX_COMPILER_LINES));
    report
}

/// The score, with the verdicts on each group of tests.
pub fn score<T>(first: Verdict, tests: &[Test<T>], verdicts: &[Verdict]) -> String {
    let mut score = Drawing::default();
    let (passed, total) = (passed(verdicts), plural(tests.len(), "test"));
    score.line(&format!("{}, {passed} of {total} passed", first.code()));
    let results: Vec<_> = tests.iter().zip(verdicts.iter().map(|verdict| verdict.code())).collect();
    let lines = results.chunk_by(|(test, code), (next, next_code)| {
        test.group == next.group && (test.group.is_some() || code == next_code)
    });
    for line in lines {
        let mut counts = BTreeMap::new();
        for (_, code) in line {
            *counts.entry(code).or_insert(0) += 1;
        }
        let counts: Vec<_> = counts.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let (from, to) = (line[0].0, line[line.len() - 1].0);
        let label = match &from.group {
            Some(group) => group.clone(),
            None if line.len() == 1 => from.name.clone(),
            None => format!("{} to {}", from.name, to.name),
        };
        score.line(&format!("    {label:20} {}", counts.join(", ")));
    }
    score.finish()
}

pub fn finish(text: String) -> String {
    match text.lines().next() {
        Some(verdict) if text.lines().count() > LONG_REPORT => format!("{text}\n{verdict}\n"),
        _ => text,
    }
}

/// Says how the run ended, where the verdict alone does not.
pub fn ending(report: &mut Drawing, run: &Run, expected: &str, runner: &Runner) {
    let Run { verdict, execution } = run;
    let time = seconds(execution.time);
    let ending = match (verdict, execution.status) {
        (Verdict::Accepted | Verdict::WrongAnswer | Verdict::CompileError, _) => return,
        (Verdict::WrongLines, _) => {
            "has the right values, but each needs its own line, with nothing before it".to_owned()
        }
        (Verdict::OutputLimit, _) => format!("printed over {} MiB", MAX_EXTRA_OUTPUT >> 20),
        (Verdict::RuntimeError(status), _) => format!("ended with {}", describe(*status)),
        (Verdict::MemoryLimit, None) => "was stopped, and may need more".to_owned(),
        (Verdict::MemoryLimit, Some(_)) => "needed too much memory".to_owned(),
        (Verdict::TimeLimit, None) => {
            format!("was still running after {time}, so its answer is unknown")
        }
        (Verdict::TimeLimit, Some(status)) if !status.success() => {
            format!("took {time}, and then ended with {}", describe(status))
        }
        (Verdict::TimeLimit, Some(_)) => match first_difference(expected, &execution.stdout) {
            None => format!("took {time}, and its answer was right"),
            Some(_) => format!("took {time}, and its answer was wrong too"),
        },
    };
    report.line(&format!("The program {ending}."));
    if runner.was_held_up(run) {
        let time = seconds(execution.cpu_time);
        report.line(&format!("Its CPU time was only {time}, so the machine may be busy."));
    }
}

/// This is only for a program that the other interpreter has not tried.
pub fn other_interpreter(report: &mut Drawing, verdict: Verdict, language: &Language) {
    if let (Verdict::TimeLimit, Some(advice)) = (verdict, language.if_too_slow) {
        report.add_to_first_paragraph(advice);
    }
}

/// `warnings` are the compiler's lines about functions that may end without a `return`.
pub fn missing_returns(report: &mut Drawing, warnings: &str) {
    if warnings.is_empty() {
        return;
    }
    report.add_to_first_paragraph(
        "A function may end without a `return`. With the judge's -O2, that can cause any failure:",
    );
    for line in excerpt(warnings, 0, MAX_LINES).lines() {
        report.add_to_first_paragraph(&format!("    {line}"));
    }
}

/// A crash on a missing module or file may mean that the build step failed to make it.
pub fn build_step(report: &mut Drawing, build_errors: &str, errors: &str) {
    let is_missing = errors.contains("No module named") || errors.contains("No such file");
    let Some(last_error) = build_errors.trim().lines().last() else { return };
    // The step has nothing to add if it ended as the test did, or only ran out of input.
    let adds_news = !errors.contains(last_error) && !last_error.starts_with("EOFError");
    if is_missing && adds_news {
        let title = "From AtCoder's build step, which ran first with an empty input";
        report.section(title, &both_ends(build_errors));
    }
}

/// Lets the reader tell a slow program from a slow machine.
pub fn reference_time(report: &mut Drawing, problem: Problem, execution: &Execution) {
    let search = match problem {
        Problem::Knight => "BFS",
        Problem::Robot => "0-1 BFS",
        Problem::Queens => "backtracking with bit masks",
    };
    let time = seconds(execution.time);
    let took = if execution.status.is_some() { time } else { format!("over {time}") };
    report
        .line(&format!("On this machine, boardsolve's own {search} takes {took} for this input."));
}

/// If the program never printed anything, a drawing of the answer would only hide the cause.
pub fn silent_start(report: &mut Drawing, execution: &Execution, language: &Language) {
    let Language { opens_a_file, no_such_file, prints_nothing, .. } = language;
    report.section("Standard error", &both_ends(&execution.stderr));
    // A crash that names another cause needs no guesses.
    let may_lack_a_file = match no_such_file {
        Some(message) => execution.stderr.contains(message),
        None => !execution.status.is_some_and(is_abort),
    };
    if execution.succeeded() || execution.stderr.is_empty() || may_lack_a_file {
        let file = format!("`{opens_a_file}` with a file: the input comes on standard input");
        let causes = format!("{file}\n{prints_nothing}");
        report.section("It printed nothing even for the first sample. The usual causes", &causes);
    }
}

pub fn counterexample<T: Trial>(report: &mut Drawing, input: &T, run: &Run, shrunk: Shrunk) {
    let Run { verdict, execution } = run;
    let title = match shrunk {
        Shrunk::No => "Input",
        Shrunk::Fully => "Input, shrunk",
        Shrunk::Partly => "Input, partly shrunk",
    };
    let text = input.to_string();
    let printable = text.len() <= MAX_INPUT_BYTES && text.lines().count() <= MAX_INPUT_LINES;
    if printable {
        report.section(title, &text);
    } else {
        let advice = "To get it as a file, add --save DIR after the problem.";
        report.section(title, &format!("Too large to print: {}.\n{advice}", input.describe()));
    }

    let expected = input.answer();
    let wrong = first_difference(&expected, &execution.stdout).unwrap_or(0);
    let first = wrong.saturating_sub(MAX_LINES / 2);
    report.section("Expected", &excerpt(&expected, first, MAX_LINES));
    report.section("Actual", &excerpt(&execution.stdout, first, MAX_LINES));
    if !execution.stderr.trim().is_empty() {
        report.section("Standard error", &both_ends(&execution.stderr));
    }
    if !printable || !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_)) {
        return;
    }
    let drawing = input.draw(wrong);
    report.section("The right answer", &drawing);
    // A table shows the same part of the board as a drawing does.
    if *verdict == Verdict::WrongAnswer && !drawing.contains(TOO_LARGE) {
        let table = format!("boardsolve {} --format table", T::PROBLEM.name());
        let command = match text.len() {
            ..MAX_LINE_LENGTH => format!("echo '{}' | {table}", text.trim_end().replace('\n', " ")),
            _ => format!("{table} FILE, with the file that --save writes"),
        };
        report.section("To compare your arrays with the textbook's", &command);
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// Up to `count` lines, from the `first` if there are enough of them.
fn excerpt(text: &str, first: usize, count: usize) -> String {
    let total = text.lines().count();
    let first = first.min(total.saturating_sub(count));
    chosen_lines(text, |index| (first..first + count).contains(&index))
}

/// Java and Rust name the cause of a crash in their first lines, and Python in its last.
fn both_ends(text: &str) -> String {
    let total = text.trim().lines().count();
    chosen_lines(text.trim(), |index| index < MAX_LINES / 2 || index + MAX_LINES / 2 >= total)
}

/// Some lines of a program's output, escaped, with the number of lines in each gap.
fn chosen_lines(text: &str, is_chosen: impl Fn(usize) -> bool) -> String {
    let lines: Vec<_> = text.lines().enumerate().collect();
    let mut shown = Vec::new();
    for stretch in lines.chunk_by(|one, next| is_chosen(one.0) == is_chosen(next.0)) {
        if is_chosen(stretch[0].0) {
            shown.extend(stretch.iter().map(|(_, line)| shortened(line)));
        } else {
            shown.push(format!("({} more)", stretch.len()));
        }
    }
    if shown.is_empty() { "(nothing)".to_owned() } else { shown.join("\n") }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_LINE_LENGTH) {
        Some((cut, _)) => escape_controls(&line[..cut]) + "...",
        None => escape_controls(line),
    }
}
