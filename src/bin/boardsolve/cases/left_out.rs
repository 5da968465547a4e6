//! Tells the user which files were not used, and why.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::name::{absolute, expected_path};
use super::pairs::CaseFiles;
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::quote_path;

/// Up to this many files are named.
const MAX_NAMED: usize = 5;

/// A sentence for each file or folder that should have been used, and was not.
#[derive(Default)]
pub struct LeftOut(Vec<String>);

impl LeftOut {
    pub fn add(&mut self, path: &Path, reason: &str) {
        self.0.push(format!("{} {reason}.", quote_path(path)));
    }

    /// Adds each folder among `paths` that holds no file of any case. A file that may be an input
    /// only by chance does not show that the user named the right folder.
    pub fn add_folders_without_a_case(&mut self, paths: &[PathBuf], cases: &[CaseFiles]) {
        let mut used = HashSet::new();
        for case in cases.iter().filter(|case| !case.is_known_only_by_its_text) {
            for file in case.expected.iter().chain([&case.input]) {
                used.extend(absolute(file).ancestors().map(Path::to_owned));
            }
        }
        for path in paths {
            if path.is_dir() && !used.contains(&absolute(path)) {
                self.add(path, "has no case with a name such as 1.in");
            }
        }
    }

    pub fn add_input_without_an_expected_file(&mut self, input: &Path) {
        let advice = match expected_path(input) {
            Some(path) if !path.exists() => format!("Save its answer as {}", quote_path(&path)),
            _ => "Name the two files NAME.in and NAME.out".to_owned(),
        };
        self.add(input, &format!("has no expected file. {advice}"));
    }

    /// It is an error if anything was left out. `consequence` starts the message.
    pub fn refuse(self, consequence: &str) -> Result<(), Failure> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut message = format!("{consequence}:\n");
        for sentence in self.0.iter().take(MAX_NAMED) {
            message += &format!("    {sentence}\n");
        }
        if self.0.len() > MAX_NAMED {
            message += &format!("    ({} more)\n", self.0.len() - MAX_NAMED);
        }
        message += "To see how files are paired, run `boardsolve check --help`.";
        Err(Failure::Input(message))
    }
}

/// Such a file may be a note, so it is no error.
pub fn warn_of_skipped(skipped: &[(PathBuf, &str)]) {
    if skipped.len() <= MAX_NAMED {
        for (path, reason) in skipped {
            warn(format!("{} was not used: it {reason}", quote_path(path)));
        }
    } else {
        let first: Vec<_> = skipped[..MAX_NAMED].iter().map(|(path, _)| quote_path(path)).collect();
        let (count, first) = (skipped.len(), first.join(", "));
        warn(format!("{count} files that look like parts of cases were not used: {first}, ..."));
    }
}
