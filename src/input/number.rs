//! Numbers with a name and a range. proconio's own readers panic on bad input, and these do not.

use std::io::BufRead;
use std::ops::RangeInclusive;

use proconio::read_value;
use proconio::source::{RuntimeReadable, Source};

use super::{InputError, Limit, Scanner};

impl<R: BufRead> Scanner<R> {
    /// Reads a whole number within `range`. An error message calls it `name`.
    #[inline(always)]
    pub(crate) fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<u64, InputError> {
        self.number_with_hint(name, range, |_| None)
    }

    /// Reads a number from 1 to the limit.
    #[inline(always)]
    pub(crate) fn size(&mut self, name: &'static str, limit: Limit) -> Result<u64, InputError> {
        let hint = |size| if size > limit.max { Some(limit.reason) } else { None };
        self.number_with_hint(name, 1..=limit.max, hint)
    }

    /// Reads a number, and asks `hint` for advice on one that is out of range.
    #[inline(always)]
    pub(crate) fn number_with_hint(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
        hint: impl Fn(u64) -> Option<&'static str>,
    ) -> Result<u64, InputError> {
        read_value!(from self.source(), with Number { name, range, hint })
    }
}

struct Number<H> {
    name: &'static str,
    range: RangeInclusive<u64>,
    hint: H,
}

impl<H: Fn(u64) -> Option<&'static str>> RuntimeReadable for Number<H> {
    type Output = Result<u64, InputError>;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let token = source.next_token();
        match token.and_then(parse) {
            Some(value) if self.range.contains(&value) => Ok(value),
            Some(value) => Err(refusal(self.name, self.range, token, (self.hint)(value))),
            None => Err(refusal(self.name, self.range, token, None)),
        }
    }
}

#[inline(always)]
fn parse(token: &str) -> Option<u64> {
    if token.len() > 19 {
        return parse_unusual(token);
    }
    // Nineteen digits cannot overflow, and doing without the checks is faster.
    let mut value = 0;
    for byte in token.bytes() {
        if !byte.is_ascii_digit() {
            return parse_unusual(token);
        }
        value = 10 * value + u64::from(byte - b'0');
    }
    Some(value)
}

/// This takes a plus sign too, and any number of leading zeros.
#[cold]
#[inline(never)]
fn parse_unusual(token: &str) -> Option<u64> {
    token.parse().ok()
}

#[cold]
fn refusal(
    name: &str,
    range: RangeInclusive<u64>,
    token: Option<&str>,
    hint: Option<&str>,
) -> InputError {
    let expected = format!("{name} (a whole number from {} to {})", range.start(), range.end());
    let error = InputError::unexpected(expected, token);
    match hint {
        Some(hint) => error.hint(hint),
        None => error,
    }
}
