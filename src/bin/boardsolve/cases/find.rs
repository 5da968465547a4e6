//! Finds the cases under the user's paths, and accounts for every file that is in none.
//!
//! `tests/runner/` includes this file, `content.rs`, `name.rs`, `pairs.rs` and `walk.rs`, so they
//! must import nothing else.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use alphanumeric_sort::compare_path;

use super::content::{Content, Parser, content, counts_as_data, is_a_single_number};
use super::name::{Name, Role, absolute};
use super::pairs::{CaseFiles, folders_with_a_case, pair_up};
use super::walk::{self, Entry, Origin};

const MAY_BE_AN_INPUT: &str = "is a valid input, and another unused file may be its answer";
const MAY_BE_AN_ANSWER: &str = "may be the answer to an unused input";

#[derive(Default)]
pub struct Found {
    /// In natural order, with 2 before 10. An unreadable input is here too, so that its case fails.
    pub cases: Vec<CaseFiles>,
    /// What should have been used and could not be, each with the reason. These are errors.
    pub unused: Vec<(PathBuf, &'static str)>,
    /// What only looks like a case, with the reason. These do no harm.
    pub skipped: Vec<(PathBuf, &'static str)>,
    /// The files without a partner that are named as half of a case, but not as its input.
    pub halves: Vec<PathBuf>,
    /// The other files without a partner whose text starts with a number.
    pub strays: Vec<PathBuf>,
}

/// The caller decides what becomes of the halves and the strays.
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
    let mut named_like_outputs = Vec::new();
    for group in groups_by_key(files) {
        if group.iter().all(|file| file.origin == Origin::Nearby) {
            continue;
        }
        let (cases, singles) = pair_up(&group);
        found.cases.extend(cases);
        for single in singles {
            let name = Name::new(&single.path);
            if name.is_a_word_for_output() {
                named_like_outputs.push((single.clone(), name));
            } else {
                found.add_single(single, &name);
            }
        }
    }
    // These come last, because what they are depends on the cases around them.
    let with_a_case = folders_with_a_case(&found.cases);
    for (single, name) in named_like_outputs {
        let is_beside_a_case = with_a_case.contains(&name.folder);
        // A broken link or an empty file has a more exact message than a stray has.
        if is_beside_a_case && single.path.is_file() && counts_as_data(&single.path) {
            found.strays.push(single.path);
        } else {
            found.add_single(&single, &name);
        }
    }
    // The user meant these files as inputs, so each must fail with the reason why it is none.
    if found.cases.is_empty() && found.unused.is_empty() && found.halves.is_empty() {
        for path in paths.iter().filter(|path| path.is_file()) {
            found.cases.push(CaseFiles { input: path.clone(), expected: Vec::new() });
        }
        let named: HashSet<_> = paths.iter().collect();
        found.skipped.retain(|(path, _)| !named.contains(path));
    }
    found.cases.sort_by(|one, other| compare_path(&one.input, &other.input));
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
    fn add_single(&mut self, file: &Entry, name: &Name) {
        let path = file.path.clone();
        // A broken link such as `1.in` is a case, which then fails with the cause.
        if path.is_symlink() && !path.exists() && name.extension != Role::Input {
            // A link may stand for a folder of cases, unless it is a file of another type.
            let list = if name.is_plain { &mut self.unused } else { &mut self.skipped };
            list.push((path, "is a broken link"));
            return;
        }
        if !counts_as_data(&path) {
            if name.looks_like_a_case() || (file.origin == Origin::Named && name.is_plain) {
                self.skipped.push((path, "has no number at the start of its text"));
            }
            return;
        }
        match role_by_name(name, file.origin) {
            Role::Input => self.cases.push(CaseFiles { input: path, expected: Vec::new() }),
            Role::Output => self.halves.push(path),
            Role::Neither if name.looks_like_a_case() => self.halves.push(path),
            Role::Neither => self.strays.push(path),
        }
    }

    /// This is the rule where expected files are compared. A file that lacks its partner may then
    /// hide a wrong answer.
    pub fn require_partners(&mut self, parser: Parser) {
        for path in &self.halves {
            let is_an_output = Name::new(path).role_alone() == Role::Output;
            let reason = if is_an_output { "has no input" } else { "has no partner" };
            self.unused.push((path.clone(), reason));
        }
        self.unused.sort_by(|one, other| compare_path(&one.0, &other.0));
        self.report_the_strays(parser);
    }

    /// A case needs two files, so one stray alone can hide no wrong answer.
    fn report_the_strays(&mut self, parser: Parser) {
        let (inputs, others): (Vec<_>, Vec<_>) =
            self.strays.iter().cloned().partition(|path| content(path, parser) == Content::Input);
        let may_hold_a_case = match inputs.len() {
            0 => false,
            1 => !others.is_empty(),
            // An answer such as 4 is a valid N too, but a maze is never an answer.
            _ => !others.is_empty() || inputs.iter().any(|path| is_a_single_number(path)),
        };
        if may_hold_a_case {
            // The inputs come first, because a message names only the first few files.
            self.unused.extend(inputs.into_iter().map(|path| (path, MAY_BE_AN_INPUT)));
            self.unused.extend(others.into_iter().map(|path| (path, MAY_BE_AN_ANSWER)));
            return;
        }
        let inputs: HashSet<_> = inputs.into_iter().collect();
        for path in &self.strays {
            if Name::new(path).is_a_word_for_output() {
                self.skipped.push((path.clone(), "has no input, and may be a program's output"));
            } else if inputs.contains(path) {
                self.skipped.push((path.clone(), "is a valid input, but has no name such as 1.in"));
            }
        }
    }
}

/// What a file without a partner is. Its text never makes it a case.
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
