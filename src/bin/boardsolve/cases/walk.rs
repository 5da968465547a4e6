//! Lists the files under the user's paths, and those outside that may pair with them.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::name::{absolute, key};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The user named it, so it is an input whatever it is called, unless it is an expected file, a
    /// program's output or a note.
    Named,
    InFolder,
    /// It is outside the paths, but may be the expected file of an input in them.
    Nearby,
}

#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub origin: Origin,
}

/// What is left out on purpose, with the reason.
type Skipped = Vec<(PathBuf, &'static str)>;

/// Broken links and unreadable folders are listed too. A file may be listed more than once.
pub fn files(paths: &[PathBuf], skipped: &mut Skipped) -> Vec<Entry> {
    let named: HashSet<_> = paths.iter().collect();
    let mut files = Vec::new();
    for path in paths {
        // A shell's `*` names backups too.
        if path.is_file() && original(path).is_some_and(|original| named.contains(&original)) {
            skipped.push((path.clone(), "is a backup"));
        } else {
            files.extend(files_under(path, skipped));
        }
    }
    files.extend(nearby_files(&files));
    files
}

/// `root` is a folder, or a file that is then listed alone.
fn files_under(root: &Path, skipped: &mut Skipped) -> Vec<Entry> {
    let is_wanted = |entry: &DirEntry| {
        if entry.depth() > 0 && entry.file_type().is_dir() && tests_the_package(entry.path()) {
            skipped.push((entry.path().into(), "tests a validator or a checker"));
            return false;
        }
        entry.depth() == 0 || !is_hidden(entry.path())
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.path(),
            // A link to a folder above it leads only to files that are found anyway.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => error.path().unwrap_or(root),
        };
        // An unreadable folder may hold cases, so it must fail as a named file would.
        let is_unreadable_folder = entry.is_err() && path.is_dir();
        if path == root || is_unreadable_folder {
            files.push(Entry { path: path.to_owned(), origin: Origin::Named });
        } else if !is_hidden(path) && original(path).is_none() {
            files.push(Entry { path: path.to_owned(), origin: Origin::InFolder });
        }
    }
    files
}

/// The files beside a named file, and those in a folder like `out` if the user has named `in`.
fn nearby_files(files: &[Entry]) -> Vec<Entry> {
    let mut folders = BTreeSet::new();
    let mut listed_already = BTreeSet::new();
    for file in files {
        let Some(folder) = absolute(&file.path).parent().map(Path::to_owned) else { continue };
        if file.origin == Origin::InFolder {
            listed_already.insert(folder.clone());
        }
        folders.insert(folder);
    }
    let mut nearby = Vec::new();
    for folder in folders_like(folders).difference(&listed_already) {
        for path in children(folder).filter(|path| !path.is_dir()) {
            nearby.push(Entry { path, origin: Origin::Nearby });
        }
    }
    nearby
}

/// Adds each folder that has the same key as one of these, such as `a/out/b` for `a/in/b`.
fn folders_like(mut folders: BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    let with_words = folders.iter().filter(|folder| key(folder).contains('*'));
    let keys: HashSet<_> = with_words.clone().map(|folder| key(folder)).collect();
    if !keys.is_empty() {
        // `a/out/b` is a child of `a/out`, which is like the parent `a/in`. Taking all parents
        // together lists each of them only once.
        let parents = with_words.filter_map(|folder| folder.parent().map(Path::to_owned));
        for parent in folders_like(parents.collect()) {
            folders.extend(children(&parent).filter(|child| keys.contains(&key(child))));
        }
    }
    folders
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Kattis has `data/invalid_*` for this, and Polygon has `files/tests`.
fn tests_the_package(folder: &Path) -> bool {
    let name = file_name(folder);
    let parent = absolute(folder).parent().map(file_name).unwrap_or_default();
    (parent == "data" && name.starts_with("invalid_")) || (parent == "files" && name == "tests")
}

/// This skips `.git`, and the `._NAME.in` files that macOS puts into archives.
pub fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

/// The file that this one is a backup of, if it is one.
fn original(path: &Path) -> Option<PathBuf> {
    if let Some(original) = path.to_string_lossy().strip_suffix('~') {
        return Some(original.into());
    }
    // Emacs autosaves `1.in` as `#1.in#`.
    let name = path.file_name()?.to_string_lossy();
    if let Some(original) = name.strip_prefix('#').and_then(|rest| rest.strip_suffix('#')) {
        return Some(path.with_file_name(original));
    }
    let extension = path.extension()?.to_str()?.to_lowercase();
    let is_backup = matches!(extension.as_str(), "bak" | "backup" | "old" | "orig" | "save");
    if is_backup { Some(path.with_extension("")) } else { None }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
