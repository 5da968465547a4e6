//! Case files: an input and its expected output.

pub mod compare;
pub mod find;
pub mod name;
pub mod read;
mod walk;
