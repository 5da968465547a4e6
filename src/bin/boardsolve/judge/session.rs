//! Tries a program on one input after another, and looks into its first failure.

use std::env;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::conditions::Conditions;
use super::process::program::Program;
use super::report::{Counterexample, Peaks, Report};
use super::runner::{Run, Runner, Verdict};
use crate::failure::Failure;
use crate::trials::shrink::{Attempt, Shrunk, shrink};
use crate::trials::trial::Trial;

/// Shrinking stops after so many runs, so much input or so much time.
const SHRINK_RUNS: usize = 1000;
const SHRINK_BYTES: usize = 32 << 20;
const SHRINK_TIME: Duration = Duration::from_secs(30);

pub struct Session<'a> {
    pub runner: Runner<'a>,
    pub bar: ProgressBar,
}

impl Session<'_> {
    pub fn try_all<T: Trial>(
        self,
        trials: Vec<(String, T)>,
    ) -> Result<(Report, Option<Counterexample<T>>), Failure> {
        let count = trials.len();
        let sample = T::samples()[0].to_string();
        let mut peaks = Peaks::default();
        for (number, (kind, input)) in (1..).zip(trials) {
            self.bar.set_message(kind.clone());
            let run = self.runner.run(&input.to_string(), &input.answer())?;
            peaks.include(&run.execution);
            if run.verdict != Verdict::Accepted {
                let verdict =
                    format!("{} on test {number} of {count} ({kind})", run.verdict.code());
                let mut report = Report::new(&verdict, &peaks, self.runner.conditions);
                report.ending(&run, &input.answer());
                let counterexample = Counterexample { input, run, shrunk: Shrunk::No };
                if number == 1 && self.is_silent(&counterexample.run, &sample)? {
                    report.silent_start(&counterexample.run.execution);
                    return Ok((report, Some(counterexample)));
                }
                let counterexample = self.explain(counterexample, &mut report)?;
                return Ok((report, Some(counterexample)));
            }
            self.bar.inc(1);
        }
        let verdict = format!("AC on all {count} tests");
        Ok((Report::new(&verdict, &peaks, self.runner.conditions), None))
    }

    /// Whether the program ended without a word, and does so on the first sample too. That need not
    /// be the first input, if the user has cases of their own.
    fn is_silent(&self, run: &Run, sample: &str) -> Result<bool, Failure> {
        let ended_silently = |run: &Run| {
            !matches!(run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
                && run.execution.stdout.trim().is_empty()
        };
        Ok(ended_silently(run) && ended_silently(&self.runner.run(sample, "")?))
    }

    /// Adds the failing input to the report, with whatever helps to find the cause.
    fn explain<T: Trial>(
        &self,
        mut counterexample: Counterexample<T>,
        report: &mut Report,
    ) -> Result<Counterexample<T>, Failure> {
        match counterexample.run.verdict {
            Verdict::TimeLimit => self.time_the_textbook(&counterexample.input, report)?,
            // A smaller input would hide how much memory the program needs.
            Verdict::MemoryLimit => {}
            _ => counterexample = self.shrink(counterexample)?,
        }
        report.counterexample(&counterexample);
        Ok(counterexample)
    }

    /// The textbook solution runs as a program too, so that the two times can be compared.
    fn time_the_textbook<T: Trial>(&self, input: &T, report: &mut Report) -> Result<(), Failure> {
        let Ok(ourselves) = env::current_exe() else { return Ok(()) };
        let words = vec![ourselves.into(), T::PROBLEM.name().into(), "--method=textbook".into()];
        let textbook = Runner {
            supervisor: self.runner.supervisor,
            conditions: &Conditions { memory_is_judged: false, ..*self.runner.conditions },
            program: Program { words, folder: None },
        };
        self.bar.set_message("timing the textbook solution");
        report.textbook_time(&textbook.run(&input.to_string(), &input.answer())?.execution);
        Ok(())
    }

    /// Shrinks the input for as long as the program fails on it in the same way.
    fn shrink<T: Trial>(
        &self,
        counterexample: Counterexample<T>,
    ) -> Result<Counterexample<T>, Failure> {
        let Counterexample { input, mut run, .. } = counterexample;
        let start = Instant::now();
        let mut runs = 0;
        let mut bytes = 0;
        let (input, shrunk) = shrink(input, |simpler| -> Result<Attempt, Failure> {
            if runs == SHRINK_RUNS || bytes > SHRINK_BYTES || start.elapsed() > SHRINK_TIME {
                return Ok(Attempt::OutOfBudget);
            }
            let text = simpler.to_string();
            runs += 1;
            bytes += text.len();
            self.bar.set_message(format!(
                "{}, shrinking: {}",
                run.verdict.code(),
                simpler.describe()
            ));
            let rerun = self.runner.run(&text, &simpler.answer())?;
            if rerun.verdict != run.verdict {
                return Ok(Attempt::NoLongerFails);
            }
            run = rerun;
            Ok(Attempt::StillFails)
        })?;
        Ok(Counterexample { input, run, shrunk })
    }
}
