//! Text after a complete input. It is an error if it looks like more of that input, because the
//! answer would then be for only a part of what the user meant. Any other text is a note.

use std::io::BufRead;

use super::{InputError, Reach, Scanner, quote};

/// The hint for someone who gives several inputs at once.
pub const CHECK_HINT: &str = "for several inputs, run this once for each, or compare a folder of \
                              cases with `boardsolve check`";

/// People often save the answer below an input, where it looks like one more number of that input.
const NOTE_HINT: &str = "if this is an answer or a note, delete it, or put // before it";

/// What would come next if an input went on.
#[derive(Clone, Copy)]
pub(crate) enum Continuation {
    Number,
    /// A maze row, all of whose cells are within this reach of the first.
    Row {
        width: usize,
        reach: Reach,
    },
}

/// Text after a complete input that cannot be a part of it.
pub struct Note {
    /// The line on which it starts.
    pub line: u64,
    /// How it begins.
    pub text: String,
}

impl<R: BufRead> Scanner<R> {
    /// Looks at what follows a complete input.
    pub fn finish(&mut self) -> Result<Option<Note>, InputError> {
        self.mark_complete();
        let Some((line, text)) = self.rest_of_the_next_line() else { return Ok(None) };
        // The text may be left over because a number like `10 500` was read as two numbers.
        if let Some(deferred_error) = self.deferred_error.take() {
            return Err(deferred_error);
        }
        let Some((continuation, hint)) = self.continuation.take() else {
            return Ok(Some(Note { line, text }));
        };
        let found = match continuation {
            Continuation::Number => self.next_number().map(|number| quote(&number)),
            Continuation::Row { width, reach } => {
                self.next_row(width, reach).map(|row| format!("another row: {}", quote(&row)))
            }
        };
        let Some(found) = found else { return Ok(Some(Note { line, text })) };
        let mut error = InputError::expected("the end of the input", found).hint(&hint);
        if let Continuation::Number = continuation {
            error = error.hint(NOTE_HINT);
        }
        Err(error.on_line(line))
    }

    /// Makes [`Self::finish`] refuse this continuation, with the hint.
    pub(crate) fn refuse_after_the_input(&mut self, continuation: Continuation, hint: String) {
        self.continuation = Some((continuation, hint));
    }

    /// The next word, if it is a whole number of any size and sign.
    pub fn next_number(&mut self) -> Option<String> {
        let word = self.next_word()?;
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_number { Some(word.to_owned()) } else { None }
    }

    /// The next cells, spaced or not, if they fill a row exactly.
    fn next_row(&mut self, width: usize, reach: Reach) -> Option<String> {
        let mut row = String::new();
        while row.len() < width {
            row += self.peek(reach).filter(|token| token.chars().all(is_cell))?;
            self.token();
        }
        // A line such as `### Notes` is a heading. A last row of walls would change no answer.
        let is_a_heading = !row.contains('.')
            && self.peek(Reach::ThisLine).is_some_and(|next| !next.chars().all(is_cell));
        if row.len() == width && !is_a_heading { Some(row) } else { None }
    }
}

pub(crate) fn is_cell(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}
