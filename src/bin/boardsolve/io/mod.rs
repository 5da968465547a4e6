//! Reading input, and writing results, messages and progress bars.

pub mod input;
pub mod output;
pub mod progress;
mod timeout;
