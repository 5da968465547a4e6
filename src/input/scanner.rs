//! Text to tokens: a proconio source that streams, counts lines and never reads further than it must.

use std::io::BufRead;

use proconio::source::Source;

use super::{Decoder, InputError, quote};

/// An input that is still incomplete after so many bytes is refused.
pub const MAX_BYTES: u64 = 512 << 20;

/// How many bytes after a complete input are searched for more text.
const LOOK_AHEAD: u64 = 1 << 20;

/// The longest token. It is well above the widest maze row.
const MAX_TOKEN: usize = 1 << 16;

pub struct Scanner<R> {
    decoder: Decoder<R>,
    /// How many more bytes may be read.
    allowance: u64,
    text: String,
    /// The cursor in `text`.
    at: usize,
    /// The position in `text` just after the last CR, where an LF starts no further line.
    after_cr: Option<usize>,
    /// The line of the cursor.
    line: u64,
    /// The line of the last token, if there was one.
    token_line: Option<u64>,
    /// Why there are no more tokens, if it is not the end of the input.
    failure: Option<InputError>,
}

impl<R: BufRead> Scanner<R> {
    pub fn new(reader: R) -> Self {
        Self {
            decoder: Decoder::new(reader),
            allowance: MAX_BYTES,
            text: String::new(),
            at: 0,
            after_cr: None,
            line: 1,
            token_line: None,
            failure: None,
        }
    }

    /// Runs a problem's `read` function, and adds the line to its error.
    pub fn parse<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        read(self).map_err(|error| match (self.failure.take(), self.token_line) {
            (Some(failure), _) => error.caused_by(failure).on_line(self.line),
            (None, Some(line)) => error.on_line(line),
            (None, None) => error.hint(Some("the input is empty")).on_line(1),
        })
    }

    /// The next token if it is on the current line, without taking it.
    pub(crate) fn peek_on_line(&mut self) -> Option<&str> {
        let length = self.skip_separators(false).then(|| self.measure_token())??;
        Some(&self.text[self.at..][..length])
    }

    /// Whether a quotation mark closes the token that was just taken.
    pub(crate) fn at_quote(&self) -> bool {
        self.text[self.at..].starts_with(['"', '\''])
    }

    /// Notes that nothing more is needed, so that a look at what follows cannot go on forever.
    pub(crate) fn mark_complete(&mut self) {
        self.allowance = LOOK_AHEAD;
    }

    /// After a complete input, the line on which more text follows, and how it begins. Unless
    /// `may_read`, this looks only at what has already arrived.
    pub fn trailing_text(&mut self, may_read: bool) -> Option<(u64, String)> {
        if !may_read {
            self.decoder.stop();
        }
        self.mark_complete();
        self.skip_separators(true).then(|| {
            let mut lines = self.text[self.at..].split(['\n', '\r']);
            (self.line, quote(lines.next().unwrap_or_default().trim_end()))
        })
    }

    /// The next token, wherever it is.
    #[inline(always)]
    pub(crate) fn token(&mut self) -> Option<&str> {
        let length = self.find_short_number().or_else(|| self.find_token())?;
        self.at += length;
        self.text.get(self.at - length..self.at)
    }

    /// Lends the scanner to proconio's macros.
    pub(crate) fn source(&mut self) -> impl Source<R> {
        Lent(self)
    }

    /// Moves to the next token and returns its length, if it is the usual kind: a few digits
    /// between single spaces or LFs.
    #[inline(always)]
    fn find_short_number(&mut self) -> Option<usize> {
        let &[before, ref digits @ ..] = self.text.as_bytes().get(self.at..)?.first_chunk::<9>()?;
        let length = digits.iter().position(|byte| !byte.is_ascii_digit())?;
        let plain = |byte| matches!(byte, b' ' | b'\n');
        (length > 0 && plain(before) && plain(digits[length])).then(|| {
            self.at += 1;
            self.line += u64::from(before == b'\n');
            self.token_line = Some(self.line);
            length
        })
    }

    /// Moves to the next token and returns its length.
    #[inline(never)]
    fn find_token(&mut self) -> Option<usize> {
        self.skip_separators(true).then_some(())?;
        self.token_line = Some(self.line);
        self.measure_token()
    }

    /// Moves to the next token. False if there is none, or none on this line.
    #[inline(always)]
    fn skip_separators(&mut self, across_lines: bool) -> bool {
        loop {
            while let Some(&byte) = self.text.as_bytes().get(self.at) {
                match byte {
                    _ if !SEPARATES[usize::from(byte)] => return true,
                    b'\n' | b'\r' if !across_lines => return false,
                    b'\n' => self.line += u64::from(self.after_cr != Some(self.at)),
                    b'\r' => (self.line, self.after_cr) = (self.line + 1, Some(self.at + 1)),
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
            Some(b' ' | b'\n' | b'\r') if length <= MAX_TOKEN => Some(length),
            _ => self.measure_awkward_token(length),
        }
    }

    /// Finishes a token that is cut by the end of the buffer, is too long or ends in punctuation.
    #[cold]
    fn measure_awkward_token(&mut self, mut length: usize) -> Option<usize> {
        while length <= MAX_TOKEN && self.at + length == self.text.len() && self.refill() {
            length += token_length(&self.text.as_bytes()[self.at + length..]);
        }
        if length > MAX_TOKEN {
            let found = format_args!(
                "over {MAX_TOKEN} bytes without a space: {}",
                quote(&self.text[self.at..])
            );
            self.failure = Some(InputError::expected("a number or a row", found));
        } else if self.groups_thousands(length) {
            let found = quote(&self.text[self.at..][..length + 4]);
            let mark = if found.contains(',') { "comma" } else { "apostrophe" };
            let advice = format!(
                "the {mark} could be a thousands separator: drop it, or put a space after it"
            );
            self.failure = Some(InputError::expected("a plain number", found).hint(Some(&advice)));
        }
        self.failure.is_none().then_some(length)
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
        matches!(after(0), b',' | b'\'')
            && (1..=3).all(|offset| after(offset).is_ascii_digit())
            && !after(4).is_ascii_digit()
    }

    /// Drops the text before the cursor and reads on. False if nothing more will come.
    #[cold]
    fn refill(&mut self) -> bool {
        self.text.drain(..self.at);
        self.after_cr = self.after_cr.and_then(|position| position.checked_sub(self.at));
        self.at = 0;
        let before = self.text.len();
        self.failure = match self.decoder.decode(&mut self.text) {
            Ok(0) => return self.text.len() > before,
            Ok(read) if self.allowance > 0 => {
                self.allowance = self.allowance.saturating_sub(read as u64);
                return true;
            }
            Ok(_) => Some(InputError::new(format!(
                "the input is still incomplete after {} MiB, which is the limit",
                MAX_BYTES >> 20
            ))),
            Err(error) => Some(InputError::new(format!("cannot read the input: {error}"))),
        };
        false
    }
}

/// proconio's own source for a `&mut` is not inlined, which is felt over millions of numbers.
struct Lent<'a, R>(&'a mut Scanner<R>);

impl<R: BufRead> Source<R> for Lent<'_, R> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        self.0.token()
    }

    fn is_empty(&mut self) -> bool {
        !self.0.skip_separators(true)
    }
}

/// White space, Ctrl-Z, and the punctuation of an argument list.
const SEPARATES: [bool; 256] = {
    let separators = b" \t\n\x0b\x0c\r\x1a,{}[]()\"'";
    let (mut table, mut i) = ([false; 256], 0);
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
