//! What is wrong with an input, and where.

use std::error::Error;
use std::fmt;

use super::decode::{ENCODING_HINT, is_undecoded, with_plain_spaces};

/// Input that cannot be answered. It displays as one line: where, what was expected and what was
/// found.
#[derive(Debug)]
pub struct InputError(Box<Details>);

/// These are boxed, so that a `Result` with a number in it fits in registers.
#[derive(Debug)]
struct Details {
    line: Option<u64>,
    case: Option<u64>,
    message: String,
}

impl InputError {
    pub(crate) fn new(message: String) -> Self {
        Self(Box::new(Details { line: None, case: None, message }))
    }

    pub(crate) fn expected(expected: impl fmt::Display, found: impl fmt::Display) -> Self {
        Self::new(format!("expected {expected}, found {found}"))
    }

    /// A token, or the end of the input, where something else belongs.
    pub(crate) fn unexpected(expected: impl fmt::Display, token: Option<&str>) -> Self {
        let Some(token) = token else {
            return Self::expected(expected, "the end of the input");
        };
        let error = Self::expected(expected, quote(token));
        if is_undecoded(token) {
            return error.hint(ENCODING_HINT);
        }
        error
    }

    pub(crate) fn hint(mut self, hint: &str) -> Self {
        self.0.message = format!("{}; {hint}", self.0.message);
        self
    }

    pub(crate) fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Keeps the line and the case, but takes the message of the error that caused this one.
    pub(super) fn caused_by(mut self, cause: Self) -> Self {
        self.0.message = cause.0.message;
        self
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { line, case, message } = &*self.0;
        match (line, case) {
            (Some(line), Some(case)) => write!(f, "line {line}, case {case}: {message}"),
            (Some(line), None) => write!(f, "line {line}: {message}"),
            (None, _) => f.write_str(message),
        }
    }
}

impl Error for InputError {}

/// Input text for a message: shortened, quoted, and with control characters escaped.
pub fn quote(text: &str) -> String {
    let text = with_plain_spaces(text);
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
