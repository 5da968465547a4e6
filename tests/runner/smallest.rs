//! Chooses the failure that is easiest to trace by hand.

use super::case::Case;
use super::solver::Failure;

/// Up to this many cases of one knight input are tried alone.
const MAX_ALONE: usize = 100;

/// Something that may be the smallest failure.
enum Candidate<'a> {
    Known(&'a Failure),
    /// One knight case of a longer input that failed. It may pass when it is alone.
    Alone(Case),
}

impl Candidate<'_> {
    fn case(&self) -> &Case {
        match self {
            Self::Known(failure) => &failure.case,
            Self::Alone(case) => case,
        }
    }
}

/// The failure with the fewest squares, among those of one solver. `run` tries that solver again.
pub fn smallest(failures: &[Failure], run: impl Fn(&Case) -> Result<(), Box<Failure>>) -> Failure {
    let mut candidates = Vec::new();
    for failure in failures {
        candidates.push(Candidate::Known(failure));
        // A program that buffers its output may have failed on any case after the last line it gave.
        if let Some(first) = failure.line {
            let cases = (first..first + MAX_ALONE).map_while(|line| failure.case.alone(line));
            candidates.extend(cases.map(Candidate::Alone));
        }
    }
    // A file's name tells what it tests, so a file wins a tie. The tests end in any order, so the
    // name settles the rest.
    candidates.sort_by_cached_key(|candidate| {
        let Case { input, path, name, .. } = candidate.case();
        (input.squares() as u128, path.is_none(), name.clone())
    });
    for candidate in candidates {
        match candidate {
            Candidate::Known(failure) => return failure.clone(),
            Candidate::Alone(case) => {
                if let Err(failure) = run(&case) {
                    return *failure;
                }
            }
        }
    }
    panic!("there must be at least one failure");
}
