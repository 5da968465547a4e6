//! Text to tokens: a proconio source that streams, counts lines and reads no more than it needs.

use std::io::BufRead;

use proconio::source::Source;

use super::decode::{NO_BREAK_SPACE, THIN_SPACE, with_plain_spaces};
use super::{Continuation, Decoder, InputError, quote};

/// An input that is still incomplete after this many bytes is refused.
pub const MAX_BYTES: u64 = 512 << 20;

/// How many bytes after a complete input are searched for more text.
const LOOK_AHEAD: u64 = 1 << 20;

/// The longest token. It is well above the widest maze row.
const MAX_TOKEN: usize = 1 << 16;

/// How far to look for the next token.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    Anywhere,
    ThisLine,
    /// Up to the next closing bracket.
    ThisList,
}

/// Reads the tokens of one input.
pub struct Scanner<R> {
    decoder: Decoder<R>,
    /// How many more bytes may be read.
    bytes_left: u64,
    text: String,
    /// The cursor in `text`.
    at: usize,
    /// The line of the cursor.
    line: u64,
    /// The line of the last token, or 0 before the first.
    token_line: u64,
    /// How many opening brackets the cursor has passed.
    lists_opened: u64,
    /// Why there are no more tokens, if it is not the end of the input.
    failure: Option<InputError>,
    /// An error that is reported only if text is left over after the input.
    pub(super) deferred_error: Option<InputError>,
    /// What must not follow the complete input, and the hint if it does.
    pub(super) continuation: Option<(Continuation, String)>,
}

impl<R: BufRead> Scanner<R> {
    /// Nothing is read yet.
    pub fn new(reader: R) -> Self {
        Self {
            decoder: Decoder::new(reader),
            bytes_left: MAX_BYTES,
            text: String::new(),
            at: 0,
            line: 1,
            token_line: 0,
            lists_opened: 0,
            failure: None,
            deferred_error: None,
            continuation: None,
        }
    }

