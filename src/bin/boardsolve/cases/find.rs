//! Finds the cases under the user's paths, and accounts for every file that is in none.
//!
//! `tests/runner/` includes this file, `content.rs`, `name.rs`, `pairs.rs` and `walk.rs`, so they
//! must import nothing else.

use std::collections::BTreeMap;
use std::path::PathBuf;

use alphanumeric_sort::compare_path;

use super::content::{Parser, counts_as_data, is_an_input};
use super::name::{Name, Role, absolute};
use super::pairs::{CaseFiles, pair_up};
use super::walk::{self, Entry, Origin};

const NO_INPUT: &str = "has no input. Add its input, or rename or remove it";
const NO_CASE: &str = "starts with a number, but is in no case. Rename or remove it";

#[derive(Default)]
pub struct Found {
    /// In natural order, with 2 before 10. An unreadable input is here too, so that its case fails.
    pub cases: Vec<CaseFiles>,
    /// The parts of cases that could not be used, each with the reason. These are errors.
    pub unused: Vec<(PathBuf, &'static str)>,
    /// What only looks like a case, with the reason. These do no harm.
    pub skipped: Vec<(PathBuf, &'static str)>,
}

pub fn find(paths: &[PathBuf], parser: Parser) -> Found {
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
            // A broken link such as `1.in` is a case, which then fails with the cause.
            let is_a_broken_link = single.path.is_symlink() && !single.path.exists();
            if is_a_broken_link && Name::new(&single.path).extension != Role::Input {
                found.add_broken_link(single.path.clone());
            } else {
                found.add_single(single, parser);
            }
        }
    }
    // The user meant these files as inputs, so each must fail with the reason why it is none.
    if found.cases.is_empty() && found.unused.is_empty() {
        let named_files = paths.iter().filter(|path| path.is_file());
        found.cases.extend(named_files.map(|path| CaseFiles::new(path, Vec::new())));
        found.skipped.retain(|(path, _)| !paths.contains(path));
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

    fn add_broken_link(&mut self, path: PathBuf) {
        // A link may stand for a folder of cases, unless it is a file of another type.
        let list = if Name::new(&path).is_plain { &mut self.unused } else { &mut self.skipped };
        list.push((path, "is a broken link"));
    }

    /// Only an input can do without a partner.
    fn add_single(&mut self, Entry { path, origin }: &Entry, parser: Parser) {
        let name = Name::new(path);
        let case = CaseFiles::new(path, Vec::new());
        if !counts_as_data(path) {
            if name.looks_like_a_case() || (*origin == Origin::Named && name.is_plain) {
                self.skipped.push((case.input, "does not start with a number"));
            }
            return;
        }
        // The name comes before the text, because an answer such as 4 is a valid N too.
        match role_by_name(&name, *origin) {
            Role::Input => self.cases.push(case),
            Role::Output => self.unused.push((case.input, NO_INPUT)),
            Role::Neither if is_an_input(path, parser) => {
                self.cases.push(CaseFiles { is_known_only_by_its_text: true, ..case });
            }
            Role::Neither if name.looks_like_a_case() => self.unused.push((case.input, NO_CASE)),
            Role::Neither => {}
        }
    }
}

/// What a file without a partner is, before its text is read.
fn role_by_name(name: &Name, origin: Origin) -> Role {
    // A shell's `*` names expected files too, and that does not make them inputs.
    if origin == Origin::Named && name.extension != Role::Output {
        Role::Input
    } else if name.is_plain {
        name.role_alone()
    } else {
        Role::Neither
    }
}
