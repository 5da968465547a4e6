//! Writes a counterexample as `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::trial::Trial;

/// Uses the first name for which neither file exists, and returns the path of the input.
pub fn pair<T: Trial>(folder: &Path, trial: &T, verdict: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let input = trial.to_string();
    let answer = trial.answer();
    let verdict = verdict.to_lowercase();
    let mut number = 1;
    loop {
        let path = folder.join(format!("{}-{verdict}-{number}.in", T::PROBLEM.name()));
        match create_both(&path, &input, &answer) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

fn create_both(path: &Path, input: &str, answer: &str) -> io::Result<()> {
    create(path, input)?;
    let written = create(&path.with_extension("out"), answer);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Makes a new file, and removes it again if it cannot be written in full.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}
