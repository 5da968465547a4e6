//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::Trial;
use crate::cases::CaseFiles;
use crate::cli::check;
use crate::cli::input;
use crate::cli::output::{Failure, say};
use crate::compare::describe_difference;
use crate::show::harmless;

/// Each input with its path. The program gets them in the judge's own format, however they were
/// saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<(String, T)>, Failure> {
    let mut trials = Vec::new();
    if paths.is_empty() {
        return Ok(trials);
    }
    for found in check::find(paths)? {
        let case =
            found.map_err(|(path, error)| Failure::Refusal(input::unreadable(&path, &error)))?;
        let input = read_trial(&case).map_err(Failure::Refusal)?;
        trials.push((harmless(&case.input.to_string_lossy()), input));
    }
    Ok(trials)
}

fn read_trial<T: Trial>(CaseFiles { input: path, expected }: &CaseFiles) -> Result<T, String> {
    let file = input::open_file(path)?;
    let (input, warning) =
        input::read_case(file, T::read).map_err(|error| format!("{path:?}, {error}"))?;
    if let Some(warning) = warning {
        say("warning", format!("{path:?}, {warning}"));
    }
    // A wrong file must not fail a right program.
    if let Some(expected) = expected
        && let Some(difference) =
            describe_difference(&input::read_expected(expected)?, &input.answer())
    {
        say(
            "warning",
            format!("{expected:?} is not the right answer and is not used: {difference}"),
        );
    }
    Ok(input)
}
