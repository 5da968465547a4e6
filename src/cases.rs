//! Finds judge inputs and their expected outputs in folders.
//!
//! `tests/cases.rs` includes this file too, so it must import nothing from the crate.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::path::{self, Path, PathBuf};

use walkdir::WalkDir;

/// For a message to someone in whose folder nothing was found.
pub const LAYOUTS: &str = "NAME.in with NAME.out or NAME.ans, in/NAME with out/NAME, input1.txt \
                           with output1.txt, or 01 with 01.a";

pub struct CaseFiles {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// A case, or a path that cannot be read.
pub type Found = Result<CaseFiles, (PathBuf, io::Error)>;

/// Every case under `paths`, in natural order. A path that is a file is taken as an input whatever
/// its name. A path or a folder that cannot be read is listed too, so that it fails and is not
/// passed over in silence.
pub fn find(paths: &[PathBuf]) -> Vec<Found> {
    let mut inputs = Vec::new();
    let mut found = Vec::new();
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.depth() == 0 => inputs.push(entry.into_path()),
                Ok(entry) if entry.file_type().is_file() && is_input(entry.path()) => {
                    inputs.push(entry.into_path());
                }
                Ok(_) => {}
                Err(error) => found.extend(unreadable(error).map(Err)),
            }
        }
    }
    inputs.sort_by_cached_key(|input| natural_key(input));
    inputs.dedup();

    let cases: Vec<_> = inputs
        .into_iter()
        .map(|input| CaseFiles { expected: expected_file(&input), input })
        .collect();
    // A pattern such as `cases/*` names the expected files too.
    let outputs: HashSet<_> = cases.iter().filter_map(|case| case.expected.clone()).collect();
    found.extend(cases.into_iter().filter(|case| !outputs.contains(&case.input)).map(Ok));
    found
}

/// A link that loops or leads nowhere matters only if it was asked for or is named like an input.
fn unreadable(error: walkdir::Error) -> Option<(PathBuf, io::Error)> {
    let path = error.path()?.to_owned();
    let matters = error.depth() == 0 || path.is_dir() || is_input(&path);
    // A link to a folder above it has no cause of this kind, and all it leads to is found anyway.
    let cause = error.into_io_error()?;
    if matters { Some((path, cause)) } else { None }
}

/// This passes over `.git`, and the `._NAME.in` files that macOS puts into archives.
fn is_hidden(path: &Path) -> bool {
    name(path).starts_with('.')
}

fn is_input(path: &Path) -> bool {
    // A file that is only called `in/README.md` or `input.rs` is no case.
    let is_plain = matches!(extension(path).as_str(), "" | "txt");
    let could_be = !candidates(path).is_empty();
    extension(path) == "in" || (could_be && (is_plain || expected_file(path).is_some()))
}

fn expected_file(input: &Path) -> Option<PathBuf> {
    // A link that leads nowhere counts, so that its case fails and does not go unchecked.
    candidates(input).into_iter().find(|path| !path.is_dir() && path.symlink_metadata().is_ok())
}

/// Where the expected output would be, in each layout that this name fits.
fn candidates(input: &Path) -> Vec<PathBuf> {
    let name = name(input);
    let mut beside = Vec::new();
    if extension(input) == "in" {
        // Old archives have their names in capitals.
        for ending in ["out", "ans", "OUT", "ANS"] {
            beside.push(input.with_extension(ending));
        }
    }
    if let Some(number) = name.strip_prefix("input")
        && !number.trim_end_matches(".txt").contains(char::is_alphabetic)
    {
        beside.push(input.with_file_name(format!("output{number}")));
    }
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        beside.push(input.with_extension("a"));
    }

    let Some(folder) = output_folder(input) else {
        // Numbered files in `out/` are the outputs of another layout.
        return if matches!(folder_name(input).as_str(), "out" | "output") {
            Vec::new()
        } else {
            beside
        };
    };
    let usual = [
        input.to_owned(),
        input.with_extension(""),
        input.with_extension("txt"),
        input.with_extension("out"),
    ];
    let names = beside.iter().chain(&usual).filter_map(|path| path.file_name());
    let apart: Vec<_> = names.map(|name| folder.join(name)).collect();
    [beside, apart].concat()
}

/// For a file in `in/` or `input/`, the folder beside that one.
fn output_folder(input: &Path) -> Option<PathBuf> {
    let other = match folder_name(input).as_str() {
        "in" => "out",
        "input" => "output",
        _ => return None,
    };
    let folder = input.parent()?;
    match folder.file_name() {
        Some(_) => Some(folder.with_file_name(other)),
        // The path starts inside the folder, as `./01` does.
        None => Some(folder.join("..").join(other)),
    }
}

fn folder_name(file: &Path) -> String {
    path::absolute(file).ok().and_then(|file| file.parent().map(name)).unwrap_or_default()
}

fn name(path: &Path) -> String {
    path.file_name().map(OsStr::to_string_lossy).unwrap_or_default().into_owned()
}

fn extension(path: &Path) -> String {
    path.extension().map(OsStr::to_string_lossy).unwrap_or_default().to_lowercase()
}

/// Padding every number to one width makes 2 sort before 10. The path itself settles a tie.
fn natural_key(path: &Path) -> (Vec<u8>, PathBuf) {
    const WIDTH: usize = 20;
    let mut key = Vec::new();
    let bytes = path.as_os_str().as_encoded_bytes();
    for piece in bytes.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        if piece[0].is_ascii_digit() {
            key.resize(key.len() + WIDTH.saturating_sub(piece.len()), b'0');
        }
        key.extend(piece);
    }
    (key, path.to_owned())
}
