//! Lists the files under the user's paths, and those outside that may pair with them.

use std::collections::{BTreeSet, HashSet};
use std::path::{self, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::name::key;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The user named it, so it is an input whatever it is called, unless it is an expected file.
    Named,
    InFolder,
    /// It is outside the paths, but may be the expected file of an input in them.
    Nearby,
}

/// Broken links and unreadable folders are listed too. A file may be listed more than once.
pub fn files(
    paths: &[PathBuf],
    skipped: &mut Vec<(PathBuf, &'static str)>,
) -> Vec<(PathBuf, Origin)> {
    let named: HashSet<_> = paths.iter().collect();
    // A shell's `*` leaves out hidden files, but not backups.
    let is_with_its_original =
        |path: &Path| path.is_file() && original(path).is_some_and(|it| named.contains(&it));
    let backups = paths.iter().filter(|path| is_with_its_original(path));
    skipped.extend(backups.map(|path| (path.clone(), "it is a backup")));
    let mut is_wanted = |entry: &DirEntry| {
        if entry.depth() > 0 && entry.file_type().is_dir() && tests_the_package(entry.path()) {
            skipped.push((entry.path().into(), "it tests a validator or a checker"));
            return false;
        }
        entry.depth() == 0 || !is_hidden(entry.path())
    };
    let mut files = Vec::new();
    for root in paths.iter().filter(|path| !is_with_its_original(path)) {
        for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(&mut is_wanted)
        {
            let path = match &entry {
                Ok(entry) if !entry.file_type().is_dir() => entry.path(),
                // A link to a folder above it leads only to files that are found anyway.
                Err(error) if error.loop_ancestor().is_none() => error.path().unwrap_or(root),
                _ => continue,
            };
            // An unreadable folder may hold cases, so it must fail as a named file would.
            if path == root || (entry.is_err() && path.is_dir()) {
                files.push((path.to_owned(), Origin::Named));
            } else if !is_hidden(path) && original(path).is_none() {
                files.push((path.to_owned(), Origin::InFolder));
            }
        }
    }

    let folder_of = |(path, _): &(PathBuf, Origin)| absolute(path).parent().map(Path::to_owned);
    let in_folders = files.iter().filter(|(_, origin)| *origin == Origin::InFolder);
    let listed: BTreeSet<_> = in_folders.filter_map(folder_of).collect();
    for folder in folders_like(files.iter().filter_map(folder_of).collect()).difference(&listed) {
        let nearby = children(folder).filter(|path| !path.is_dir());
        files.extend(nearby.map(|path| (path, Origin::Nearby)));
    }
    files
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
fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

/// The file that this one is a backup of, if it is one.
fn original(path: &Path) -> Option<PathBuf> {
    if let Some(original) = path.to_string_lossy().strip_suffix('~') {
        return Some(original.into());
    }
    let extension = path.extension()?.to_str()?.to_lowercase();
    let is_backup = matches!(extension.as_str(), "bak" | "backup" | "old" | "orig" | "save");
    if is_backup { Some(path.with_extension("")) } else { None }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn absolute(path: &Path) -> PathBuf {
    // Collecting the components gives every separator the same form.
    path::absolute(path).unwrap_or(path.to_owned()).components().collect()
}
