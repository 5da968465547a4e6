//! What the judge says.

use std::time::Duration;

use super::conditions::Conditions;
use super::process::execution::Execution;
use super::runner::{MAX_EXTRA_OUTPUT, Run, Verdict};
use crate::cases::compare::first_difference;
use crate::limits::MB;
use crate::show::drawing::Drawing;
use crate::text::escape_controls;
use crate::trials::shrink::Shrunk;
use crate::trials::trial::Trial;

/// The largest input that is printed and drawn.
const MAX_INPUT_LINES: usize = 120;
const MAX_INPUT_BYTES: usize = 2000;

/// How much of a program's output is shown, and of a compiler's.
const MAX_LINES: usize = 10;
const MAX_COMPILER_LINES: usize = 30;
const MAX_LINE_LENGTH: usize = 160;

/// A report with more lines than this repeats its first one at the end.
const LONG_REPORT: usize = 12;

const USUAL_CAUSES: &str = "\
a wrong class name, as in `java Main` for a class that is called something else
a `freopen` or another input file left in: the input comes on standard input
a script whose `#!` line ends in CRLF";

/// The most that the program took on any input.
#[derive(Default)]
pub struct Peaks {
    time: Duration,
    memory: u64,
}

impl Peaks {
    pub fn include(&mut self, execution: &Execution) {
        self.time = self.time.max(execution.time());
        self.memory = self.memory.max(execution.memory);
    }
}

/// An input that the program failed on.
pub struct Counterexample<T> {
    pub input: T,
    pub run: Run,
    pub shrunk: Shrunk,
}

/// A report in the making. Its first line is the verdict.
pub struct Report(pub Drawing);

impl Report {
    /// `verdict` is, for example, `WA on test 1 of 9`.
    pub fn new(verdict: &str, peaks: &Peaks, conditions: &Conditions) -> Self {
        let mut report = Self(Drawing::default());
        let slowest = seconds(peaks.time);
        report.0.line(&format!(
            "{verdict}, slowest run {slowest} (limit {} s)",
            conditions.time.as_secs_f64()
        ));
        let limit = if conditions.memory_is_judged {
            format!("limit {} MB", conditions.memory / MB)
        } else {
            "judged only under --memory-limit".to_owned()
        };
        report.0.line(&format!("Peak memory {} MB ({limit})", peaks.memory.div_ceil(MB).max(1)));
        if let Some(language) = conditions.allowance_for {
            report
                .0
                .line(&format!("The default limits include Baekjoon's allowance for {language}."));
        }
        report
    }

    pub fn compile_error(language: &str, message: &str) -> Self {
        let mut report = Self(Drawing::default());
        report.0.line(&format!("CE: the file does not compile as {language}"));
        report.0.section("The compiler says", &excerpt(message.trim_end(), 0, MAX_COMPILER_LINES));
        report
    }

    pub fn finish(self) -> String {
        let text = self.0.finish();
        match text.lines().next() {
            Some(verdict) if text.lines().count() > LONG_REPORT => format!("{text}\n{verdict}\n"),
            _ => text,
        }
    }

    /// Says how the run ended, where the verdict alone does not.
    pub fn ending(&mut self, Run { verdict, execution }: &Run, expected: &str) {
        let time = seconds(execution.time());
        let line = match (verdict, execution.status) {
            (Verdict::Accepted | Verdict::WrongAnswer, _) => return,
            (Verdict::OutputLimit, _) => {
                format!("The program printed over {} MiB.", MAX_EXTRA_OUTPUT >> 20)
            }
            (Verdict::RuntimeError(status), _) => format!("The program ended with {status}."),
            (Verdict::MemoryLimit, None) => {
                "The program was stopped, and may need more.".to_owned()
            }
            (Verdict::MemoryLimit, Some(_)) => "The program needed too much memory.".to_owned(),
            (Verdict::TimeLimit, None) => {
                format!("The program was still running after {time}, so its answer is unknown.")
            }
            (Verdict::TimeLimit, Some(status)) if !status.success() => {
                format!("The program took {time}, and then ended with {status}.")
            }
            (Verdict::TimeLimit, Some(_)) => match first_difference(expected, &execution.stdout) {
                None => format!("The program took {time}, and its answer was right."),
                Some(_) => format!("The program took {time}, and its answer was wrong too."),
            },
        };
        self.0.line(&line);
    }

    pub fn textbook_time(&mut self, execution: &Execution) {
        let time = seconds(execution.time());
        let took = if execution.status.is_some() { time } else { format!("over {time}") };
        self.0.line(&format!("The textbook solution takes {took} on this input, on this machine."));
    }

    /// For a program that never got going, a board would only hide the cause.
    pub fn silent_start(&mut self, execution: &Execution) {
        self.0.section("Standard error", &both_ends(&execution.stderr));
        self.0.section(
            "It printed nothing even for the first sample. The usual causes",
            USUAL_CAUSES,
        );
    }

    pub fn counterexample<T: Trial>(&mut self, counterexample: &Counterexample<T>) {
        let Counterexample { input, run: Run { verdict, execution }, shrunk } = counterexample;
        let title = match shrunk {
            Shrunk::No => "Input",
            Shrunk::Fully => "Input, shrunk",
            Shrunk::Partly => "Input, partly shrunk",
        };
        let text = input.to_string();
        let printable = text.len() <= MAX_INPUT_BYTES && text.lines().count() <= MAX_INPUT_LINES;
        if printable {
            self.0.section(title, &text);
        } else {
            let advice = "--save DIR, before any --, writes it to a file.";
            self.0.section(title, &format!("Too large to print: {}.\n{advice}", input.describe()));
        }

        let expected = input.answer();
        let wrong = first_difference(&expected, &execution.stdout).unwrap_or(0);
        let first = wrong.saturating_sub(MAX_LINES / 2);
        self.0.section("Expected", &excerpt(&expected, first, MAX_LINES));
        self.0.section("Actual", &excerpt(&execution.stdout, first, MAX_LINES));
        if !execution.stderr.trim().is_empty() {
            self.0.section("Standard error", &both_ends(&execution.stderr));
        }
        if printable && !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            self.0.section("The right answer", &input.draw(wrong));
        }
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

/// Some lines of a program's output, made safe to print, with the length of each gap.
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
