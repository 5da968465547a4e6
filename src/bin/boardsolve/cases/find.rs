//! Finds judge inputs and their expected outputs in folders.
//!
//! `tests/cases.rs` includes this file too, so it must import nothing from the crate.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::path::{self, Path, PathBuf};

use walkdir::WalkDir;

/// The help and the error for an empty folder both show this.
pub const LAYOUTS: &str = "NAME.in with NAME.out or NAME.ans, in/NAME with out/NAME, input1.txt \
                           with output1.txt, or 01 with 01.a";

pub struct CaseFiles {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// A case, or a path that cannot be read.
pub type Found = Result<CaseFiles, (PathBuf, io::Error)>;

/// Every case under `paths`, in natural order. A path that is a file is taken as an input whatever
/// its name. What cannot be read is listed first, so that it fails and is not passed over in silence.
pub fn find(paths: &[PathBuf]) -> Vec<Found> {
    let mut found = Vec::new();
    let mut cases = Vec::new();
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match entry {
                Ok(entry) => cases.extend(case_at(entry)),
                Err(error) => found.extend(unreadable(error).map(Err)),
            }
        }
    }
    cases.sort_by_cached_key(|case| natural_key(&case.input));

    // A pattern such as `cases/*` names the expected files too, and paths may overlap.
    let outputs = cases.iter().filter_map(|case| case.expected.as_deref());
    let mut taken: HashSet<_> = outputs.map(absolute).collect();
    for case in cases {
        if taken.insert(absolute(&case.input)) {
            found.push(Ok(case));
        }
    }
    found
}

fn case_at(entry: walkdir::DirEntry) -> Option<CaseFiles> {
    if entry.file_type().is_dir() {
        return None;
    }
    let was_named = entry.depth() == 0;
    let is_file = entry.file_type().is_file();
    let input = entry.into_path();
    let expected = expected_file(&input);
    if was_named || (is_file && (expected.is_some() || is_named_like_an_input(&input))) {
        return Some(CaseFiles { input, expected });
    }
    None
}

/// A link that loops or leads nowhere matters only if it was asked for or is named like an input.
fn unreadable(error: walkdir::Error) -> Option<(PathBuf, io::Error)> {
    let path = error.path()?.to_owned();
    let matters = error.depth() == 0 || path.is_dir() || is_named_like_an_input(&path);
    // A link to a folder above it has no cause of this kind, and all it leads to is found anyway.
    let cause = error.into_io_error()?;
    if matters { Some((path, cause)) } else { None }
}

/// Whether a file is an input even without an expected file, unlike `in/README.md` or `input.rs`.
fn is_named_like_an_input(path: &Path) -> bool {
    let is_plain = matches!(extension(path).as_str(), "" | "txt");
    extension(path) == "in"
        || numbered_output(path).is_some()
        || (is_plain && output_folder(path).is_some())
}

fn expected_file(input: &Path) -> Option<PathBuf> {
    let mut candidates = with_output_extension(input);
    candidates.extend(numbered_output(input));
    candidates.extend(polygon_answer(input));
    if let Some(folder) = output_folder(input) {
        let names = [candidates.clone(), same_name(input)].concat();
        candidates.extend(names.iter().filter_map(|path| Some(folder.join(path.file_name()?))));
    }
    // A link that leads nowhere counts, so that its case fails and does not go unchecked.
    candidates.into_iter().find(|path| path.symlink_metadata().is_ok() && !path.is_dir())
}

/// `NAME.in` goes with `NAME.out` or `NAME.ans`. Old archives have their names in capitals.
fn with_output_extension(input: &Path) -> Vec<PathBuf> {
    if extension(input) != "in" {
        return Vec::new();
    }
    ["out", "ans", "OUT", "ANS"].map(|ending| input.with_extension(ending)).to_vec()
}

/// `input1.txt` goes with `output1.txt`.
fn numbered_output(input: &Path) -> Option<PathBuf> {
    let name = name(input);
    let (start, rest) = name.split_at_checked("input".len())?;
    let output = match start {
        "input" => "output",
        "Input" => "Output",
        "INPUT" => "OUTPUT",
        _ => return None,
    };
    if rest.to_lowercase().trim_end_matches(".txt").contains(char::is_alphabetic) {
        return None;
    }
    Some(input.with_file_name(format!("{output}{rest}")))
}

/// `01` goes with `01.a`.
fn polygon_answer(input: &Path) -> Option<PathBuf> {
    let is_number = name(input).bytes().all(|byte| byte.is_ascii_digit());
    if is_number { Some(input.with_extension("a")) } else { None }
}

/// In a folder of its own, the output has the input's name, perhaps with another usual extension.
fn same_name(input: &Path) -> Vec<PathBuf> {
    let mut names = vec![input.to_owned()];
    if matches!(extension(input).as_str(), "" | "txt" | "in") {
        names.extend(["", "txt", "out", "ans"].map(|ending| input.with_extension(ending)));
    }
    names
}

/// For a file in `in/` or `input/`, the folder beside that one.
fn output_folder(input: &Path) -> Option<PathBuf> {
    let input = absolute(input);
    let folder = input.parent()?;
    match name(folder).as_str() {
        "in" => Some(folder.with_file_name("out")),
        "input" => Some(folder.with_file_name("output")),
        _ => None,
    }
}

/// This passes over `.git`, and the `._NAME.in` files that macOS puts into archives.
fn is_hidden(path: &Path) -> bool {
    name(path).starts_with('.')
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or(path.to_owned())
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
