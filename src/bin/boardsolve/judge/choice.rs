//! Chooses between the attempts of two interpreters at the same file.

use super::runner::{Verdict, passed};
use super::session::Judgement;
use crate::failure::Failure;

/// What an attempt can come to. Its first failed test decides.
#[derive(Clone, Copy)]
enum Outcome {
    Accepted,
    WrongOrCrashed,
    OverALimit,
    CompileError,
    /// The interpreter or a library is not installed.
    Unavailable,
    /// The judge itself had to stop, as on Ctrl-C.
    Aborted,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    outcome: Outcome,
    /// The number of tests that passed. Only `--keep-going` gives a score.
    score: Option<usize>,
    /// Under `--keep-going`, this may have happened after the first failure.
    was_over_a_limit: bool,
}

#[derive(Debug, PartialEq)]
pub enum Choice {
    First,
    Second,
}

impl Attempt {
    pub fn new<T>(result: &Result<Judgement<T>, Failure>, keep_going: bool) -> Self {
        let outcome = match result.as_ref().map(|judgement| judgement.verdict) {
            Ok(Verdict::Accepted) => Outcome::Accepted,
            Ok(Verdict::TimeLimit | Verdict::MemoryLimit) => Outcome::OverALimit,
            Ok(Verdict::CompileError) => Outcome::CompileError,
            Ok(_) => Outcome::WrongOrCrashed,
            Err(Failure::Unavailable(_)) => Outcome::Unavailable,
            Err(_) => Outcome::Aborted,
        };
        let verdicts = result.as_ref().map_or(&[][..], |judgement| &judgement.verdicts);
        let score = if keep_going { Some(passed(verdicts)) } else { None };
        let was_over_a_limit = verdicts.iter().any(|verdict| verdict.is_over_a_limit());
        Self { outcome, score, was_over_a_limit }
    }

    /// Another interpreter may be faster or newer, or may have what this one lacks.
    pub fn needs_a_second(self) -> bool {
        self.was_over_a_limit
            || matches!(self.outcome, Outcome::CompileError | Outcome::Unavailable)
    }
}

pub fn choose(first: Attempt, second: Attempt) -> Choice {
    use Outcome::*;
    match (first.outcome, second.outcome) {
        (_, Aborted) | (Unavailable, Accepted | WrongOrCrashed) => Choice::Second,
        // The missing interpreter might have built the file, or kept to the limits.
        (Unavailable, _) | (_, CompileError | Unavailable) => Choice::First,
        // Only `--keep-going` retries a wrong program, and it must not change the exit code.
        (WrongOrCrashed, Accepted) => Choice::First,
        _ if first.score > second.score => Choice::First,
        _ => Choice::Second,
    }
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
        // A first attempt that is accepted or aborted has no second one.
        let columns = [Accepted, WrongOrCrashed, OverALimit, CompileError, Unavailable, Aborted];
        for (first, row) in [
            (WrongOrCrashed, [First, Second, Second, First, First, Second]),
            (OverALimit, [Second, Second, Second, First, First, Second]),
            (CompileError, [Second, Second, Second, First, First, Second]),
            (Unavailable, [Second, Second, First, First, First, Second]),
        ] {
            let choices = columns.map(|second| choose(attempt(first, None), attempt(second, None)));
            assert_eq!(choices, row);
        }
    }

    #[test]
    fn of_two_failures_the_higher_score_counts_and_the_second_wins_a_tie() {
        for first in [WrongOrCrashed, OverALimit] {
            for second in [WrongOrCrashed, OverALimit] {
                let choices = [4, 5, 6]
                    .map(|score| choose(attempt(first, Some(5)), attempt(second, Some(score))));
                assert_eq!(choices, [First, Second, Second]);
            }
        }
    }
}
