//! Gives each input its expected files, in the order that `docs/check.md` states.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::content::{counts_as_data, starts_with_a_number};
use super::name::{Name, Role, Step, absolute};
use super::walk::{Entry, Origin};

pub struct CaseFiles {
    pub input: PathBuf,
    /// There may be none of these, or several.
    pub expected: Vec<PathBuf>,
}

/// Each folder that holds a file of these cases, itself or in a subfolder. The paths are absolute.
pub fn folders_with_a_case(cases: &[CaseFiles]) -> HashSet<PathBuf> {
    let mut folders = HashSet::new();
    for case in cases {
        for file in case.expected.iter().chain([&case.input]) {
            folders.extend(absolute(file).ancestors().map(Path::to_owned));
        }
    }
    folders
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

/// Pairs files that have the same key, and that are in alphabetical order. It also returns the files
/// under the user's paths that are in no pair.
pub fn pair_up(files: &[Entry]) -> (Vec<CaseFiles>, Vec<&Entry>) {
    let pairs = possible_pairs(files);
    let is_nearby = |index: usize| files[index].origin == Origin::Nearby;
    let mut is_free = vec![true; files.len()];
    let mut expected_of = vec![Vec::new(); files.len()];

    // Every input gets one expected file before any gets a second.
    for &Pair { input, expected, .. } in &pairs {
        if is_free[input] && is_free[expected] {
            (is_free[input], is_free[expected]) = (false, false);
            expected_of[input].push(expected);
        }
    }
    for &Pair { input, expected, .. } in &pairs {
        let Some(&first) = expected_of[input].first() else { continue };
        if !is_free[expected] {
            continue;
        }
        // An input's expected files are all under the user's paths, if any of them is.
        if is_nearby(first) && !is_nearby(expected) {
            is_free[expected] = false;
            expected_of[input] = vec![expected];
        } else if is_nearby(first) == is_nearby(expected)
            && is_a_further_answer(&files[expected].path)
        {
            is_free[expected] = false;
            expected_of[input].push(expected);
        }
    }

    let mut cases = Vec::new();
    let mut singles = Vec::new();
    for (index, file) in files.iter().enumerate().filter(|&(index, _)| !is_nearby(index)) {
        let expected: Vec<_> =
            expected_of[index].iter().map(|&it| files[it].path.clone()).collect();
        if !expected.is_empty() {
            cases.push(CaseFiles { input: file.path.clone(), expected });
        } else if is_free[index] {
            singles.push(file);
        }
    }
    (cases, singles)
}

/// The best pairs come first.
fn possible_pairs(files: &[Entry]) -> Vec<Pair> {
    let names: Vec<_> = files.iter().map(|file| Name::new(&file.path)).collect();
    let mut pairs = Vec::new();
    for input in 0..files.len() {
        for expected in (0..files.len()).filter(|&expected| expected != input) {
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
    counts_as_data(&input.path) || counts_as_data(&expected.path)
}

/// A note is no further answer, and neither is an input such as `out/1.in` that lacks its own.
fn is_a_further_answer(path: &Path) -> bool {
    Name::new(path).role_alone() != Role::Input && starts_with_a_number(path)
}
