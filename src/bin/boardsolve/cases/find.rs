//! Finds inputs and their expected files in folders, by the rule in `name.rs`.
//!
//! `tests/runner/` includes this file, `name.rs` and `walk.rs`, so they must import nothing else.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use boardsolve::internal::Scanner;

use super::name::{Name, Role};
use super::walk::{self, Origin, absolute};

pub struct CaseFiles {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

#[derive(Default)]
pub struct Found {
    /// In natural order, with 2 before 10. An unreadable input is here too, so that its case fails.
    pub cases: Vec<CaseFiles>,
    /// The parts of cases that could not be used, each with the reason. These fail `cargo test`.
    pub unused: Vec<(PathBuf, &'static str)>,
    /// What only looks like a case, with the reason. `cargo test` shows these as ignored.
    pub skipped: Vec<(PathBuf, &'static str)>,
}

struct Entry {
    path: PathBuf,
    origin: Origin,
    key: Box<str>,
}

pub fn find(paths: &[PathBuf]) -> Found {
    let mut found = Found::default();
    let mut files = Vec::new();
    for (path, origin) in walk::files(paths, &mut found.skipped) {
        // Opening a pipe can wait forever, so we do that only if the user named it.
        if origin == Origin::Named || path.is_file() || !path.exists() {
            files.push(Entry { key: name(&path).key().into(), path, origin });
        } else if origin == Origin::InFolder || name(&path).role_alone() == Role::Output {
            found.skipped.push((path, "it is a pipe or a device"));
        }
    }
    // Paths may overlap, so each file is kept once, and counts as named if any path names it.
    let place = |file: &Entry| (absolute(&file.path), file.origin);
    files.sort_unstable_by(|a, b| a.key.cmp(&b.key).then_with(|| place(a).cmp(&place(b))));
    files.dedup_by(|a, b| a.key == b.key && absolute(&a.path) == absolute(&b.path));
    for group in files.chunk_by(|a, b| a.key == b.key) {
        if group.iter().any(|file| file.origin != Origin::Nearby) {
            pair_up(group, &mut found);
        }
    }
    found.cases.sort_by(|one, other| compare_path(&one.input, &other.input));
    found.unused.sort_by(|one, other| compare_path(&one.0, &other.0));
    found
}

/// Makes the pairs among files that have the same key, in the order of the rule's steps.
fn pair_up(files: &[Entry], found: &mut Found) {
    let names: Vec<_> = files.iter().map(|file| name(&file.path)).collect();
    let mut pairs = Vec::new();
    for (i, input) in files.iter().enumerate() {
        for (e, expected) in files.iter().enumerate() {
            if let Some(step) = names[i].step_to(&names[e])
                && is_case(input, expected)
            {
                pairs.push((step, spelling_differences(&input.path, &expected.path), i, e));
            }
        }
    }
    // The step decides first, then the spelling, and then the order of the names.
    pairs.sort();
    let mut is_free = vec![true; files.len()];
    for &(_, _, i, e) in &pairs {
        if is_free[i] && is_free[e] {
            (is_free[i], is_free[e]) = (false, false);
            if files[i].origin != Origin::Nearby {
                let expected = Some(files[e].path.clone());
                found.cases.push(CaseFiles { input: files[i].path.clone(), expected });
            }
        }
    }
    for (index, file) in files.iter().enumerate() {
        if is_free[index] && file.origin != Origin::Nearby {
            let lost_its_input = pairs.iter().any(|&(.., e)| e == index);
            add_alone(file, &names[index], lost_its_input, found);
        }
    }
}

/// Whether two paths differ by more than `out` for `in`: first ignoring letter case, and then not.
/// So `in1.txt` prefers `out1.txt` to `output1.txt`, and `A.in` prefers `A.out` to `a.out`.
fn spelling_differences(input: &Path, expected: &Path) -> [bool; 2] {
    let [input, expected] = [input, expected].map(|path| absolute(path).display().to_string());
    let differ = |one: &str, other: &str| one.replace("out", "in") != other.replace("out", "in");
    [differ(&input.to_lowercase(), &expected.to_lowercase()), differ(&input, &expected)]
}

/// One file with data is enough, so that a case with one damaged file fails.
fn is_case(input: &Entry, expected: &Entry) -> bool {
    // An input outside the user's paths must not make a file inside them disappear.
    if input.origin == Origin::Nearby && expected.origin != Origin::Nearby {
        return false;
    }
    counts_as_data(input) || counts_as_data(expected)
}

/// Only an input can do without a partner.
fn add_alone(file: &Entry, name: &Name, lost_its_input: bool, found: &mut Found) {
    let path = file.path.clone();
    // A shell's `*` names a second expected file too, and that does not make it an input.
    let is_named = file.origin == Origin::Named && !lost_its_input;
    let looks_like_a_case = name.looks_like_a_case();
    let is_part_of_a_case = looks_like_a_case && counts_as_data(file);
    if is_named || (is_part_of_a_case && name.role_alone() == Role::Input) {
        found.cases.push(CaseFiles { input: path, expected: None });
    } else if !path.exists() {
        found.unused.push((path, "it is a broken link"));
    } else if is_part_of_a_case {
        found.unused.push((path, "no other file is left to pair it with"));
    } else if looks_like_a_case {
        found.skipped.push((path, "it does not start with a number"));
    }
}

/// Every input and every answer starts with a number, and notes and source files do not.
fn counts_as_data(file: &Entry) -> bool {
    if file.origin == Origin::Named || name(&file.path).extension == Role::Input {
        return true;
    }
    // A file that cannot be opened counts too, so that its case fails with the cause.
    let Ok(opened) = File::open(&file.path) else { return true };
    // So does UTF-16 without a byte order mark, which has a NUL beside each digit.
    let is_number = |word: &str| word.replace('\0', "").parse::<i128>().is_ok();
    Scanner::new(BufReader::new(opened)).token().is_some_and(is_number)
}

fn name(path: &Path) -> Name {
    Name::new(&absolute(path))
}
