//! Judge input, as people save, paste and type it: bytes, then text, then checked values.
//!
//! A problem's `read` function takes its numbers from a [`Scanner`], each with a name and a range.
//! It stops at the first error, so [`Scanner::parse`] can tell which line that was on.
//! [`Scanner::finish`] then looks at any text that is left.

mod decode;
mod error;
mod number;
mod scanner;
mod trailing;

pub use decode::{Decoder, ENCODING_HINT, is_undecoded};
pub use error::{InputError, quote};
pub(crate) use scanner::Reach;
pub use scanner::{MAX_BYTES, Scanner};
pub use trailing::{CHECK_HINT, Note};
pub(crate) use trailing::{Continuation, is_cell};

/// The largest size that the caller accepts, and the hint for a larger one.
#[derive(Clone, Copy)]
pub struct Limit {
    /// The largest size that is accepted.
    pub max: u64,
    /// The reason for the limit, as the end of a message.
    pub reason: &'static str,
}
