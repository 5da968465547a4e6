//! The inputs that `--cases` names.

use std::path::PathBuf;

use super::trial::{Test, Trial};
use crate::cases::compare::describe_difference;
use crate::cases::pairs::CaseFiles;
use crate::cases::read;
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::{escape_controls, quote_path};

/// The program gets each input in the judge's own format, however it was saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<Test<T>>, Failure> {
    let mut tests = Vec::new();
    if paths.is_empty() {
        return Ok(tests);
    }
    let (cases, left_out) = read::cases(T::PROBLEM, paths)?;
    left_out.refuse("nothing was judged, because --cases would leave something out")?;
    for CaseFiles { input: path, expected } in cases {
        let input = read::input(&path, T::read, warn)
            .map_err(|error| Failure::Input(format!("{}, {error}", quote_path(&path))))?;
        // A wrong expected file must not fail a right program.
        for expected in expected {
            let text = read::expected(&expected).map_err(Failure::Input)?;
            if let Some(difference) = describe_difference(&text, &input.answer()) {
                let name = quote_path(&expected);
                warn(format!("{name} is not the right answer and is not used: {difference}"));
            }
        }
        tests.push(Test::new("your cases", &escape_controls(&path.to_string_lossy()), input));
    }
    Ok(tests)
}
