//! Reads the files of a case.

use std::io::Read;
use std::path::{Path, PathBuf};

use boardsolve::InputError;
use boardsolve::internal::{Decoder, ENCODING_HINT, MAX_BYTES, Scanner, is_undecoded};

use super::find::{CaseFiles, Found, find};
use super::name::RULE;
use crate::failure::Failure;
use crate::io::input::{Tokens, ignored, open_file, unreadable};
use crate::io::output::warn;
use crate::text::quote_path;

/// Unused files get a warning each, up to this many. More get one warning together.
const MAX_WARNINGS: usize = 5;

/// The cases under `paths`, of which there must be at least one. Warns of what was left out.
pub fn cases(paths: &[PathBuf]) -> Result<Vec<CaseFiles>, Failure> {
    let Found { cases, mut unused, skipped } = find(paths);
    unused.extend(skipped);
    if unused.len() <= MAX_WARNINGS {
        for (path, reason) in &unused {
            warn(format!("{} was not used: {reason}", quote_path(path)));
        }
    } else {
        let first: Vec<_> =
            unused[..MAX_WARNINGS].iter().map(|(path, _)| quote_path(path)).collect();
        let (count, first) = (unused.len(), first.join(", "));
        warn(format!("{count} files that look like parts of cases were not used: {first}, ..."));
    }
    if cases.is_empty() {
        let paths: Vec<_> = paths.iter().map(|path| quote_path(path)).collect();
        return Err(Failure::Input(format!("found no case in {}\n{RULE}", paths.join(", "))));
    }
    Ok(cases)
}

/// Reads the one problem in a case's file, and warns if text follows it. The caller names the file
/// in an error.
pub fn input<T>(
    path: &Path,
    read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
    warn: impl Fn(String),
) -> Result<T, String> {
    let mut tokens =
        Scanner::new(open_file(path).map_err(|error| format!("cannot read it: {error}"))?);
    let problem = tokens.parse(read).map_err(|error| error.to_string())?;
    if let Some((line, text)) = tokens.trailing_text().map_err(|error| error.to_string())? {
        warn(format!("{}, {}", quote_path(path), ignored(line, &text)));
    }
    Ok(problem)
}

/// An expected output, decoded as an input is.
pub fn expected(path: &Path) -> Result<String, String> {
    let reader = open_file(path).map_err(|error| unreadable(path, error))?.take(MAX_BYTES);
    let text = Decoder::new(reader).into_text().map_err(|error| unreadable(path, error))?;
    if is_undecoded(&text) {
        return Err(unreadable(path, ENCODING_HINT));
    }
    Ok(text)
}
