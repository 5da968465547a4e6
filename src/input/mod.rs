//! Judge input, as people save, paste and type it: bytes, then text, then checked values.
//!
//! A problem's `read` function declares its format with proconio's `read_value!`, from a
//! [`Scanner`] and with [`Number`] fields. It stops at the first fault, so [`Scanner::parse`] can
//! tell which line that was on.

mod decode;
mod error;
mod number;
mod scanner;

pub use decode::Decoder;
pub use error::{InputError, quote};
pub use number::Number;
pub use scanner::{MAX_BYTES, Scanner};

/// The largest size that the chosen method or format takes, and what to tell someone who goes
/// past it.
#[derive(Clone, Copy)]
pub struct Limit {
    pub max: u64,
    pub reason: &'static str,
}

impl Limit {
    pub fn stricter(self, other: Self) -> Self {
        if other.max < self.max { other } else { self }
    }
}
