//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::Trial;
use crate::cases::compare::describe_difference;
use crate::cases::find::CaseFiles;
use crate::cases::read;
use crate::failure::Failure;
use crate::io::input;
use crate::io::output::warn;
use crate::text::escape_controls;

/// Each input with its path. The program gets them in the judge's own format, however they were
/// saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<(String, T)>, Failure> {
    let mut trials = Vec::new();
    if paths.is_empty() {
        return Ok(trials);
    }
    for case in read::cases(paths)? {
        let input = read_trial(&case).map_err(Failure::Input)?;
        trials.push((escape_controls(&case.input.to_string_lossy()), input));
    }
    Ok(trials)
}

fn read_trial<T: Trial>(CaseFiles { input: path, expected }: &CaseFiles) -> Result<T, String> {
    let file = input::open_file(path)?;
    let (input, warning) =
        read::input(file, T::read).map_err(|error| format!("{path:?}, {error}"))?;
    if let Some(warning) = warning {
        warn(format!("{path:?}, {warning}"));
    }
    // A wrong file must not fail a right program.
    if let Some(expected) = expected
        && let Some(difference) = describe_difference(&read::expected(expected)?, &input.answer())
    {
        warn(format!("{expected:?} is not the right answer and is not used: {difference}"));
    }
    Ok(input)
}
