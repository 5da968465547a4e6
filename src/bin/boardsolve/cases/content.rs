//! What a file's text tells about it.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use boardsolve::InputError;
use boardsolve::internal::Scanner;

use super::name::{Name, Role};

/// Reads one input of the problem, as its solver does.
pub type Parser<'a> = &'a dyn Fn(&mut Scanner<BufReader<File>>) -> Result<(), InputError>;

/// A folder may hold thousands of other files, and a few bytes of each are enough.
const FIRST_BYTES: usize = 64;

/// What a solver makes of a file.
#[derive(PartialEq)]
pub enum Content {
    /// Its whole text is a valid input.
    Input,
    InputAndNote,
    Other,
}

pub fn content(path: &Path, parser: Parser) -> Content {
    let Ok(file) = File::open(path) else { return Content::Other };
    let mut tokens = Scanner::new(BufReader::new(file));
    match tokens.parse(parser).and_then(|()| tokens.finish()) {
        Ok(None) => Content::Input,
        Ok(Some(_)) => Content::InputAndNote,
        Err(_) => Content::Other,
    }
}

pub fn is_a_single_number(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let mut tokens = Scanner::new(BufReader::with_capacity(FIRST_BYTES, file));
    if tokens.next_number().is_none() {
        return false;
    }
    // `next_number` only looks at the number, so it must still be taken.
    tokens.token();
    tokens.token().is_none()
}

/// A file such as `1.in` counts even if it is damaged, so that its case fails.
pub fn counts_as_data(path: &Path) -> bool {
    Name::new(path).extension == Role::Input || starts_with_a_number(path)
}

/// Every input and every answer starts with a number, and notes and source files do not.
pub fn starts_with_a_number(path: &Path) -> bool {
    // A pipe can be read only once, so it counts unread.
    if !path.is_file() {
        return true;
    }
    // A file that cannot be opened counts too, so that its case fails with the cause.
    let Ok(file) = File::open(path) else { return true };
    Scanner::new(BufReader::with_capacity(FIRST_BYTES, file)).next_number().is_some()
}
