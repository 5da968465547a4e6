//! Reads the user's source file.

use std::path::{self, Path, PathBuf};
use std::{fs, str};

use encoding_rs::{GBK, UTF_8};

use crate::failure::Failure;
use crate::io::input;

pub struct Source {
    /// This is absolute, because the compiler runs in another folder.
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let unreadable = |error| Failure::Usage(input::unreadable(path, error));
        let text = decode(&fs::read(path).map_err(unreadable)?);
        Ok(Self { path: path::absolute(path).map_err(unreadable)?, text })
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
