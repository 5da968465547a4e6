//! The rule that pairs files, as far as their paths can tell.

use std::path::{self, Component, Path, PathBuf};

/// The help and the error for an empty folder both show this. `docs/check.md` has the details.
pub const RULE: &str = "\
An expected file has its input's path, with a word for output (such as out, ans
or expected) in place of a word for input (in, inp, input or inputs).
These steps are tried in order:
  1. The extension              1.in and 1.out, or 01 and 01.a
  2. A folder's whole name      in/a.txt and out/a.txt
  3. Words of the file's name   input1.txt and ans1.txt
  4. Words anywhere             test_in/in1.txt and test_out/out1.txt
  5. A number gets an extension 01 and 01.out
Letter case and a final .txt or .dat do not matter. Notes, backups and hidden
files are left out. The whole rule is in boardsolve's docs/check.md.";

/// Where expected files are compared, every error about a file in no case ends with this.
pub const REMEDIES: &str = "\
Name the two files of a case NAME.in and NAME.out.
If a file is not part of a case, move it out, or start its name with a dot.";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
    Neither,
}

fn role(word: &str) -> Role {
    match word.to_lowercase().as_str() {
        "in" | "inp" | "input" | "inputs" => Role::Input,
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "exp" => Role::Output,
        "expected" | "sol" | "solution" | "solutions" | "res" | "result" | "results" => {
            Role::Output
        }
        _ => Role::Neither,
    }
}

/// The steps of [`RULE`], in its order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Extension,
    Folder,
    FileName,
    Anywhere,
    Number,
}

/// An absolute path, taken apart. `/a/1.in.txt` has the stem `1`, and an extension for input.
pub struct Name {
    pub folder: PathBuf,
    stem: PathBuf,
    pub extension: Role,
    /// Whether this has Polygon's extension `.a` after a number, as in `01.a` and `example.01.a`.
    has_dot_a: bool,
    /// This is false for a file of another type, such as `input.rs`.
    pub is_plain: bool,
}

impl Name {
    pub fn new(path: &Path) -> Self {
        let path = absolute(path);
        let ending =
            |name: &Path| name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut stem = PathBuf::from(path.file_name().unwrap_or_default());
        let has_txt = matches!(ending(&stem).as_str(), "txt" | "dat");
        if has_txt {
            stem.set_extension("");
        }
        let ending = ending(&stem);
        let has_dot_a = ending == "a" && ends_in_a_number(&stem.with_extension(""));
        let extension = if has_dot_a { Role::Output } else { role(&ending) };
        if extension != Role::Neither {
            stem.set_extension("");
        }
        // In `knight.in.1` and `a.in1`, the ending is no type of file.
        let letters = ending.split(char::is_numeric).next().unwrap_or_default();
        let is_plain = has_txt || has_dot_a || letters.is_empty() || role(letters) != Role::Neither;
        Self { folder: path.with_file_name(""), stem, extension, has_dot_a, is_plain }
    }

    /// Only files with the same key can be a pair.
    pub fn key(&self) -> String {
        key(&self.folder.join(&self.stem))
    }

    /// The step that pairs this input with a file that has the same key, if there is one.
    pub fn step_to(&self, expected: &Self) -> Option<Step> {
        let folder_turns = turned_words(&self.folder, &expected.folder)? > 0;
        let stem_turns = turned_words(&self.stem, &expected.stem)? > 0;
        if folder_turns {
            let by_whole_names = self.folder.iter().zip(&expected.folder).all(|(ours, theirs)| {
                ours.eq_ignore_ascii_case(theirs) || role(&ours.to_string_lossy()) == Role::Input
            });
            return Some(if by_whole_names && !stem_turns { Step::Folder } else { Step::Anywhere });
        }
        match (self.extension, expected.extension) {
            // Within one folder, `.out` is never an input, and `.in` is never expected.
            (Role::Output, _) | (_, Role::Input) => None,
            _ if stem_turns => Some(Step::FileName),
            (Role::Input, Role::Output) => Some(Step::Extension),
            _ if expected.has_dot_a => Some(Step::Extension),
            (_, Role::Output) if is_number(&self.stem) => Some(Step::Number),
            _ => None,
        }
    }

    /// What a file without a partner is. The first of these that has a role decides: the
    /// extension, the folder, the last word.
    pub fn role_alone(&self) -> Role {
        let folder = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let last_word =
            pieces(&self.stem).into_iter().rfind(|it| it.starts_with(char::is_alphabetic));
        let roles = [self.extension, role(&folder), role(&last_word.unwrap_or_default())];
        roles.into_iter().find(|&it| it != Role::Neither).unwrap_or(Role::Neither)
    }

