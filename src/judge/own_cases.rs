//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::Trial;
use crate::cases::CaseFiles;
use crate::cli::check;
use crate::cli::input::{self, Tokens};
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
        let input = read_case(&case).map_err(Failure::Refusal)?;
        trials.push((harmless(&case.input.to_string_lossy()), input));
    }
    Ok(trials)
}

fn read_case<T: Trial>(CaseFiles { input: path, expected }: &CaseFiles) -> Result<T, String> {
    let mut tokens = Tokens::new(input::open_file(path)?);
    let with_path = |error| format!("{path:?}, {error}");
    let input = tokens.parse(T::read).map_err(with_path)?;
    if let Some(warning) = input::trailing_text_warning(&mut tokens).map_err(with_path)? {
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
