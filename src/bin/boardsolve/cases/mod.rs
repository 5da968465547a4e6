//! Case files: an input and its expected output.

pub mod compare;
pub mod content;
pub mod find;
pub mod left_out;
pub mod name;
pub mod pairs;
pub mod read;
mod walk;
