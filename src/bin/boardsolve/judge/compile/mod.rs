//! Turns a source file into a program, as the problem's own judge would.

pub mod build;
mod cargo;
mod java;
pub mod language;
pub mod libraries;
pub mod submission;
