//! The inputs that `--cases` names.

use std::fs::File;
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;

use super::trial::{Test, Trial};
use crate::cases::compare::describe_difference;
use crate::cases::content::{Content, content};
use crate::cases::find::find;
use crate::cases::left_out::{LeftOut, warn_of_skipped};
use crate::cases::name::{Name, Role};
use crate::cases::pairs::CaseFiles;
use crate::cases::read;
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::{escape_controls, quote_path, quote_paths};

/// The help and the errors both show this.
pub const RULE: &str = "\
Your cases:
  --cases runs an input if you give its path, or if it is named like 2.in,
  input2.txt, in/a.txt, or 01 beside 01.out. It runs any other file that is a valid
  input within the bounds below, unless it is named like an output: my.out,
  ans2.txt or out/a.txt. The remaining files get a warning if their text starts
  with a number. Backups and hidden files are left out.
  These are errors: a damaged input such as 2.in, a path that cannot be read, and
  a named folder with no input to run.
The original judge's bounds:
  knight  1 to 300 cases of side 4 to 300, with at most 300,000 squares in all
  robot   H and W up to 1,000, and a start that is not the target
  queens  N up to 14";

/// The program gets each input in the judge's own format, however it was saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<Test<T>>, Failure> {
    let mut tests = Vec::new();
    if paths.is_empty() {
        return Ok(tests);
    }
    for CaseFiles { input: path, expected } in find_the_inputs::<T>(paths)? {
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

/// The judge needs no expected file, so a file that lacks a partner never stops it.
fn find_the_inputs<T: Trial>(paths: &[PathBuf]) -> Result<Vec<CaseFiles>, Failure> {
    let mut found = find(paths);
    for path in found.halves.iter().chain(&found.strays).cloned() {
        if !can_be_read(&path) {
            // A stray may be any file, but a half is named as a part of a case.
            let is_a_half = found.halves.contains(&path);
            let list = if is_a_half { &mut found.unused } else { &mut found.skipped };
            list.push((path, "cannot be read"));
        } else if let Some(reason) = reason_to_skip::<T>(&path) {
            found.skipped.push((path, reason));
        } else {
            found.cases.push(CaseFiles { input: path, expected: Vec::new() });
        }
    }
    warn_of_skipped(&found.skipped);
    LeftOut::new(&found, paths, "has no input to run")
        .refuse("nothing was judged", &format!("\n{RULE}"))?;
    if found.cases.is_empty() {
        return Err(Failure::Input(format!("found no input in {}\n\n{RULE}", quote_paths(paths))));
    }
    found.cases.sort_by(|one, other| compare_path(&one.input, &other.input));
    Ok(found.cases)
}

/// Opening a pipe can wait forever, so only a regular file is tried.
fn can_be_read(path: &Path) -> bool {
    path.is_file() && File::open(path).is_ok()
}

/// A file in no case may be an input only by chance. That does no harm within the original judge's
/// bounds, because a right program passes every such input.
fn reason_to_skip<T: Trial>(path: &Path) -> Option<&'static str> {
    if Name::new(path).role_alone() == Role::Output {
        return Some("has the name of an output, and is in no case");
    }
    match content(path, &|tokens| read::parse(T::PROBLEM, tokens)) {
        Content::Input => match read::input(path, T::read, warn) {
            Ok(input) if input.is_within_bounds() => None,
            _ => Some("is a valid input, but is outside the original judge's bounds"),
        },
        Content::InputAndNote => Some("has other text after a valid input"),
        Content::Other => Some("is not a valid input"),
    }
}
