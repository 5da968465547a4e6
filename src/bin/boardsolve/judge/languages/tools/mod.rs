//! What the languages need to build a file, and to read the messages of a compiler or a program.

pub mod cargo;
pub mod checks;
pub mod compiler_faults;
pub mod dev_stdin;
pub mod libraries;
pub mod private;
pub mod rejection;
pub mod sanitizer;
pub mod source;
pub mod standards;
pub mod workspace;
