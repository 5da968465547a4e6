//! Reads the user's source file.

use std::fs;
use std::path::{self, Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::failure::Failure;
use crate::io::input;

#[derive(Default)]
pub struct Source {
    /// This is absolute, because the compiler runs in another folder.
    pub path: PathBuf,
    saved: Vec<u8>,
    pub text: String,
    /// What the file is read as, if it is not Unicode.
    pub code_page: Option<String>,
    /// A judge takes its text from a web form, so a compiler usually gets UTF-8.
    pub is_compiled_as_saved: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let unreadable = |error| Failure::Usage(input::unreadable(path, error));
        let saved = fs::read(path).map_err(unreadable)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&saved, true);
        // A hint at one country would garble the files of the others, so we give none.
        let guess = detector.guess(None, Utf8Detection::Allow);
        // A byte order mark overrides the guess. UTF-16 has the `output_encoding` UTF-8 too.
        let (text, encoding, _) = guess.decode(&saved);
        let is_unicode = encoding.output_encoding() == UTF_8;
        let code_page = if is_unicode { None } else { Some(encoding.name().to_owned()) };
        let text = text.replace(char::REPLACEMENT_CHARACTER, "_");
        let path = path::absolute(path).map_err(unreadable)?;
        Ok(Self { path, saved, text, code_page, is_compiled_as_saved: false })
    }

    /// What the compiler gets.
    pub fn bytes(&self) -> &[u8] {
        if self.is_compiled_as_saved { &self.saved } else { self.text.as_bytes() }
    }
}