    /// Runs a problem's `read` function, and adds the line to its error.
    pub fn parse<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        read(self).map_err(|error| match (self.failure.take(), self.token_line) {
            (Some(failure), _) => error.caused_by(failure).on_line(self.line),
            (None, 0) => error.hint("the input is empty").on_line(1),
            (None, line) => error.on_line(line),
        })
    }

    /// The next token if it is within reach, without taking it.
    pub(crate) fn peek(&mut self, reach: Reach) -> Option<&str> {
        if !self.skip_separators(reach) {
            return None;
        }
        let length = self.measure_token()?;
        Some(&self.text[self.at..][..length])
    }

    pub(crate) fn lists_opened(&self) -> u64 {
        self.lists_opened
    }

    /// Whether a quotation mark closes the token that was just taken.
    pub(crate) fn at_quote(&self) -> bool {
        self.text[self.at..].starts_with(['"', '\''])
    }

    /// Limits any further reading, so that the search for trailing text ends on an endless stream.
    pub(crate) fn mark_complete(&mut self) {
        self.bytes_left = LOOK_AHEAD;
    }

    /// The reader, so that a caller can decide how long to wait for text after the input.
    pub fn reader_mut(&mut self) -> &mut R {
        self.decoder.reader_mut()
    }

    /// Moves to the next token. Returns its line's number, and as much of that line as has arrived.
    pub(super) fn rest_of_the_next_line(&mut self) -> Option<(u64, String)> {
        if !self.skip_separators(Reach::Anywhere) {
            return None;
        }
        let rest = self.text[self.at..].lines().next().unwrap_or_default();
        Some((self.line, with_plain_spaces(rest).trim_end().to_owned()))
    }

    /// The next token without taking it, even if it could not be read, as the `1` of `1,000`.
    pub(super) fn next_word(&mut self) -> Option<&str> {
        if !self.skip_separators(Reach::Anywhere) {
            return None;
        }
        // Measuring the token brings all of it into `text`.
        self.measure_token();
        let rest = &self.text[self.at..];
        Some(&rest[..token_length(rest.as_bytes())])
    }

    /// The next token, wherever it is.
    #[inline(always)]
    pub fn token(&mut self) -> Option<&str> {
        let start = self.at + 1;
        match self.take_short_number() {
            Some(length) => self.text.get(start..start + length),
            None => self.take_any_token(),
        }
    }

    /// The scanner as a source for proconio's macros.
    pub(super) fn source(&mut self) -> impl Source<R> {
        Borrowed(self)
    }

    /// Moves past the next token and returns its length, if it is the usual kind: a few digits
    /// between single spaces or LFs.
    #[inline(always)]
    fn take_short_number(&mut self) -> Option<usize> {
        let (&before, digits) = self.text.as_bytes().get(self.at..)?.split_first()?;
        let digits: &[u8; 8] = digits.first_chunk()?;
        let length = leading_digits(digits);
        let plain = |byte: u8| byte == b' ' || byte == b'\n';
        if length == 0 || !plain(before) || !plain(*digits.get(length)?) {
            return None;
        }
        self.at += 1 + length;
        self.line += u64::from(before == b'\n');
        self.token_line = self.line;
        Some(length)
    }

    #[inline(never)]
    fn take_any_token(&mut self) -> Option<&str> {
        if !self.skip_separators(Reach::Anywhere) {
            return None;
        }
        self.token_line = self.line;
        let length = self.measure_token()?;
        self.at += length;
        Some(&self.text[self.at - length..self.at])
    }

    /// Moves to the next token. False if there is none, or none within reach.
    #[inline(always)]
    fn skip_separators(&mut self, reach: Reach) -> bool {
        loop {
            while let Some(&byte) = self.text.as_bytes().get(self.at) {
                match byte {
                    _ if !SEPARATES[usize::from(byte)] => return true,
                    b'\n' if reach == Reach::ThisLine => return false,
                    b'\n' => self.line += 1,
                    b')' | b']' | b'}' if reach == Reach::ThisList => return false,
                    b'(' | b'[' | b'{' => self.lists_opened += 1,
                    _ => {}
                }
                self.at += 1;
            }
            if !self.refill() {
                return false;
            }
        }
    }

    /// The length of the token at the cursor, all of which is then in `text`.
    #[inline(always)]
    fn measure_token(&mut self) -> Option<usize> {
        let rest = &self.text.as_bytes()[self.at..];
        let length = token_length(rest);
        match rest.get(length) {
            Some(b' ' | b'\n') if length <= MAX_TOKEN => Some(length),
            _ => self.measure_unusual_token(length),
        }
    }

    /// Finishes a token that is cut by the end of the buffer, is too long or ends in punctuation.
    #[cold]
    fn measure_unusual_token(&mut self, mut length: usize) -> Option<usize> {
        while length <= MAX_TOKEN && self.at + length == self.text.len() && self.refill() {
            length += token_length(&self.text.as_bytes()[self.at + length..]);
        }
        if length > MAX_TOKEN {
            let start = quote(&self.text[self.at..]);
            let found = format!("over {MAX_TOKEN} bytes without a space: {start}");
            self.failure = Some(InputError::expected("a number or a row", found));
        } else if self.groups_thousands(length) {
            self.suspect_thousands(length);
        }
        if self.failure.is_some() { None } else { Some(length) }
    }

    /// Whether the token at the cursor could be the start of a number like `1,000` or `1'000`.
    fn groups_thousands(&mut self, length: usize) -> bool {
        let token = self.text[self.at..][..length].trim_start_matches('+');
        if token.len() > 3 || token == "0" || !token.bytes().all(|byte| byte.is_ascii_digit()) {
            return false;
        }
        let mut after = |offset| {
            while self.at + length + offset >= self.text.len() && self.refill() {}
            self.text.as_bytes().get(self.at + length + offset).copied().unwrap_or(b' ')
        };
        matches!(after(0), b',' | b'\'' | THIN_SPACE | NO_BREAK_SPACE)
            && (1..=3).all(|offset| after(offset).is_ascii_digit())
            && !after(4).is_ascii_digit()
    }

    fn suspect_thousands(&mut self, length: usize) {
        let number = &self.text[self.at..][..length + 4];
        let separator = number.as_bytes()[length];
        let name = match separator {
            b',' => "comma",
            b'\'' => "apostrophe",
            THIN_SPACE => "thin space",
            _ => "no-break space",
        };
        let advice = format!(
            "the {name} could be a thousands separator: remove it, or put a space after it"
        );
        let error = InputError::expected("a plain number", quote(number)).hint(&advice);
        // Web pages have no-break spaces between any two numbers, so one needs more evidence: a
        // leading zero after it, or text that is left over in the end.
        if separator == NO_BREAK_SPACE && number.as_bytes()[length + 1] != b'0' {
            self.deferred_error.get_or_insert(error.on_line(self.line));
        } else {
            self.failure = Some(error);
        }
    }

    /// Drops the text before the cursor and reads more. False if nothing more will come.
    #[cold]
    fn refill(&mut self) -> bool {
        self.text.drain(..self.at);
        self.at = 0;
        let before = self.text.len();
        let failure = match self.decoder.decode(&mut self.text) {
            Ok(0) => return self.text.len() > before,
            Ok(count) if self.bytes_left > 0 => {
                self.bytes_left = self.bytes_left.saturating_sub(count as u64);
                return true;
            }
            Ok(_) => format!(
                "the input is still incomplete after {} MiB, which is the limit",
                MAX_BYTES >> 20
            ),
            Err(error) => format!("cannot read the input: {error}"),
        };
        self.failure = Some(InputError::new(failure));
        false
    }
}

/// proconio's own source for a `&mut` is not inlined, which is slow over millions of numbers.
struct Borrowed<'a, R>(&'a mut Scanner<R>);

impl<R: BufRead> Source<R> for Borrowed<'_, R> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.0.token()
    }

    fn is_empty(&mut self) -> bool {
        !self.0.skip_separators(Reach::Anywhere)
    }
}

/// White space, Ctrl-Z, and the punctuation of an argument list.
const SEPARATES: [bool; 256] = {
    let separators = b" \t\n\x0b\x0c\x1a,{}[]()\"'";
    let mut table = [false; 256];
    table[THIN_SPACE as usize] = true;
    table[NO_BREAK_SPACE as usize] = true;
    let mut i = 0;
    while i < separators.len() {
        table[separators[i] as usize] = true;
        i += 1;
    }
    table
};

#[inline(always)]
fn token_length(bytes: &[u8]) -> usize {
    // Maze rows are the only long tokens. The test without an early exit becomes vector code.
    let all_cells =
        |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, byte| all & matches!(byte, b'#' | b'.'));
    let cells = match bytes {
        [b'#' | b'.', ..] => 32 * bytes.as_chunks().0.iter().take_while(all_cells).count(),
        _ => 0,
    };
    cells + bytes[cells..].iter().take_while(|&&byte| !SEPARATES[usize::from(byte)]).count()
}

/// Tests all eight bytes at once, because the processor could not predict where a loop ends.
#[inline(always)]
fn leading_digits(bytes: &[u8; 8]) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    // A digit becomes 0 to 9, and only those stay below 128 when 118 is added.
    let values = u64::from_le_bytes(*bytes) ^ (ONES * u64::from(b'0'));
    let others = (values | values.wrapping_add(ONES * 118)) & (ONES * 128);
    others.trailing_zeros() as usize / 8
}
