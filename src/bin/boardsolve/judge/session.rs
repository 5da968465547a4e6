//! Runs a program on one input after another, and explains its first failure.

use std::time::Duration;

use indicatif::ProgressBar;

use super::compile::{self, Built};
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::source::Source;
use super::options::Options;
use super::process::program::Program;
use super::process::system;
use super::runner::{Run, Runner, Timeout, Verdict};
use super::{machine, report};
use crate::failure::Failure;
use crate::io::progress;
use crate::show::drawing::Drawing;
use crate::text::plural;
use crate::trials::shrink::{Shrunk, shrink};
use crate::trials::trial::{Test, Trial};

pub struct Judgement<T> {
    /// This is the first failure's verdict, or AC.
    pub verdict: Verdict,
    /// There is one of these for each test that was run.
    pub verdicts: Vec<Verdict>,
    pub report: Drawing,
    /// The input that the program failed on.
    pub counterexample: Option<T>,
}

pub struct Session<'a, T> {
    pub options: &'a Options,
    pub tests: Vec<Test<T>>,
}

impl<T: Trial> Session<'_, T> {
    pub fn judge_command(&self) -> Result<Judgement<T>, Failure> {
        let words = self.options.command.clone();
        let language = Language::of_command(words[0].as_ref());
        let conditions = Conditions::new(T::PROBLEM, language, self.options);
        let stack = system::allow_stack(conditions.memory);
        let is_on_atcoder = T::PROBLEM.is_from_atcoder();
        let program = Program { words, stack, is_on_atcoder, ..Program::default() };
        let mut judgement =
            self.run_all(Runner { conditions, program, timeout: Timeout::Generous })?;
        report::other_interpreter(&mut judgement.report, judgement.verdict, language);
        Ok(judgement)
    }

    pub fn judge_source(
        &self,
        source: &Source,
        language: &'static Language,
        timeout: Timeout,
    ) -> Result<Judgement<T>, Failure> {
        let conditions = Conditions::new(T::PROBLEM, language, self.options);
        let (built, workspace) = compile::build(source, &conditions)?;
        match built {
            Built::Program(program) => {
                let mut judgement = self.run_all(Runner { conditions, program, timeout })?;
                if judgement.verdict != Verdict::Accepted {
                    let warnings = (language.missing_returns)(&workspace)?;
                    report::missing_returns(&mut judgement.report, &warnings);
                }
                Ok(judgement)
            }
            Built::CompileError { version, message } => {
                let report = report::compile_error(language, version, &message);
                let verdict = Verdict::CompileError;
                Ok(Judgement { verdict, verdicts: Vec::new(), report, counterexample: None })
            }
        }
    }

    fn run_all(&self, mut runner: Runner) -> Result<Judgement<T>, Failure> {
        let count = self.tests.len();
        let bar = progress::bar(count as u64, "[{bar:30}] {pos}/{len} {wide_msg}");
        let (mut time, mut memory) = (Duration::ZERO, 0);
        let mut verdicts = Vec::new();
        let mut first_failure = None;
        for (number, Test { name, input, .. }) in (1..).zip(&self.tests) {
            bar.set_message(name.clone());
            let run = runner.run(input)?;
            time = time.max(run.execution.time);
            memory = memory.max(run.execution.memory);
            let verdict = run.verdict;
            verdicts.push(verdict);
            if verdict != Verdict::Accepted && first_failure.is_none() {
                let headline = format!("{} on test {number} of {count} ({name})", verdict.code());
                let mut report = report::start(&headline, time, memory, &runner.conditions);
                let input = explain(&runner, &bar, number, input.clone(), run, &mut report)?;
                first_failure = Some((verdict, report, Some(input)));
                if !self.options.keep_going {
                    break;
                }
                runner.timeout = Timeout::AtTheLimit;
            }
            bar.inc(1);
        }
        let (verdict, report, counterexample) = first_failure.unwrap_or_else(|| {
            let all = if count == 1 { "" } else { "all " };
            let headline = format!("AC on {all}{}", plural(count, "test"));
            (Verdict::Accepted, report::start(&headline, time, memory, &runner.conditions), None)
        });
        Ok(Judgement { verdict, verdicts, report, counterexample })
    }
}

/// Adds whatever helps to find the cause of a failure to the report, and returns the shrunk input.
fn explain<T: Trial>(
    runner: &Runner,
    bar: &ProgressBar,
    number: usize,
    mut input: T,
    mut run: Run,
    report: &mut Drawing,
) -> Result<T, Failure> {
    let verdict = run.verdict;
    machine::check(runner, &run)?;
    report::ending(report, &run, &input.answer(), runner);
    report::build_step(report, &runner.program.build_errors, &run.execution.stderr);
    // The first input need not be a sample, if the user has cases of their own.
    if number == 1 && run.is_silent() && runner.run(&T::samples()[0])?.is_silent() {
        report::silent_start(report, &run.execution, runner.conditions.language);
        return Ok(input);
    }

    let mut shrunk = Shrunk::No;
    if verdict == Verdict::TimeLimit
        && let Some(reference) = runner.reference()
    {
        bar.set_message("timing boardsolve's own search");
        report::reference_time(report, T::PROBLEM, &reference.run(&input)?.execution);
    }
    // A smaller input would hide how much time or memory the program needs.
    if !verdict.is_over_a_limit() {
        shrunk = shrink(&mut input, |simpler| {
            bar.set_message(format!("{}, shrinking: {}", verdict.code(), simpler.describe()));
            let rerun = runner.run(simpler)?;
            let fails_in_the_same_way = rerun.verdict == verdict;
            if fails_in_the_same_way {
                run = rerun;
            }
            Ok(fails_in_the_same_way)
        })?;
    }
    report::counterexample(report, &input, &run, shrunk);
    Ok(input)
}
