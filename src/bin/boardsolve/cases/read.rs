//! Reads the files of a case.

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use boardsolve::InputError;
use boardsolve::internal::{
    Decoder, ENCODING_HINT, MAX_BYTES, Scanner, is_undecoded, knight, queens, robot,
};

use super::find::find;
use super::left_out::{LeftOut, warn_of_skipped};
use super::name::{REMEDIES, RULE};
use super::pairs::CaseFiles;
use super::walk::is_hidden;
use crate::failure::Failure;
use crate::io::input::{Tokens, ignored, open_file, unreadable};
use crate::limits;
use crate::problem::Problem;
use crate::text::{quote_path, quote_paths};

/// The cases to compare, of which there must be at least one, and what was left out of them.
pub fn cases(problem: Problem, paths: &[PathBuf]) -> Result<(Vec<CaseFiles>, LeftOut), Failure> {
    let visible = without_hidden(paths);
    let mut found = find(&visible);
    found.require_partners(&|tokens| parse(problem, tokens));
    if found.cases.is_empty() {
        warn_of_skipped(&[found.unused, found.skipped].concat());
        let paths = quote_paths(paths);
        return Err(Failure::Input(format!("found no case in {paths}\n{REMEDIES}\n\n{RULE}")));
    }
    warn_of_skipped(&found.skipped);
    let left_out = LeftOut::new(&found, &visible, "has no case with a name such as 1.in");
    Ok((found.cases, left_out))
}

/// On Windows, `*` names hidden files and folders too. A single path is taken as meant.
fn without_hidden(paths: &[PathBuf]) -> Vec<PathBuf> {
    if !cfg!(windows) || paths.len() == 1 {
        return paths.to_vec();
    }
    let (hidden, visible): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| path.exists() && is_hidden(path));
    warn_of_skipped(&Vec::from_iter(hidden.into_iter().map(|path| (path, "is hidden"))));
    visible
}

/// Reads an input of any size that some method accepts, and does not solve it.
pub fn parse(problem: Problem, tokens: &mut Scanner<impl BufRead>) -> Result<(), InputError> {
    match problem {
        Problem::Knight => knight::read(tokens, limits::KNIGHT_SIDE, |_| Ok(())),
        Problem::Robot => robot::read(tokens, robot::ANY_MAZE).map(drop),
        Problem::Queens => queens::read(tokens, limits::QUEENS_N).map(drop),
    }
}

/// Reads the one problem in a case's file, and warns if a note follows it. The caller names the
/// file in an error.
pub fn input<T>(
    path: &Path,
    read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
    warn: impl Fn(String),
) -> Result<T, String> {
    let mut tokens =
        Scanner::new(open_file(path).map_err(|error| format!("cannot read it: {error}"))?);
    let problem = tokens.parse(read).map_err(|error| error.to_string())?;
    if let Some(note) = tokens.finish().map_err(|error| error.to_string())? {
        warn(format!("{}, {}", quote_path(path), ignored(&note)));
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
