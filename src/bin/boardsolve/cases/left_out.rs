//! Tells the user which files were not used, and why.

use std::path::{Path, PathBuf};

use super::find::Found;
use super::name::{absolute, expected_path};
use super::pairs::folders_with_a_case;
use crate::failure::Failure;
use crate::io::output::warn;
use crate::text::quote_path;

/// Up to this many files are named.
const MAX_NAMED: usize = 5;

/// A sentence for each file or folder that should have been used, and was not.
pub struct LeftOut(Vec<String>);

impl LeftOut {
    /// `without_a_case` is what to say of a named folder that holds no file of any case.
    pub fn new(found: &Found, paths: &[PathBuf], without_a_case: &str) -> Self {
        let mut left_out = Self(Vec::new());
        let with_a_case = folders_with_a_case(&found.cases);
        for path in paths {
            if path.is_dir() && !with_a_case.contains(&absolute(path)) {
                left_out.add(path, without_a_case);
            }
        }
        for (path, reason) in &found.unused {
            left_out.add(path, reason);
        }
        left_out
    }

    fn add(&mut self, path: &Path, reason: &str) {
        self.0.push(format!("{} {reason}.", quote_path(path)));
    }

    pub fn add_input_without_an_expected_file(&mut self, input: &Path) {
        let advice = match expected_path(input) {
            Some(path) if !path.exists() => format!(". Save its answer as {}", quote_path(&path)),
            _ => String::new(),
        };
        self.add(input, &format!("has no expected file{advice}"));
    }

    /// It is an error if anything was left out. `consequence` starts the message, and `advice` ends it.
    pub fn refuse(self, consequence: &str, advice: &str) -> Result<(), Failure> {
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
        Err(Failure::Input(message + advice))
    }
}

/// Such a file may be a note, so it is no error. Many files with one reason share one warning.
pub fn warn_of_skipped(skipped: &[(PathBuf, &str)]) {
    let mut skipped = skipped.to_vec();
    skipped.sort_by_key(|&(_, reason)| reason);
    for files in skipped.chunk_by(|one, other| one.1 == other.1) {
        let (count, reason) = (files.len(), files[0].1);
        let names: Vec<_> = files.iter().map(|(path, _)| quote_path(path)).collect();
        if count <= MAX_NAMED {
            for name in names {
                warn(format!("{name} was not used: it {reason}"));
            }
        } else {
            let first = names[..MAX_NAMED].join(", ");
            warn(format!("{count} files were not used. Each {reason}: {first}, ..."));
        }
    }
}
