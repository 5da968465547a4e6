//! Chooses between the attempts of two interpreters at the same file.
//!
//! `tests/program/` includes this file, so it must import nothing else from here.

/// What an attempt can come to. Its first failed test decides.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    Accepted,
    WrongOrCrashed,
    OverALimit,
    CompileError,
    /// The interpreter or a library is not installed.
    Unavailable,
    /// The judge itself had to stop, as on Ctrl-C.
    Aborted,
}

#[derive(Debug, PartialEq)]
pub enum Choice {
    First,
    Second,
    /// The second, unless the first has the higher score under `--keep-going`.
    BetterScore,
}

pub fn choose(first: Attempt, second: Attempt) -> Choice {
    use Attempt::*;
    match (first, second) {
        (_, Aborted) | (Unavailable, Accepted | WrongOrCrashed) => Choice::Second,
        // The missing interpreter might have built the file, or kept to the limits.
        (Unavailable, _) | (_, CompileError | Unavailable) => Choice::First,
        // Only `--keep-going` retries a wrong program, and it must not change the exit code.
        (WrongOrCrashed, Accepted) => Choice::First,
        _ => Choice::BetterScore,
    }
}
