//! Writes a counterexample as the `NAME.in` and `NAME.out` that `oj test` and `tests/cases` read.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::report::Counterexample;
use super::trial::Trial;
use crate::cli::output::Failure;

/// Uses the first name for which neither file exists, and returns the path of the input.
pub fn pair<T: Trial>(
    folder: &Path,
    Counterexample { input, run, .. }: &Counterexample<T>,
) -> Result<PathBuf, Failure> {
    let failure = |error| Failure::refusal(format_args!("cannot save to {folder:?}: {error}"));
    fs::create_dir_all(folder).map_err(failure)?;
    let (text, answer) = (input.to_string(), input.answer());
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!(
            "{}-{}-{number}.in",
            T::PROBLEM.name(),
            run.verdict.code().to_lowercase()
        ));
        let written = create(&path, &text).and_then(|()| {
            create(&path.with_extension("out"), &answer)
                .inspect_err(|_| drop(fs::remove_file(&path)))
        });
        match written {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|()| path).map_err(failure),
        }
    }
}

/// Makes a new file, whole or not at all.
fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}
