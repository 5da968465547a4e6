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
    pub encoding: Encoding,
    /// Whether a backslash stands directly after a non-ASCII character. Some characters end in the
    /// byte of a backslash, so a wrong guess can make one that hides the next line or a quote.
    pub has_a_doubtful_backslash: bool,
}

#[derive(Default, PartialEq)]
pub enum Encoding {
    #[default]
    Unicode,
    /// A code page that the file names itself.
    Declared(String),
    Guessed(&'static str),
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
        let encoding =
            if is_unicode { Encoding::Unicode } else { Encoding::Guessed(encoding.name()) };
        let has_a_doubtful_backslash =
            text.as_bytes().windows(2).any(|pair| !pair[0].is_ascii() && pair[1] == b'\\');
        let text = text.replace(char::REPLACEMENT_CHARACTER, "_");
        let path = path::absolute(path).map_err(unreadable)?;
        Ok(Self { path, saved, text, encoding, has_a_doubtful_backslash })
    }

    /// Only a comment that starts a line is left out, because a later `//` may be inside a string.
    pub fn without_comment_lines(&self, comments: &[(&str, &str)]) -> String {
        // A lone CR ends a line too.
        let text = self.text.replace('\r', "\n");
        let mut rest = text.trim_start();
        let mut lines = Vec::new();
        while !rest.is_empty() {
            if let Some((_, end)) = comments.iter().find(|(start, _)| rest.starts_with(start)) {
                let (_comment, after) = rest.split_once(end).unwrap_or((rest, ""));
                rest = after.trim_start();
            } else {
                let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
                lines.push(line);
                rest = after.trim_start();
            }
        }
        lines.join("\n")
    }

    /// What the compiler gets. A judge takes its text from a web form, so that is usually UTF-8.
    pub fn bytes(&self) -> &[u8] {
        match self.encoding {
            Encoding::Declared(_) => &self.saved,
            Encoding::Unicode | Encoding::Guessed(_) => self.text.as_bytes(),
        }
    }
}
