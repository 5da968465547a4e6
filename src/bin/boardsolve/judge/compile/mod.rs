//! Turns a source file into a program.

mod java;
pub mod language;
mod proconio;
pub mod submission;
