//! Finds inputs and their expected files in folders.
//!
//! `tests/runner/` includes this file and `name.rs`, so they must import nothing else from here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};

use alphanumeric_sort::compare_path;
use walkdir::WalkDir;

use super::name::{Name, file_name, key};

pub struct CaseFiles {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

#[derive(Default)]
pub struct Found {
    /// In natural order, with 2 before 10. An unreadable input is here too, so that its case fails.
    pub cases: Vec<CaseFiles>,
    /// The files that look like a part of a case but are in none, each with the reason.
    pub unused: Vec<(PathBuf, &'static str)>,
    /// The folders in which a problem package tests its own validator or checker.
    pub skipped: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Origin {
    /// It is outside the paths, but may pair with a file in them.
    Nearby,
    InFolder,
    /// The user named it, so it is an input whatever it is called, unless it is an expected file.
    Named,
}

struct File {
    path: PathBuf,
    origin: Origin,
    name: Name,
}

impl File {
    /// Opening a pipe can wait forever, so we do that only if the user named it.
    fn is_unwanted_pipe(&self) -> bool {
        self.origin != Origin::Named && self.path.exists() && !self.path.is_file()
    }
}

pub fn find(paths: &[PathBuf]) -> Found {
    let mut found = Found::default();
    // Paths may overlap, so each file is kept once, by its absolute path.
    let mut files: BTreeMap<PathBuf, (PathBuf, Origin)> = BTreeMap::new();
    for (path, origin) in paths.iter().flat_map(|path| walk(path, &mut found.skipped)) {
        let known = files.entry(absolute(&path)).or_insert((path, origin));
        if origin > known.1 {
            known.1 = origin;
        }
    }
    let folders: BTreeSet<_> = files.keys().filter_map(|path| path.parent()).collect();
    let folders: BTreeSet<_> = folders.into_iter().flat_map(folders_like).collect();
    for path in folders.iter().flat_map(|folder| children(folder)).filter(|path| !path.is_dir()) {
        files.entry(path.clone()).or_insert((path, Origin::Nearby));
    }

    let mut groups: BTreeMap<_, Vec<File>> = BTreeMap::new();
    for (absolute, (path, origin)) in files {
        let name = Name::new(&absolute);
        groups.entry(key(&name.stem)).or_default().push(File { path, origin, name });
    }
    for group in groups.values() {
        pair_up(group, &mut found);
    }
    found.cases.sort_by(|one, other| compare_path(&one.input, &other.input));
    found.unused.sort_by(|one, other| compare_path(&one.0, &other.0));
    found
}

/// Pairs files that have the same key. The closest matches go first, so that no input takes an
/// expected file that belongs to another.
fn pair_up(files: &[File], found: &mut Found) {
    let mut matches = Vec::new();
    for (i, input) in files.iter().enumerate() {
        for (e, expected) in files.iter().enumerate() {
            matches.extend(input.name.distance_to(&expected.name).map(|distance| (distance, i, e)));
        }
    }
    matches.sort();
    let mut is_used = vec![false; files.len()];
    for &(_, i, e) in &matches {
        let (input, expected) = (&files[i], &files[e]);
        if is_used[i] || is_used[e] || input.is_unwanted_pipe() || expected.is_unwanted_pipe() {
            continue;
        }
        is_used[i] = true;
        if input.origin != Origin::Nearby {
            let expected = Some(expected.path.clone());
            found.cases.push(CaseFiles { input: input.path.clone(), expected });
        }
        is_used[e] = input.origin != Origin::Nearby || expected.origin != Origin::Named;
    }

    for (index, file) in files.iter().enumerate().filter(|&(index, _)| !is_used[index]) {
        let path = file.path.clone();
        let has_an_input =
            matches.iter().any(|&(_, i, e)| e == index && files[i].origin != Origin::Nearby);
        let is_input = file.origin == Origin::Named || file.name.is_input();
        if file.origin == Origin::Nearby && !has_an_input {
            continue;
        } else if file.is_unwanted_pipe() && file.name.looks_like_a_case() {
            found.unused.push((path, "it is a pipe or a device"));
        } else if has_an_input && !file.name.is_input() {
            found.unused.push((path, "its input has another expected file"));
        } else if is_input && file.origin != Origin::Nearby {
            found.cases.push(CaseFiles { input: path, expected: None });
        } else if !path.exists() {
            found.unused.push((path, "it is a broken link"));
        } else if file.name.looks_like_a_case() {
            found.unused.push((path, "the other file of its case is missing"));
        }
    }
}

/// Every file under `root`, with the broken links and the folders that cannot be read.
fn walk(root: &Path, skipped: &mut Vec<PathBuf>) -> Vec<(PathBuf, Origin)> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        if entry.depth() > 0 && entry.file_type().is_dir() && tests_the_package(entry.path()) {
            skipped.push(entry.path().to_owned());
            return false;
        }
        entry.depth() == 0 || !is_hidden(entry.path())
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted) {
        let path = match &entry {
            Ok(entry) if !entry.file_type().is_dir() => entry.path(),
            // A link to a folder above it leads only to files that are found anyway.
            Err(error) if error.loop_ancestor().is_none() => error.path().unwrap_or(root),
            _ => continue,
        };
        if path == root || path.is_dir() {
            files.push((path.to_owned(), Origin::Named));
        } else if !is_hidden(path) {
            files.push((path.to_owned(), Origin::InFolder));
        }
    }
    files
}

/// Kattis has `data/invalid_*` for this, and Polygon has `files/tests`.
fn tests_the_package(folder: &Path) -> bool {
    let name = file_name(folder);
    let parent = absolute(folder).parent().map(file_name).unwrap_or_default();
    (parent == "data" && name.starts_with("invalid_")) || (parent == "files" && name == "tests")
}

/// The folders whose path has the same key as this one's. For `a/in`, those are itself and `a/out`.
fn folders_like(folder: &Path) -> Vec<PathBuf> {
    let (Some(parent), Some(name)) = (folder.parent(), folder.file_name()) else {
        return vec![folder.to_owned()];
    };
    let mut folders = Vec::new();
    for parent in folders_like(parent) {
        folders.push(parent.join(name));
        if key(name.as_ref()).contains(&String::new()) {
            folders.extend(children(&parent).filter(|child| key(child) == key(folder)));
        }
    }
    folders.sort();
    folders.dedup();
    folders
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// This skips `.git`, and the `._NAME.in` files that macOS puts into archives.
fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

fn absolute(path: &Path) -> PathBuf {
    // Collecting the components gives every separator the same form.
    path::absolute(path).unwrap_or(path.to_owned()).components().collect()
}