    /// The last word for input or output decides, so `input1.out` does and `res/input1.txt` does not.
    /// A folder counts only by its whole name, because people keep inputs in `my_solutions/` too.
    pub fn looks_like_an_output(&self) -> bool {
        let folder = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let mut roles = vec![role(&folder)];
        roles.extend(pieces(&self.stem).iter().map(|piece| role(piece)));
        roles.push(self.extension);
        roles.into_iter().rfind(|&it| it != Role::Neither) == Some(Role::Output)
    }

    /// Whether its whole name is one word for output. People save a program's output like that.
    pub fn is_a_word_for_output(&self) -> bool {
        let words = pieces(&self.stem);
        self.extension == Role::Neither && words.len() == 1 && role(&words[0]) == Role::Output
    }

    /// Whether someone could expect this file to be used, even `myinput.txt`, which has no word.
    pub fn looks_like_a_case(&self) -> bool {
        let key = key(&self.stem);
        let has_a_word = key.contains('*') || key.contains("input");
        self.is_plain && (has_a_word || self.role_alone() != Role::Neither || is_number(&self.stem))
    }
}

/// A path at which the expected file of this input would be found, if its name allows one.
pub fn expected_path(input: &Path) -> Option<PathBuf> {
    let text = input.to_str()?;
    let mut pieces: Vec<String> = cut(input).map(|it| String::from_utf8_lossy(it).into()).collect();
    let path = match pieces.iter_mut().rfind(|piece| role(piece) == Role::Input) {
        Some(word) => {
            // Otherwise `inp` would become `outp`, which is no word for output.
            if word.eq_ignore_ascii_case("inp") {
                word.truncate("in".len());
            }
            *word = word.replace("in", "out").replace("In", "Out").replace("IN", "OUT");
            PathBuf::from(pieces.concat())
        }
        None => PathBuf::from(format!("{}.out", text.trim_end_matches(".txt"))),
    };
    let (ours, theirs) = (Name::new(input), Name::new(&path));
    let is_found = ours.key() == theirs.key() && ours.step_to(&theirs).is_some();
    if is_found { Some(path) } else { None }
}

/// The path in lower case, with a `*` for each word for input or output.
pub fn key(path: &Path) -> String {
    let star = |piece: String| if role(&piece) == Role::Neither { piece } else { "*".to_owned() };
    pieces(path).into_iter().map(star).collect()
}

/// How many words for input have become words for output, or `None` if any other word differs.
fn turned_words(input: &Path, expected: &Path) -> Option<usize> {
    let (input, expected) = (pieces(input), pieces(expected));
    let mut count = 0;
    for (ours, theirs) in input.iter().zip(&expected) {
        if (role(ours), role(theirs)) == (Role::Input, Role::Output) {
            count += 1;
        } else if ours != theirs {
            return None;
        }
    }
    if input.len() == expected.len() { Some(count) } else { None }
}

/// Cuts a path into words and what lies between them, so `myInput_1` gives `my`, `Input` and `_1`.
fn cut(path: &Path) -> impl Iterator<Item = &[u8]> {
    path.as_os_str().as_encoded_bytes().chunk_by(|one, next| {
        let starts_a_word = one.is_ascii_lowercase() && next.is_ascii_uppercase();
        one.is_ascii_alphabetic() == next.is_ascii_alphabetic() && !starts_a_word
    })
}

/// The pieces of a path in lower case. A word like `expected_output` is one piece, `expected`.
fn pieces(path: &Path) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for piece in cut(path) {
        // Escaping keeps two names apart even if they are not valid Unicode.
        let piece = piece.to_ascii_lowercase().escape_ascii().to_string();
        let last_word = pieces.iter().rposition(|it| !matches!(it.as_str(), "_" | "-" | " "));
        match last_word {
            Some(last) if are_one_word(&pieces[last], &piece) => {
                pieces.truncate(last);
                pieces.push("expected".to_owned());
            }
            _ => pieces.push(piece),
        }
    }
    pieces
}

/// Whether one is `expected` or `exp`, and the other is a word for output too.
fn are_one_word(one: &str, other: &str) -> bool {
    let is_expected = |word| word == "expected" || word == "exp";
    (is_expected(one) || is_expected(other))
        && (role(one), role(other)) == (Role::Output, Role::Output)
}

fn is_number(stem: &Path) -> bool {
    stem.to_string_lossy().bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether all that follows its last dot is a number, as in `example.01`. It may have no dot.
fn ends_in_a_number(name: &Path) -> bool {
    match name.extension() {
        Some(extension) => is_number(extension.as_ref()),
        None => is_number(name),
    }
}

/// One form for the paths of a file, whatever their separators and their `..`.
pub fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::new();
    for component in path::absolute(path).unwrap_or(path.to_owned()).components() {
        // After a link, `..` leads to the parent of its target.
        let goes_up = component == Component::ParentDir && !absolute.ends_with("..");
        if goes_up && !absolute.is_symlink() {
            absolute.pop();
        } else {
            absolute.push(component);
        }
    }
    absolute
}
