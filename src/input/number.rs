//! A number that proconio reads without a panic, because it knows its name and range.

use std::io::BufRead;
use std::ops::RangeInclusive;

use proconio::source::{RuntimeReadable, Source};

use super::InputError;

pub struct Number<H = fn(u64) -> Option<&'static str>> {
    name: &'static str,
    range: RangeInclusive<u64>,
    hint: H,
}

impl Number {
    pub const fn new(name: &'static str, range: RangeInclusive<u64>) -> Self {
        Self { name, range, hint: |_| None }
    }

    /// Adds advice on a value that is out of range.
    pub fn hint<H: Fn(u64) -> Option<&'static str>>(self, hint: H) -> Number<H> {
        let Self { name, range, .. } = self;
        Number { name, range, hint }
    }
}

impl<H: Fn(u64) -> Option<&'static str>> RuntimeReadable for Number<H> {
    type Output = Result<u64, InputError>;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let token = source.next_token();
        match token.and_then(parse) {
            Some(value) if self.range.contains(&value) => Ok(value),
            value => Err(refusal(self.name, self.range, token).hint(value.and_then(self.hint))),
        }
    }
}

#[inline(always)]
fn parse(token: &str) -> Option<u64> {
    if token.len() > 19 || token.starts_with('+') {
        return token.parse().ok();
    }
    // Nineteen digits cannot overflow, and doing without the checks is faster.
    token.bytes().try_fold(0, |value, byte| {
        byte.is_ascii_digit().then(|| 10 * value + u64::from(byte - b'0'))
    })
}

#[cold]
fn refusal(name: &str, range: RangeInclusive<u64>, token: Option<&str>) -> InputError {
    let (min, max) = range.into_inner();
    InputError::unexpected(format_args!("{name} (a whole number from {min} to {max})"), token)
}
