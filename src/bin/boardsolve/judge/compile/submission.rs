//! Reads the user's source file.

use std::path::{self, Path, PathBuf};
use std::{fs, str};

use encoding_rs::{GBK, UTF_8};

use super::language::Language;
use crate::failure::Failure;
use crate::io::input;
use crate::text::quote_path;

pub struct Submission {
    /// This is absolute, because the compiler runs in another folder.
    pub path: PathBuf,
    pub text: String,
    /// The language to try first.
    pub language: Language,
}

impl Submission {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let Some(mut language) = Language::of_source(path) else {
            return Err(Failure::Usage(format!(
                "{} is not a .c, .cpp, .java, .py, .js or .rs file; to judge any other \
                 program, put its command after --, as in `boardsolve judge robot -- ./a.out`",
                quote_path(path)
            )));
        };
        let unreadable = |error| Failure::Usage(input::unreadable(path, error));
        let mut text = decode(&fs::read(path).map_err(unreadable)?);
        if language == Language::Python {
            let first_line = text.lines().next().unwrap_or_default();
            if first_line.starts_with("#!") && first_line.contains("pypy") {
                language = Language::PyPy;
            }
            text = without_coding_line(&text);
        }
        Ok(Self { path: path::absolute(path).map_err(unreadable)?, text, language })
    }
}

/// A judge takes its text from a web form, so its compiler always gets Unicode. A file in a code
/// page is read as GBK, whose pairs of bytes include those of the Japanese and Korean code pages.
/// The characters may be the wrong ones, but a name stays a name, and no second byte is mistaken
/// for a backslash. A byte order mark overrides this.
fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { GBK };
    encoding.decode(bytes).0.replace(char::REPLACEMENT_CHARACTER, "_")
}

/// Our copy is UTF-8, so a comment such as `# coding: cp949` in its first two lines must not apply.
fn without_coding_line(text: &str) -> String {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    for line in lines.iter_mut().take(2) {
        if line.trim_start().starts_with('#') && line.contains("coding") {
            *line = "\n";
        }
    }
    lines.concat()
}
