//! Reads the files of a case.

use std::io::Read;
use std::path::{Path, PathBuf};

use boardsolve::InputError;
use boardsolve::internal::{Decoder, ENCODING_HINT, MAX_BYTES, Scanner, is_undecoded};

use super::find::{self, Found, LAYOUTS};
use crate::failure::Failure;
use crate::io::input::{Reader, Tokens, ignored, open_file, unreadable};

/// The cases under `paths`, of which there must be at least one.
pub fn cases(paths: &[PathBuf]) -> Result<Vec<Found>, Failure> {
    let found = find::find(paths);
    if found.is_empty() {
        return Err(Failure::input(format!("found no case in {paths:?}; a case is {LAYOUTS}")));
    }
    Ok(found)
}

/// Reads the one problem in a case's file. A warning comes with it if text follows.
pub fn input<T>(
    file: Reader,
    read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
) -> Result<(T, Option<String>), InputError> {
    let mut tokens = Scanner::new(file);
    let problem = tokens.parse(read)?;
    let warning = tokens.trailing_text()?.map(|(line, text)| ignored(line, &text));
    Ok((problem, warning))
}

/// An expected output, decoded as an input is.
pub fn expected(path: &Path) -> Result<String, String> {
    let reader = open_file(path)?.take(MAX_BYTES);
    let text = Decoder::new(reader).into_text().map_err(|error| unreadable(path, &error))?;
    if is_undecoded(&text) {
        return Err(format!("cannot read {path:?}: {ENCODING_HINT}"));
    }
    Ok(text)
}
