//! Gives each input its expected files, in the order that `name::RULE` states.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use boardsolve::internal::Scanner;

use super::name::{Name, Role, Step, absolute};
use super::walk::{Entry, Origin};

pub struct CaseFiles {
    pub input: PathBuf,
    /// There may be none of these, or several.
    pub expected: Vec<PathBuf>,
}

/// A file under the user's paths that is in no pair.
pub struct Single<'a> {
    pub file: &'a Entry,
    /// Whether it could be the expected file of some input, as far as its name can tell.
    pub fits_an_input: bool,
}

/// Two files that could be a case, by their indexes. The fields are in the order that decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    step: Step,
    spelling: Spelling,
    input: usize,
    expected: usize,
}

/// How two paths differ, apart from `out` for `in`. This keeps `in1` with `out1`, in a folder that
/// also has `input1` and `answer1`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Spelling {
    Same,
    OtherLetterCase,
    OtherWords,
}

/// Pairs files that have the same key, and that are in alphabetical order.
pub fn pair_up(files: &[Entry]) -> (Vec<CaseFiles>, Vec<Single<'_>>) {
    let pairs = possible_pairs(files);
    let mut is_free = vec![true; files.len()];
    let mut expected_of = vec![Vec::new(); files.len()];

    // Every input gets one expected file before any gets a second.
    for &Pair { input, expected, .. } in &pairs {
        if is_free[input] && is_free[expected] {
            (is_free[input], is_free[expected]) = (false, false);
            expected_of[input].push(files[expected].path.clone());
        }
    }
    for &Pair { input, expected, .. } in &pairs {
        let path = &files[expected].path;
        if !expected_of[input].is_empty() && is_free[expected] && is_a_further_answer(path) {
            is_free[expected] = false;
            expected_of[input].push(path.clone());
        }
    }

    let mut cases = Vec::new();
    let mut singles = Vec::new();
    for (index, (file, expected)) in files.iter().zip(expected_of).enumerate() {
        if file.origin == Origin::Nearby {
            continue;
        }
        if !expected.is_empty() {
            cases.push(CaseFiles { input: file.path.clone(), expected });
        } else if is_free[index] {
            let fits_an_input = pairs.iter().any(|pair| pair.expected == index);
            singles.push(Single { file, fits_an_input });
        }
    }
    (cases, singles)
}

/// The best pairs come first.
fn possible_pairs(files: &[Entry]) -> Vec<Pair> {
    let names: Vec<_> = files.iter().map(|file| Name::new(&file.path)).collect();
    let mut pairs = Vec::new();
    for input in 0..files.len() {
        for expected in 0..files.len() {
            if let Some(step) = names[input].step_to(&names[expected])
                && is_case(&files[input], &files[expected])
            {
                let spelling = spelling(&files[input].path, &files[expected].path);
                pairs.push(Pair { step, spelling, input, expected });
            }
        }
    }
    pairs.sort();
    pairs
}

fn spelling(input: &Path, expected: &Path) -> Spelling {
    let [input, expected] = [input, expected].map(|path| absolute(path).display().to_string());
    let are_same = |one: &str, other: &str| one.replace("out", "in") == other.replace("out", "in");
    if are_same(&input, &expected) {
        Spelling::Same
    } else if are_same(&input.to_lowercase(), &expected.to_lowercase()) {
        Spelling::OtherLetterCase
    } else {
        Spelling::OtherWords
    }
}

/// One file with data is enough, so that a case with one damaged file fails.
fn is_case(input: &Entry, expected: &Entry) -> bool {
    // An input outside the user's paths must not make a file inside them disappear.
    if input.origin == Origin::Nearby && expected.origin != Origin::Nearby {
        return false;
    }
    counts_as_data(input) || counts_as_data(expected)
}

/// A note is no further answer, and neither is an input such as `out/1.in` that lacks its own.
fn is_a_further_answer(path: &Path) -> bool {
    Name::new(path).role_alone() != Role::Input && starts_with_a_number(path)
}

pub fn counts_as_data(file: &Entry) -> bool {
    file.origin == Origin::Named
        || Name::new(&file.path).extension == Role::Input
        || starts_with_a_number(&file.path)
}

/// Every input and every answer starts with a number, and notes and source files do not.
pub fn starts_with_a_number(path: &Path) -> bool {
    // A file that cannot be opened counts too, so that its case fails with the cause.
    let Ok(file) = File::open(path) else { return true };
    Scanner::new(BufReader::new(file)).next_number().is_some()
}
