//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::Trial;
use crate::cases::CaseFiles;
use crate::cli::check;
use crate::cli::output::{Failure, say};
use crate::cli::source::{self, Source};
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
            found.map_err(|(path, error)| Failure::Refusal(source::unreadable(&path, &error)))?;
        let input = read_case(&case).map_err(Failure::Refusal)?;
        trials.push((harmless(&case.input.to_string_lossy()), input));
    }
    Ok(trials)
}

fn read_case<T: Trial>(CaseFiles { input: path, expected }: &CaseFiles) -> Result<T, String> {
    let mut source = Source::new(source::open_file(path)?);
    let input = source.parse(T::read).map_err(|error| format!("{path:?}, {error}"))?;
    if let Some(warning) = source::trailing_text_warning(&mut source) {
        say("warning", format!("{path:?}, {warning}"));
    }
    // A wrong file must not fail a right program.
    if let Some(expected) = expected
        && let Some(difference) =
            check::difference(&source::read_expected(expected)?, &input.answer())
    {
        say(
            "warning",
            format!("{expected:?} is not the right answer and is not used: {difference}"),
        );
    }
    Ok(input)
}
