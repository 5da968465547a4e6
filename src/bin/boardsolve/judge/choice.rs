//! Chooses between the attempts of two interpreters at the same file.

use super::run::{Verdict, passed};
use super::session::Judgement;
use crate::failure::Failure;

/// What an attempt can come to. Its first failed test decides.
#[derive(Clone, Copy)]
enum Outcome {
    Accepted,
    Wrong,
    Crashed,
    OverALimit,
    CompileError,
    /// The interpreter or a library is missing.
    NotInstalled,
    /// It ran, but this machine may be why it failed.
    NoVerdict,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    outcome: Outcome,
    /// The number of tests that passed. Only `--keep-going` gives a score.
    score: Option<usize>,
    /// Under `--keep-going`, this may have happened after the first failure.
    was_over_a_limit: bool,
}

/// The attempt that counts. If it has no verdict, then the file has none.
#[derive(Debug, PartialEq)]
pub enum Choice {
    First,
    Second,
}

impl Attempt {
    /// This is `None` if the judge itself has to stop, as on Ctrl-C.
    pub fn new<T>(result: &Result<Judgement<T>, Failure>, keep_going: bool) -> Option<Self> {
        let outcome = match result {
            Ok(judgement) => match judgement.verdict {
                Verdict::Accepted => Outcome::Accepted,
                Verdict::WrongAnswer | Verdict::WrongLines | Verdict::OutputLimit => Outcome::Wrong,
                Verdict::RuntimeError(_) => Outcome::Crashed,
                Verdict::TimeLimit | Verdict::MemoryLimit => Outcome::OverALimit,
                Verdict::CompileError => Outcome::CompileError,
            },
            Err(Failure::NotInstalled(_)) => Outcome::NotInstalled,
            Err(Failure::NoVerdict(_)) => Outcome::NoVerdict,
            Err(_) => return None,
        };
        let verdicts = match result {
            Ok(judgement) => judgement.verdicts.as_slice(),
            Err(_) => &[],
        };
        let score = if keep_going { Some(passed(verdicts)) } else { None };
        let was_over_a_limit = verdicts.iter().flatten().any(|verdict| verdict.is_over_a_limit());
        Some(Self { outcome, score, was_over_a_limit })
    }

    /// Another interpreter may be faster or newer, or may have what this one lacks.
    pub fn needs_a_second(self) -> bool {
        use Outcome::*;
        self.was_over_a_limit || matches!(self.outcome, CompileError | NotInstalled | NoVerdict)
    }
}

/// `first_is_asked_for` says that the file's `#!` line names the first interpreter.
pub fn choose(first: Attempt, second: Attempt, first_is_asked_for: bool) -> Choice {
    use Outcome::*;
    let second_counts = match first.outcome {
        Accepted => false,
        // The first interpreter might have passed. Only an answer is the same under both.
        NotInstalled if first_is_asked_for => matches!(second.outcome, Accepted | Wrong),
        NoVerdict => matches!(second.outcome, Accepted | Wrong),
        // This file is for any interpreter, or even for the second, so its crash counts too.
        NotInstalled => matches!(second.outcome, Accepted | Wrong | Crashed),
        OverALimit | CompileError => match second.outcome {
            CompileError | NotInstalled => false,
            // The second interpreter might have passed.
            NoVerdict => true,
            Accepted | Wrong | Crashed | OverALimit => second.score >= first.score,
        },
        // Only `--keep-going` retries such a program, and it must not change the exit code.
        Wrong | Crashed => {
            matches!(second.outcome, Wrong | Crashed | OverALimit) && second.score >= first.score
        }
    };
    if second_counts { Choice::Second } else { Choice::First }
}

#[cfg(test)]
mod tests {
    use super::Choice::*;
    use super::Outcome::*;
    use super::*;

    fn attempt(outcome: Outcome, score: Option<usize>) -> Attempt {
        Attempt { outcome, score, was_over_a_limit: false }
    }

    #[test]
    fn each_pair_of_outcomes_has_its_choice() {
        let columns = [Accepted, Wrong, Crashed, OverALimit, CompileError, NotInstalled, NoVerdict];
        for (first, is_asked_for, row) in [
            (Wrong, false, [First, Second, Second, Second, First, First, First]),
            (Crashed, false, [First, Second, Second, Second, First, First, First]),
            (OverALimit, false, [Second, Second, Second, Second, First, First, Second]),
            (CompileError, false, [Second, Second, Second, Second, First, First, Second]),
            (NotInstalled, false, [Second, Second, Second, First, First, First, First]),
            (NotInstalled, true, [Second, Second, First, First, First, First, First]),
            (NoVerdict, false, [Second, Second, First, First, First, First, First]),
        ] {
            let choice = |second| choose(attempt(first, None), attempt(second, None), is_asked_for);
            assert_eq!(columns.map(choice), row);
        }
    }

    #[test]
    fn of_two_failures_the_higher_score_counts_and_the_second_wins_a_tie() {
        for first in [Wrong, Crashed, OverALimit] {
            for second in [Wrong, Crashed, OverALimit] {
                let choice =
                    |score| choose(attempt(first, Some(5)), attempt(second, Some(score)), false);
                assert_eq!([4, 5, 6].map(choice), [First, Second, Second]);
            }
        }
    }
}
