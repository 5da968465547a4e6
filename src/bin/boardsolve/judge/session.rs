//! Runs a program on one input after another, and looks into its first failure.

use std::env;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tempfile::TempDir;

use super::compile::build::{Build, Built};
use super::compile::language::Language;
use super::compile::libraries;
use super::compile::submission::Submission;
use super::conditions::{Conditions, MemoryRule};
use super::options::Options;
use super::process::execution::no_temporary_file;
use super::process::program::Program;
use super::process::system;
use super::report::{self, Peaks};
use super::runner::{Run, Runner, Verdict};
use crate::failure::Failure;
use crate::io::output::warn;
use crate::io::progress;
use crate::limits::MB;
use crate::show::drawing::Drawing;
use crate::trials::shrink::{Attempt, Shrunk, shrink};
use crate::trials::trial::Trial;

/// Shrinking stops after this many runs, this much input or this much time.
const SHRINK_RUNS: usize = 1000;
const SHRINK_BYTES: usize = 32 << 20;
const SHRINK_TIME: Duration = Duration::from_secs(30);

pub struct Judgement<T> {
    pub verdict: Verdict,
    pub report: Drawing,
    /// The input that the program failed on.
    pub counterexample: Option<T>,
}

pub struct Session<'a, T> {
    pub options: &'a Options,
    /// Each input comes with the name of its kind, or with its path.
    pub trials: Vec<(String, T)>,
}

impl<T: Trial> Session<'_, T> {
    pub fn judge_command(&self) -> Result<Judgement<T>, Failure> {
        let words = self.options.command.clone();
        let language = Language::of_interpreter(words[0].as_ref());
        let conditions = Conditions::new(T::PROBLEM, language, self.options);
        let stack = system::allow_stack(conditions.memory);
        self.run_all(&Runner { conditions, program: Program { words, folder: None, stack } })
    }

    pub fn judge_source(
        &self,
        submission: &Submission,
        language: Language,
    ) -> Result<Judgement<T>, Failure> {
        let conditions = Conditions::new(T::PROBLEM, Some(language), self.options);
        let Conditions { problem, memory, .. } = conditions;
        let stack = system::allow_stack(memory);
        let folder = TempDir::with_prefix("boardsolve-").map_err(no_temporary_file)?;
        let spinner = progress::spinner("Compiling");
        let build = Build { submission, language, problem, folder: folder.path(), memory, stack };
        let built = build.run()?;
        drop(spinner);
        match built {
            Built::Program(program) => self.run_all(&Runner { conditions, program }),
            Built::CompileError(message) => {
                let report = report::compile_error(language, &message);
                Ok(Judgement { verdict: Verdict::CompileError, report, counterexample: None })
            }
        }
    }

    fn run_all(&self, runner: &Runner) -> Result<Judgement<T>, Failure> {
        let count = self.trials.len();
        let bar = progress::bar(count as u64, "[{bar:30}] {pos}/{len} {wide_msg}");
        let mut peaks = Peaks::default();
        for (number, (kind, input)) in (1..).zip(&self.trials) {
            bar.set_message(kind.clone());
            let run = runner.run(input)?;
            peaks.include(&run.execution);
            let verdict = run.verdict;
            if verdict != Verdict::Accepted {
                let headline = format!("{} on test {number} of {count} ({kind})", verdict.code());
                let mut report = report::start(&headline, &peaks, &runner.conditions);
                let input = explain(runner, &bar, input.clone(), run, &mut report)?;
                return Ok(Judgement { verdict, report, counterexample: Some(input) });
            }
            bar.inc(1);
        }
        let report = report::start(&format!("AC on all {count} tests"), &peaks, &runner.conditions);
        Ok(Judgement { verdict: Verdict::Accepted, report, counterexample: None })
    }
}

/// Adds whatever helps to find the cause of a failure to the report. Returns the input that it shows.
fn explain<T: Trial>(
    runner: &Runner,
    bar: &ProgressBar,
    input: T,
    run: Run,
    report: &mut Drawing,
) -> Result<T, Failure> {
    let conditions = &runner.conditions;
    if let Verdict::RuntimeError(_) = run.verdict {
        libraries::check(T::PROBLEM, &run.execution.stderr)?;
        if let Some(stack) = runner.program.stack.filter(|&stack| stack < conditions.memory) {
            let sizes = format!("{} MB, not the judge's {} MB", stack / MB, conditions.memory / MB);
            let cause = "so deep recursion may be the cause of this crash";
            bar.suspend(|| warn(format!("this system limits the stack to {sizes}, {cause}")));
        }
    }
    report::ending(report, &run, &input.answer(), conditions);
    // The first input need not be a sample, if the user has cases of their own.
    if bar.position() == 0 && run.is_silent() && runner.run(&T::samples()[0])?.is_silent() {
        report::silent_start(report, &run.execution, runner);
        return Ok(input);
    }
    let (input, run, shrunk) = match run.verdict {
        Verdict::TimeLimit => {
            bar.set_message("timing the textbook solution");
            time_the_textbook(conditions, &input, report)?;
            (input, run, Shrunk::No)
        }
        // A smaller input would hide how much memory the program needs.
        Verdict::MemoryLimit => (input, run, Shrunk::No),
        _ => shrink_failure(runner, bar, input, run)?,
    };
    report::counterexample(report, &input, &run, shrunk);
    Ok(input)
}

/// The textbook solution runs as a program too, so that the two times can be compared.
fn time_the_textbook<T: Trial>(
    conditions: &Conditions,
    input: &T,
    report: &mut Drawing,
) -> Result<(), Failure> {
    let Ok(ourselves) = env::current_exe() else { return Ok(()) };
    let words = vec![ourselves.into(), T::PROBLEM.name().into(), "--method=textbook".into()];
    let textbook = Runner {
        conditions: Conditions { memory_rule: MemoryRule::NotJudged, ..*conditions },
        program: Program { words, folder: None, stack: None },
    };
    report::textbook_time(report, &textbook.run(input)?.execution);
    Ok(())
}

/// Shrinks the input for as long as the program fails on it in the same way.
fn shrink_failure<T: Trial>(
    runner: &Runner,
    bar: &ProgressBar,
    input: T,
    mut run: Run,
) -> Result<(T, Run, Shrunk), Failure> {
    let start = Instant::now();
    let mut runs = 0;
    let mut bytes = 0;
    let (input, shrunk) = shrink(input, |simpler| {
        if runs == SHRINK_RUNS || bytes > SHRINK_BYTES || start.elapsed() > SHRINK_TIME {
            return Ok(Attempt::OutOfBudget);
        }
        runs += 1;
        bytes += simpler.to_string().len();
        bar.set_message(format!("{}, shrinking: {}", run.verdict.code(), simpler.describe()));
        let rerun = runner.run(simpler)?;
        if rerun.verdict != run.verdict {
            return Ok(Attempt::NoLongerFails);
        }
        run = rerun;
        Ok(Attempt::StillFails)
    })?;
    Ok((input, run, shrunk))
}
