//! Where to look for the mistake. What was seen is stated, and a guess is a question.

use super::excerpt::{MAX_LINES, window};
use super::{Report, indented, questions};
use crate::judge::languages::tools::checks::{Finding, Mistake};
use crate::judge::process::execution::Execution;
use crate::judge::run::{Run, Verdict};
use crate::problem::Problem;

pub fn finding(report: &mut Report, file: &str, Finding { line, mistake }: &Finding) {
    let (finder, what) = match mistake {
        Mistake::MissingReturn => (SANITIZER, "a function reached its end without a `return`"),
        Mistake::DeepRecursion | Mistake::LargeFrame => {
            (SANITIZER, "the stack filled up (stack-overflow)")
        }
        Mistake::Overflow(message) => ("a build with overflow checks", message.as_str()),
        Mistake::Other(message) => (SANITIZER, message.as_str()),
    };
    let place = window(&format!("{file}, line {line}: {what}"), 0, 0, 1);
    report.findings.push(format!("For the input below, {finder} found:\n{}", indented(&place)));
    match mistake {
        Mistake::MissingReturn => report.findings.push(HARM_OF_A_MISSING_RETURN.to_owned()),
        Mistake::LargeFrame => report.ask("Is a local array too large?"),
        Mistake::Overflow(_) => {
            report.ask("In the judge's build, that number wraps around. Is that what you want?");
        }
        Mistake::DeepRecursion | Mistake::Other(_) => {}
    }
}

const SANITIZER: &str = "the compiler's sanitizer";
const HARM_OF_A_MISSING_RETURN: &str = "With the judge's -O2, that can cause any failure.";

/// `ends` are the lines that the compiler warned of. Nothing has shown that one of them is reached.
pub fn possible_missing_returns(report: &mut Report, file: &str, ends: &[usize]) {
    if ends.is_empty() {
        return;
    }
    let places: String = ends.iter().map(|line| format!("{file}, line {line}\n")).collect();
    let places = indented(&window(&places, 0, 0, MAX_LINES));
    let question = "Can a function reach its end without a `return`?";
    report.ask(&format!("{question} {HARM_OF_A_MISSING_RETURN}\nThe compiler warns of:\n{places}"));
}

pub fn recursion(report: &mut Report, problem: Problem) {
    report.ask("The recursion went too deep. Does every recursion end?");
    match problem {
        Problem::Knight => report.ask("Does it stop at a square that it has visited already?"),
        Problem::Robot => report.ask("Does it stop at a cell that it has visited already?"),
        Problem::Queens => report.ask(questions::QUEENS),
    }
}

pub fn wrong_order(report: &mut Report) {
    report.findings.push("The output has the right values, but in another order.".to_owned());
    report.ask(
        "Does it print the answers in the order of the cases? Two ways of printing can mix them,\n\
         such as a direct print beside a list of answers, or `printf` beside `cout` in C++.",
    );
}

pub fn earlier_case(report: &mut Report, run: &Run) {
    report.findings.push("The program is right for each case below, if it comes alone.".to_owned());
    let count = |text: &str| text.split_whitespace().count();
    if run.execution.succeeded() && count(&run.execution.stdout.text) < count(&run.expected) {
        report.ask("Does it answer all T cases, and end each answer with a line break?");
    }
    let question =
        "Is something kept from an earlier case, such as the queue or the visited squares?";
    report.ask(question);
}

pub fn extra_text(report: &mut Report) {
    report.findings.push("The right answer is in the output, but so is other text.".to_owned());
    let question = "Does the program print a prompt, decimals or debug output?";
    report.ask(&format!("{question} It must print only the answer."));
}

/// The usual mistake in this problem's search comes first, and then any other likely cause.
pub fn runaway(report: &mut Report, problem: Problem, verdict: Verdict, never_passed: bool) {
    if never_passed {
        report.findings.push("It failed on every input that was tried.".to_owned());
    }
    match problem {
        Problem::Knight => report.ask(questions::KNIGHT),
        Problem::Robot => report.ask(questions::ROBOT),
        Problem::Queens => report.ask(questions::QUEENS),
    }
    // The question for queens is about the recursion already.
    if problem != Problem::Queens {
        report.ask("If you use recursion, does every recursion end?");
    }
    match (verdict, never_passed) {
        (Verdict::TimeLimit, true) => report.ask("Does every loop end?"),
        (Verdict::TimeLimit, false) => {
            let question =
                "Or does a loop never end, or is one step slow, such as a search in a list?";
            report.ask(question);
        }
        (_, true) => report.ask("Is an array far too large?"),
        (_, false) => {}
    }
}

/// Debug output can make a right program slow, but people also add it to a loop that never ends.
pub fn debug_output(report: &mut Report, execution: &Execution, input_is_small: bool) {
    let Some(question) = questions::about_debug_output(execution.stderr.bytes()) else { return };
    report.ask(&question);
    if input_is_small && execution.status.is_none() {
        report.ask("If not, does every loop end?");
    }
}
