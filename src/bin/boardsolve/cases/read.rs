//! Reads the files of a case.

use std::io::Read;
use std::path::{Path, PathBuf};

use boardsolve::InputError;
use boardsolve::internal::{Decoder, ENCODING_HINT, MAX_BYTES, Scanner, is_undecoded};

use super::find::{CaseFiles, Found, find};
use super::name::RULE;
use crate::failure::Failure;
use crate::io::input::{Reader, Tokens, ignored, open_file, unreadable};
use crate::io::output::warn;

/// Unused files get a warning each, up to this many. More get one warning together.
const MAX_WARNINGS: usize = 5;

/// The cases under `paths`, of which there must be at least one. Warns of what was left out.
pub fn cases(paths: &[PathBuf]) -> Result<Vec<CaseFiles>, Failure> {
    let Found { cases, mut unused, skipped } = find(paths);
    unused.extend(skipped.into_iter().map(|path| (path, "it tests a validator or a checker")));
    if unused.len() <= MAX_WARNINGS {
        for (path, reason) in &unused {
            warn(format!("{path:?} was not used: {reason}"));
        }
    } else {
        let first: Vec<_> =
            unused[..MAX_WARNINGS].iter().map(|(path, _)| format!("{path:?}")).collect();
        warn(format!(
            "{} files that look like parts of cases were not used: {}, ...",
            unused.len(),
            first.join(", ")
        ));
    }
    if cases.is_empty() {
        let paths: Vec<_> = paths.iter().map(|path| format!("{path:?}")).collect();
        return Err(Failure::input(format!("found no case in {}\n{RULE}", paths.join(", "))));
    }
    Ok(cases)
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
