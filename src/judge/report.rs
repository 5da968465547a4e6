//! What the judge says about a failure.

use std::time::Duration;

use super::runner::{MAX_OUTPUT, Run, Verdict, first_difference};
use super::shrink::Shrunk;
use super::trial::Trial;

/// The largest input that is printed and drawn.
const MAX_INPUT_LINES: usize = 120;
const MAX_INPUT_BYTES: usize = 2000;

/// How much of an output is shown.
const MAX_LINES: usize = 10;
const MAX_LINE_LENGTH: usize = 160;

pub struct Counterexample<T> {
    pub input: T,
    pub run: Run,
    pub shrunk: Shrunk,
}

pub fn timing(slowest: Duration, limit: Duration) -> String {
    format!("slowest run {:.2} s (limit {} s)", slowest.as_secs_f64(), limit.as_secs_f64())
}

impl<T: Trial> Counterexample<T> {
    pub fn report(&self, place: &str, slowest: Duration, limit: Duration) -> String {
        let Self { input, run, shrunk } = self;
        let mut report = format!("{} {place}, {}\n", run.verdict.code(), timing(slowest, limit));
        match run.verdict {
            Verdict::RuntimeError(status) => {
                report += &format!("The program ended with {status}.\n")
            }
            Verdict::Flood => {
                report += &format!("The program printed over {} MiB.\n", MAX_OUTPUT >> 20)
            }
            Verdict::TimeLimit => {
                report +=
                    "A slower language, such as plain Python, may need a longer --time-limit.\n"
            }
            Verdict::Accepted | Verdict::WrongAnswer => {}
        }
        let mut section = |title: &str, body: &str| {
            report += &format!("\n{title}:\n");
            report.extend(body.lines().flat_map(|line| ["    ", line, "\n"]));
        };

        let (text, expected) = (input.to_string(), input.answer());
        let printable = text.len() <= MAX_INPUT_BYTES && text.lines().count() <= MAX_INPUT_LINES;
        let title = match shrunk {
            Shrunk::No => "Input",
            Shrunk::Fully => "Input, shrunk",
            Shrunk::Partly => "Input, shrunk as far as the effort allowed",
        };
        let description = || {
            format!(
                "Too large to print: {}.\n--save DIR, before the --, writes it to a file.",
                input.describe()
            )
        };
        section(title, &if printable { text } else { description() });

        let wrong = first_difference(&expected, &run.stdout).unwrap_or(0);
        let first = wrong.saturating_sub(MAX_LINES / 2);
        section("Expected", &excerpt(&expected, first));
        section("Actual", &excerpt(&run.stdout, first));
        if !run.stderr.trim().is_empty() {
            section("End of standard error", &excerpt(run.stderr.trim_end(), usize::MAX));
        }
        if printable && run.verdict != Verdict::TimeLimit {
            section("The right answer", &input.draw(wrong));
        }
        report
    }
}

/// A few lines of a program's output, from the `first` or else its last ones, made safe to print.
fn excerpt(text: &str, first: usize) -> String {
    let lines: Vec<_> = text.lines().collect();
    let first = first.min(lines.len().saturating_sub(MAX_LINES));
    let shown = &lines[first..lines.len().min(first + MAX_LINES)];
    let skipped = |count: usize| (count > 0).then(|| format!("({count} more)"));
    let parts = skipped(first).into_iter().chain(shown.iter().copied().map(harmless));
    let parts: Vec<_> = parts.chain(skipped(lines.len() - first - shown.len())).collect();
    if parts.is_empty() { "(nothing)".to_owned() } else { parts.join("\n") }
}

/// The line, shortened, with whatever a terminal would obey or hide escaped.
fn harmless(line: &str) -> String {
    let escape = |c: char| match c {
        '\t' | ' '..='~' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let cut = line.chars().nth(MAX_LINE_LENGTH).map(|_| "...".to_owned());
    line.chars().take(MAX_LINE_LENGTH).map(escape).chain(cut).collect()
}
