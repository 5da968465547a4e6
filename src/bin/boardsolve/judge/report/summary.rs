//! The first paragraph of a report: the verdict, its conditions, and how the run ended.

use std::time::Duration;

use super::Report;
use super::excerpt::window;
use crate::judge::conditions::{Conditions, MemoryRule};
use crate::judge::languages::Language;
use crate::judge::process::capture::Captured;
use crate::judge::process::execution::Execution;
use crate::judge::process::system::describe;
use crate::judge::run::{MAX_EXTRA_OUTPUT, Run, Verdict};
use crate::limits::MB;
use crate::problem::Problem;
use crate::text::seconds;

pub const MAX_COMPILER_LINES: usize = 30;

/// Starts a report with a verdict such as `WA on test 1 of 9`, and the most that any run took.
pub fn start(verdict: &str, time: Duration, memory: u64, conditions: &Conditions) -> Report {
    let limit = conditions.time.as_secs_f64();
    let headline = format!("{verdict}, slowest run {} (limit {limit} s)", seconds(time));
    let limit = match conditions.memory_rule {
        MemoryRule::Resident => format!("limit {} MB", conditions.memory / MB),
        MemoryRule::Heap => format!("limit {} MB, for the heap alone", conditions.memory / MB),
        MemoryRule::NotJudged => "judged only under --memory-limit".to_owned(),
    };
    let mut lines = vec![format!("Peak memory {} MB ({limit})", memory.div_ceil(MB).max(1))];
    let Language { name, alternative, .. } = conditions.language;
    if conditions.has_allowance {
        lines.push(format!("The default limits include Baekjoon's allowance for {name}."));
    }
    if alternative.is_some() {
        lines.push(format!("The interpreter was {name}."));
    }
    Report { headline, conditions: lines, ..Report::default() }
}

pub fn compile_error(language: &Language, version: Option<&str>, message: &Captured) -> Report {
    let headline = format!("CE: the file does not compile as {}", language.name);
    let mut report = Report { headline, ..Report::default() };
    let with = version.map_or(String::new(), |version| format!(", with {version}"));
    let lines = window(message.text.trim_end(), message.cut.lines, 0, MAX_COMPILER_LINES);
    report.add_evidence(&format!("The compiler says{with}"), &lines);
    report
}

pub fn broken_bound(report: &mut Report, bound: &str) {
    let finding =
        "The input below is outside the problem's bounds, so a solution need not handle it.";
    report.findings.push(format!("{finding}\nThe problem's inputs have {bound}."));
}

/// Says how the run ended, where the verdict alone does not.
pub fn ending(report: &mut Report, run: &Run, is_a_runaway: bool) {
    let Run { verdict, execution, .. } = run;
    let time = seconds(execution.time);
    let ending = match (verdict, execution.status) {
        (Verdict::Accepted | Verdict::WrongAnswer | Verdict::CompileError, _) => return,
        (Verdict::WrongLines, _) => {
            "has the right values, but each needs its own line, with nothing before it".to_owned()
        }
        (Verdict::OutputLimit, _) => format!("printed over {} MiB", MAX_EXTRA_OUTPUT >> 20),
        (Verdict::RuntimeError(status), _) => format!("ended with {}", describe(*status)),
        (Verdict::MemoryLimit, None) if is_a_runaway => {
            "used too much memory, and was stopped".to_owned()
        }
        (Verdict::MemoryLimit, None) => "was stopped, and may need more".to_owned(),
        (Verdict::MemoryLimit, Some(_)) => "needed too much memory".to_owned(),
        (Verdict::TimeLimit, None) if is_a_runaway => {
            format!("was still running after {time}")
        }
        (Verdict::TimeLimit, None) => {
            format!("was still running after {time}, so its answer is unknown")
        }
        (Verdict::TimeLimit, Some(status)) if !status.success() => {
            format!("took {time}, and then ended with {}", describe(status))
        }
        (Verdict::TimeLimit, Some(_)) => match run.first_wrong_value() {
            None => format!("took {time}, and its answer was right"),
            Some(_) => format!("took {time}, and its answer was wrong too"),
        },
    };
    let subject = if is_a_runaway { "On the input below, the" } else { "The" };
    report.findings.push(format!("{subject} program {ending}."));
}

pub fn right_answer_then_error(report: &mut Report) {
    let finding = "Its answer is right, but it must not crash, and its exit code must be 0.";
    report.findings.push(finding.to_owned());
}

/// Lets the reader tell a slow program from a slow machine.
pub fn reference_time(report: &mut Report, problem: Problem, execution: &Execution) {
    let search = match problem {
        Problem::Knight => "BFS",
        Problem::Robot => "0-1 BFS",
        Problem::Queens => "backtracking with bit masks",
    };
    let time = seconds(execution.time);
    let took = if execution.status.is_some() { time } else { format!("over {time}") };
    let finding =
        format!("On this machine, boardsolve's own {search} takes {took} for this input.");
    report.findings.push(finding);
}

/// This is only for a program that the other interpreter has not tried.
pub fn other_interpreter(report: &mut Report, verdict: Verdict, language: &Language) {
    if let (Verdict::TimeLimit, Some(advice)) = (verdict, language.if_too_slow) {
        report.advice.push(advice.to_owned());
    }
}
