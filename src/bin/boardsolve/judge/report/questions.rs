//! What to ask of a search that runs away. It leaves no wrong answer to trace, so these point to
//! the usual causes.
//!
//! `tests/runner/` includes this file, so it must import nothing else from here.

pub const KNIGHT: &str = "Can a square enter the queue twice?";
pub const ROBOT: &str = "Can a cell enter the deque again when its cost has not gone down?";
pub const QUEENS: &str =
    "Does the recursion go on to the next row, and turn back as soon as two queens clash?";

/// Less debug output than this takes no time to speak of.
pub const MUCH_DEBUG_OUTPUT: usize = 256 << 10;

/// The question for a slow program that wrote this many bytes to standard error, if that is much.
pub fn about_debug_output(bytes: usize) -> Option<String> {
    if bytes < MUCH_DEBUG_OUTPUT {
        return None;
    }
    let size = if bytes < 10 << 20 {
        format!("{} KB", bytes >> 10)
    } else {
        format!("{} MB", bytes >> 20)
    };
    Some(format!("It wrote {size} to standard error. Is it fast enough without that debug output?"))
}
