//! Finds the cases under the user's paths, and accounts for every file that is in none.
//!
//! `tests/runner/` includes this file, `name.rs`, `pairs.rs` and `walk.rs`, so they must import
//! nothing else.

use std::collections::BTreeMap;
use std::path::PathBuf;

use alphanumeric_sort::compare_path;

use super::name::{Name, Role, absolute};
use super::pairs::{CaseFiles, Single, counts_as_data, pair_up, starts_with_a_number};
use super::walk::{self, Entry, Origin};

#[derive(Default)]
pub struct Found {
    /// In natural order, with 2 before 10. An unreadable input is here too, so that its case fails.
    pub cases: Vec<CaseFiles>,
    /// The parts of cases that could not be used, each with the reason. These are errors.
    pub unused: Vec<(PathBuf, &'static str)>,
    /// What only looks like a case, with the reason. These do no harm.
    pub skipped: Vec<(PathBuf, &'static str)>,
}

pub fn find(paths: &[PathBuf]) -> Found {
    let mut found = Found::default();
    let mut files = Vec::new();
    for file in walk::files(paths, &mut found.skipped) {
        // Opening a pipe can wait forever, so we do that only if the user named it.
        let is_a_pipe = !file.path.is_file() && file.path.exists();
        if is_a_pipe && file.origin != Origin::Named {
            found.add_pipe(file);
        } else {
            files.push(file);
        }
    }
    for group in groups_by_key(files) {
        if group.iter().all(|file| file.origin == Origin::Nearby) {
            continue;
        }
        let (cases, singles) = pair_up(&group);
        found.cases.extend(cases);
        for single in singles {
            found.add_single(single);
        }
    }
    found.cases.sort_by(|one, other| compare_path(&one.input, &other.input));
    found.unused.sort_by(|one, other| compare_path(&one.0, &other.0));
    found
}

/// The groups of files that could be pairs, each in alphabetical order.
fn groups_by_key(mut files: Vec<Entry>) -> Vec<Vec<Entry>> {
    // Paths may overlap, so each file is kept once, and counts as named if any path names it.
    files.sort_by_cached_key(|file| (absolute(&file.path), file.origin));
    files.dedup_by_key(|file| absolute(&file.path));
    let mut groups = BTreeMap::<String, Vec<Entry>>::new();
    for file in files {
        groups.entry(Name::new(&file.path).key()).or_default().push(file);
    }
    groups.into_values().collect()
}

impl Found {
    fn add_pipe(&mut self, Entry { path, origin }: Entry) {
        let name = Name::new(&path);
        let reason = "is a pipe or a device";
        if origin == Origin::InFolder && name.looks_like_a_case() {
            self.unused.push((path, reason));
        } else if origin == Origin::InFolder || name.role_alone() == Role::Output {
            self.skipped.push((path, reason));
        }
    }

    /// Only an input can do without a partner.
    fn add_single(&mut self, Single { file, fits_an_input }: Single) {
        let (path, name) = (file.path.clone(), Name::new(&file.path));
        // A shell's `*` names expected files and notes too, and that does not make them inputs.
        let is_named_as_input =
            file.origin == Origin::Named && !fits_an_input && name.extension != Role::Output;
        let has_an_inputs_name = name.looks_like_a_case() && name.role_alone() == Role::Input;
        if is_named_as_input || (has_an_inputs_name && counts_as_data(file)) {
            self.cases.push(CaseFiles { input: path, expected: Vec::new() });
        } else if !path.exists() {
            // A link may stand for a folder of cases, unless it is a file of another type.
            let list = if name.is_plain { &mut self.unused } else { &mut self.skipped };
            list.push((path, "is a broken link"));
        } else if name.looks_like_a_case() && starts_with_a_number(&path) {
            let reason = if name.role_alone() == Role::Output {
                "has no input. Add its input, or rename or remove it"
            } else {
                "starts with a number, but is in no case. Rename or remove it"
            };
            self.unused.push((path, reason));
        } else if name.looks_like_a_case() {
            self.skipped.push((path, "does not start with a number"));
        }
    }
}
