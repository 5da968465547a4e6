//! Reads the user's source file.

use std::fs;
use std::path::{self, Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::failure::Failure;
use crate::io::input;

#[derive(Clone, Default)]
pub struct Source {
    /// This is absolute, because the compiler runs in another folder.
    pub path: PathBuf,
    saved: Vec<u8>,
    pub text: String,
    /// Whether it was saved in a code page, and not as Unicode.
    pub has_code_page: bool,
    /// A judge takes its text from a web form, so a compiler usually gets UTF-8.
    pub is_compiled_as_saved: bool,
}

impl Source {
    /// The `hint` is a country's domain, whose code pages are then preferred.
    pub fn read(path: &Path, hint: Option<&[u8]>) -> Result<Self, Failure> {
        let unreadable = |error| Failure::Usage(input::unreadable(path, error));
        let saved = fs::read(path).map_err(unreadable)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&saved, true);
        // A byte order mark overrides the guess. UTF-16 has the `output_encoding` UTF-8 too.
        let (text, encoding, _) = detector.guess(hint, Utf8Detection::Allow).decode(&saved);
        let has_code_page = encoding.output_encoding() != UTF_8;
        let text = text.replace(char::REPLACEMENT_CHARACTER, "_");
        let path = path::absolute(path).map_err(unreadable)?;
        Ok(Self { path, saved, text, has_code_page, is_compiled_as_saved: false })
    }

    /// What the compiler gets.
    pub fn bytes(&self) -> &[u8] {
        if self.is_compiled_as_saved { &self.saved } else { self.text.as_bytes() }
    }
}
