//! The inputs that `--cases` names.

use std::fs::File;
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;

use super::trial::{Test, Trial};
use crate::cases::compare::{first_difference, quote_value};
use crate::cases::content::{Content, content, is_a_single_number};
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
  --cases runs an input that is named like 2.in, input2.txt, in/a.txt, or 01 beside
  01.out. So does a file whose path you give, unless it is a case's expected file,
  ends like 2.out, or is named like out.txt beside a case. Any other valid input
  within the bounds below runs too, except a case's expected file, and a single
  number that is named like an output: 2.out, ans2.txt or out/a.txt. The rest get a
  warning if their text starts with a number. Backups and hidden files are left out.
  These are errors: a damaged input such as 2.in, a path that cannot be read, and
  a named folder with no input to run. A bad expected file gets only a warning.
The problem's bounds:
  knight  at least one case, and sides from 4 to 300. Baekjoon gave no upper bound
          on T, so boardsolve adds its own: 300 cases and 300,000 squares in all
  robot   H and W up to 1,000, and a start that is not the target
  queens  N up to 14";

const NAMED_LIKE_AN_OUTPUT: &str =
    "is named like an output, or its folder is (if it is an input, name it NAME.in)";
const OUTSIDE_THE_PROBLEMS_BOUNDS: &str = "is a valid input, but is outside the problem's bounds";
const OUTSIDE_OUR_OWN_BOUNDS: &str =
    "is a valid input, but is outside boardsolve's own bounds of 300 cases and 300,000 squares";

const REMEDY: &str =
    "If it is not an input for this problem, move it out, or start its name with a dot.";

/// The program gets each input in the judge's own format, however it was saved.
pub fn read<T: Trial>(paths: &[PathBuf]) -> Result<Vec<Test<T>>, Failure> {
    let mut tests = Vec::new();
    if paths.is_empty() {
        return Ok(tests);
    }
    for CaseFiles { input: path, expected } in find_the_inputs::<T>(paths)? {
        let input = read::input(&path, T::read, warn).map_err(|error| {
            // If the user has named the file, moving it would only cause another error.
            let remedy = if paths.contains(&path) { String::new() } else { format!("\n{REMEDY}") };
            Failure::Input(format!("{}, {error}{remedy}", quote_path(&path)))
        })?;
        for expected in expected {
            warn_if_bad(&expected, &input.answer());
        }
        tests.push(Test::new("your cases", &escape_controls(&path.to_string_lossy()), input));
    }
    Ok(tests)
}

/// A bad expected file must not stop a right program. It may even be a compiler's `a.out`.
fn warn_if_bad(expected: &Path, answer: &str) {
    let text = match read::expected(expected) {
        Ok(text) => text,
        Err(error) => return warn(format!("an expected file is not used: {error}")),
    };
    let Some(index) = first_difference(&text, answer) else { return };
    let (name, position) = (quote_path(expected), index + 1);
    let (wrong, right) = (quote_value(&text, index), quote_value(answer, index));
    warn(format!(
        "{name} is not the right answer and is not used: at value {position}, the file has \
         {wrong}, but the answer has {right}"
    ));
}

/// The judge needs no expected file, so a file that lacks a partner never stops it.
fn find_the_inputs<T: Trial>(paths: &[PathBuf]) -> Result<Vec<CaseFiles>, Failure> {
    let mut found = find(paths);
    // A pipe such as `1.out` is never paired, but it is only a bad expected file.
    let is_expected = |path: &Path| path.exists() && Name::new(path).role_alone() == Role::Output;
    found.skipped.extend(found.unused.extract_if(.., |(path, _)| is_expected(path)));
    for (index, path) in found.halves.iter().chain(&found.strays).cloned().enumerate() {
        if !can_be_read(&path) {
            // A stray may be any file, but a half is named as a part of a case.
            // The halves come first in this loop.
            let is_a_half = index < found.halves.len();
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

/// A file in no case may be an input only by chance. That does no harm within the bounds, because
/// a right program passes every such input.
fn reason_to_skip<T: Trial>(path: &Path) -> Option<&'static str> {
    let content = content(path, &|tokens| read::parse(T::PROBLEM, tokens));
    // An answer such as 4 is a valid N too, but a maze is never an answer.
    let may_be_an_answer = content != Content::Input || is_a_single_number(path);
    if may_be_an_answer && Name::new(path).looks_like_an_output() {
        return Some(NAMED_LIKE_AN_OUTPUT);
    }
    match content {
        Content::Input => match read::input(path, T::read, warn) {
            // Only an input above the textbook method's limits can still be refused.
            Err(_) => Some(OUTSIDE_THE_PROBLEMS_BOUNDS),
            Ok(input) if input.broken_bound().is_some() => Some(OUTSIDE_THE_PROBLEMS_BOUNDS),
            Ok(input) if !input.is_within_our_own_bounds() => Some(OUTSIDE_OUR_OWN_BOUNDS),
            Ok(_) => None,
        },
        Content::InputAndNote => Some("has other text after a valid input"),
        Content::Other => Some("is not a valid input"),
    }
}
