//! The rule that pairs files: an expected file has its input's path, with a word for input turned
//! into a word for output.

use std::path::Path;

/// The help and the error for an empty folder both show this.
pub const RULE: &str = "\
An expected file has its input's path, with a word for input turned into a word for
output, as in 1.in and 1.out, in/a.txt and out/a.txt, or input1.txt and ans1.txt.
A bare number takes an extension, as in 01 and 01.a.";

const INPUT_WORDS: &str = "in input inputs";
const OUTPUT_WORDS: &str =
    "out output outputs ans answer answers sol solution solutions exp expected res result results";

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Output,
    Neither,
}

fn role(word: &str) -> Role {
    let is_among = |words: &str| words.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    if is_among(INPUT_WORDS) {
        Role::Input
    } else if is_among(OUTPUT_WORDS) {
        Role::Output
    } else {
        Role::Neither
    }
}

/// Cuts a path into words and the text between them, so `myInput_1` gives `my`, `Input` and `_1`.
fn pieces(path: &Path) -> Vec<String> {
    let belong_together = |one: &u8, next: &u8| {
        let starts_a_word = one.is_ascii_lowercase() && next.is_ascii_uppercase();
        one.is_ascii_alphabetic() == next.is_ascii_alphabetic() && !starts_a_word
    };
    let pieces = path.as_os_str().as_encoded_bytes().chunk_by(belong_together);
    // Escaping keeps two names apart even if they are not valid Unicode.
    pieces.map(|piece| piece.escape_ascii().to_string()).collect()
}

/// Paths have the same key if they differ only in letter case and in words for input or output.
pub fn key(path: &Path) -> Vec<String> {
    let blank = |piece: String| if role(&piece) == Role::Neither { piece } else { String::new() };
    pieces(path).into_iter().map(|piece| blank(piece).to_lowercase()).collect()
}

/// A file's absolute path, taken apart. For `/a/1.in.txt`, the stem is `/a/1`.
pub struct Name {
    pub stem: Box<Path>,
    /// An extension such as `in` or `out`, with its role.
    extension: (String, Role),
    has_txt: bool,
    /// This is false for a file with any other extension, such as `input.rs`.
    is_data: bool,
}

impl Name {
    pub fn new(path: &Path) -> Self {
        let has_txt = matches!(extension(path).as_str(), "txt" | "dat");
        let path = if has_txt { path.with_extension("") } else { path.to_owned() };
        let (stem, word) = (path.with_extension(""), extension(&path));
        let role = if word == "a" && is_number(&stem) { Role::Output } else { role(&word) };
        if role != Role::Neither {
            return Self { stem: stem.into(), extension: (word, role), has_txt, is_data: true };
        }
        // In `knight.in.1`, the last part is a number and not a type of file.
        let is_data = has_txt || !word.starts_with(char::is_alphabetic);
        Self { stem: path.into(), extension: (String::new(), role), has_txt, is_data }
    }

    /// Compares this input with a file that has the same key. Returns `None` if that cannot be its
    /// expected file. A smaller distance is a better match.
    pub fn distance_to(&self, expected: &Self) -> Option<[usize; 3]> {
        let mut turned_words = 0;
        let mut unusual_words = 0;
        for (ours, theirs) in pieces(&self.stem).iter().zip(&pieces(&expected.stem)) {
            if ours.eq_ignore_ascii_case(theirs) {
                unusual_words += usize::from(ours != theirs);
            } else if (role(ours), role(theirs)) == (Role::Input, Role::Output) {
                turned_words += 1;
                unusual_words += usize::from(!is_usual_pair(ours, theirs));
            } else {
                return None;
            }
        }
        let (ours, theirs) = (&self.extension, &expected.extension);
        unusual_words += usize::from(!is_usual_pair(&ours.0, &theirs.0));
        let is_pair = match (ours.1, theirs.1) {
            // Folders such as `in` and `out` may hold files of any type.
            _ if turned_words > 0 && self.stem.parent() != expected.stem.parent() => {
                !file_name(&self.stem).starts_with("readme")
            }
            (Role::Input, Role::Output) => true,
            (Role::Output, _) | (_, Role::Input) => false,
            (_, Role::Output) if is_number(&self.stem) => true,
            _ => turned_words > 0 && self.is_data,
        };
        let other_endings = usize::from(self.has_txt != expected.has_txt)
            + usize::from(ours.0.is_empty() != theirs.0.is_empty());
        if is_pair { Some([other_endings, turned_words, unusual_words]) } else { None }
    }

    /// Whether this is an input even without an expected file.
    pub fn is_input(&self) -> bool {
        let words = pieces(file_name(&self.stem).as_ref());
        let last_word = words.iter().rfind(|word| word.starts_with(char::is_alphabetic));
        let is_plain = self.has_txt || self.stem.extension().is_none();
        let role = match (self.extension.1, self.folder_role()) {
            (Role::Neither, Role::Neither) => last_word.map_or(Role::Neither, |word| role(word)),
            (Role::Neither, of_folder) if is_plain => of_folder,
            (of_extension, _) => of_extension,
        };
        role == Role::Input && self.looks_like_a_case()
    }

    /// Whether someone could expect this file to be used.
    pub fn looks_like_a_case(&self) -> bool {
        let words = key(self.stem.file_name().unwrap_or_default().as_ref());
        let has_a_role = self.extension.1 != Role::Neither
            || self.folder_role() != Role::Neither
            || words.iter().any(|word| word.is_empty() || word.contains("input"));
        let is_readme = self.extension.1 == Role::Neither && words == ["readme"];
        self.is_data && !is_readme && (has_a_role || is_number(&self.stem))
    }

    fn folder_role(&self) -> Role {
        self.stem.parent().map_or(Role::Neither, |folder| role(&file_name(folder)))
    }
}

/// `in` usually goes with `out`, `input` with `output`, and a bare number with `.a`.
fn is_usual_pair(input: &str, output: &str) -> bool {
    output == "a" || input.to_lowercase().replacen("in", "out", 1) == output.to_lowercase()
}

fn is_number(path: &Path) -> bool {
    file_name(path).bytes().all(|byte| byte.is_ascii_digit())
}

/// In lower case.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
