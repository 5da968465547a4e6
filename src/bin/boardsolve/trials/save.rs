//! Writes trials as `NAME.in` and `NAME.out`, and never overwrites a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::trial::Trial;
use crate::failure::Failure;
use crate::text::quote_path;

/// Saves a failing input under the first free number, and returns the path of the input.
pub fn counterexample<T: Trial>(
    folder: &Path,
    trial: &T,
    verdict: &str,
) -> Result<PathBuf, Failure> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("{}-{}-{number}.in", T::PROBLEM.name(), slug(verdict)));
        if existing_file(&path).is_none() {
            write_pair(&path, trial).map_err(|error| cannot_save(folder, error))?;
            return Ok(path);
        }
        number += 1;
    }
}

/// Saves every trial of the judge, and returns their number. The names sort in the judge's order.
pub fn all<T: Trial>(folder: &Path, seed: u64) -> Result<usize, Failure> {
    let mut pairs = Vec::new();
    for (number, test) in (1..).zip(T::all(seed)) {
        let path = folder.join(format!("{number:03}-{}.in", slug(&test.name)));
        if let Some(file) = existing_file(&path) {
            let name = quote_path(&file);
            return Err(Failure::Input(format!("{name} exists already, so nothing was written")));
        }
        pairs.push((path, test.input));
    }
    for (path, trial) in &pairs {
        write_pair(path, trial).map_err(|error| cannot_save(folder, error))?;
    }
    Ok(pairs.len())
}

/// For example, `large, side 31` becomes `large-side-31`.
fn slug(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

fn existing_file(input: &Path) -> Option<PathBuf> {
    [input.to_owned(), input.with_extension("out")]
        .into_iter()
        .find(|path| path.symlink_metadata().is_ok())
}

/// Writes both files in full, or leaves neither.
fn write_pair(input: &Path, trial: &impl Trial) -> io::Result<()> {
    fs::create_dir_all(input.with_file_name(""))?;
    create(input, &trial.to_string())?;
    create(&input.with_extension("out"), &trial.answer()).inspect_err(|_| remove(input))
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| remove(path))
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

fn cannot_save(folder: &Path, error: io::Error) -> Failure {
    Failure::Input(format!("cannot save to {}: {error}", quote_path(folder)))
}
