//! Runs a program on one test after another, and keeps its first failure.

use std::time::Duration;

use super::build::{Built, build};
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::tools::source::Source;
use super::languages::tools::workspace::Workspace;
use super::options::Options;
use super::process::program::Program;
use super::process::system;
use super::report::{Report, score, summary};
use super::run::history::History;
use super::run::{Run, Runner, Timeout, Verdict};
use crate::failure::Failure;
use crate::io::progress;
use crate::text::plural;
use crate::trials::trial::{Test, Trial};

pub struct Judgement<'a, T> {
    /// This is the first failure's verdict, or AC.
    pub verdict: Verdict,
    /// There is one of these for each test that was run. It is `None` if the test has no verdict.
    pub verdicts: Vec<Option<Verdict>>,
    /// This does not explain the failure yet.
    pub report: Report,
    pub failed: Option<FailedTest<'a, T>>,
}

/// A failure, with all that it takes to run the program again. It is explained later, because that
/// takes time, and another interpreter may still pass.
pub struct FailedTest<'a, T> {
    pub input: T,
    pub run: Run,
    /// This covers every test that was run, also after this one.
    pub history: History,
    pub runner: Runner,
    /// A command has none.
    pub workspace: Option<Workspace<'a>>,
}

pub struct Session<'a, T> {
    pub options: &'a Options,
    pub tests: Vec<Test<T>>,
}

impl<T: Trial> Session<'_, T> {
    pub fn judge_command(&self) -> Result<Judgement<'static, T>, Failure> {
        let words = self.options.command.clone();
        let language = Language::of_command(words[0].as_ref());
        let conditions = Conditions::new(T::PROBLEM, language, self.options);
        let stack = system::allow_stack(conditions.memory);
        let is_on_atcoder = T::PROBLEM.is_from_atcoder();
        let program = Program { words, stack, is_on_atcoder, ..Program::default() };
        let runner = Runner { conditions, program, timeout: Timeout::Generous };
        let mut judgement = self.run_all(runner, None)?;
        summary::other_interpreter(&mut judgement.report, judgement.verdict, language);
        Ok(judgement)
    }

    pub fn judge_source<'a>(
        &self,
        source: &'a Source,
        language: &'static Language,
        timeout: Timeout,
    ) -> Result<Judgement<'a, T>, Failure> {
        let conditions = Conditions::new(T::PROBLEM, language, self.options);
        let (built, workspace) = build(source, &conditions)?;
        match built {
            Built::Program(program) => {
                self.run_all(Runner { conditions, program, timeout }, Some(workspace))
            }
            Built::CompileError(report) => {
                let verdict = Verdict::CompileError;
                Ok(Judgement { verdict, verdicts: Vec::new(), report, failed: None })
            }
        }
    }

    fn run_all<'a>(
        &self,
        mut runner: Runner,
        workspace: Option<Workspace<'a>>,
    ) -> Result<Judgement<'a, T>, Failure> {
        let count = self.tests.len();
        let bar = progress::steps(count);
        let (mut time, mut memory) = (Duration::ZERO, 0);
        let mut verdicts = Vec::new();
        let mut causes_of_no_verdict = Vec::new();
        let mut history = History::default();
        let mut first_failure = None;
        for (number, Test { name, input, .. }) in (1..).zip(&self.tests) {
            bar.set_position(number - 1);
            bar.set_message(name.clone());
            let test = format!("test {number} of {count} ({name})");
            let run = match runner.run_test(input, &test) {
                Ok(run) => run,
                // After a failure, the program's verdict is known already.
                Err(Failure::NoVerdict(cause) | Failure::NotInstalled(cause))
                    if first_failure.is_some() =>
                {
                    verdicts.push(None);
                    causes_of_no_verdict.push(cause);
                    continue;
                }
                Err(failure) => return Err(failure),
            };
            time = time.max(run.execution.time);
            memory = memory.max(run.execution.memory);
            history.record(&run);
            verdicts.push(Some(run.verdict));
            if run.verdict != Verdict::Accepted && first_failure.is_none() {
                let headline = format!("{} on {test}", run.verdict.code());
                let report = summary::start(&headline, time, memory, &runner.conditions);
                first_failure = Some((report, input.clone(), run));
                if !self.options.keep_going {
                    break;
                }
                runner.timeout = Timeout::AtTheLimit;
            }
        }
        let Some((mut report, input, run)) = first_failure else {
            let all = if count == 1 { "" } else { "all " };
            let headline = format!("AC on {all}{}", plural(count, "test"));
            let report = summary::start(&headline, time, memory, &runner.conditions);
            return Ok(Judgement { verdict: Verdict::Accepted, verdicts, report, failed: None });
        };
        score::tests_without_a_verdict(&mut report, &causes_of_no_verdict);
        let verdict = run.verdict;
        let failed = Some(FailedTest { input, run, history, runner, workspace });
        Ok(Judgement { verdict, verdicts, report, failed })
    }
}
