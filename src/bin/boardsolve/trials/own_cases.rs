//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::Trial;
use crate::cases::compare::describe_difference;
use crate::cases::find::CaseFiles;
use crate::cases::read;
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::{escape_controls, quote_path};

/// Each input with its path. The program gets them in the judge's own format, however they were
/// saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<(String, T)>, Failure> {
    let mut trials = Vec::new();
    if paths.is_empty() {
        return Ok(trials);
    }
    for CaseFiles { input: path, expected } in read::cases(paths)? {
        let input = read::input(&path, T::read, warn)
            .map_err(|error| Failure::Input(format!("{}, {error}", quote_path(&path))))?;
        // A wrong expected file must not fail a right program.
        if let Some(expected) = expected {
            let text = read::expected(&expected).map_err(Failure::Input)?;
            if let Some(difference) = describe_difference(&text, &input.answer()) {
                let name = quote_path(&expected);
                warn(format!("{name} is not the right answer and is not used: {difference}"));
            }
        }
        trials.push((escape_controls(&path.to_string_lossy()), input));
    }
    Ok(trials)
}
