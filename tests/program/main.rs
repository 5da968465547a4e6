//! The tests of the whole program and of the library. They are one crate, which builds faster than
//! many.

#[path = "../common/mod.rs"]
mod common;

mod cli;
#[cfg(unix)]
mod docs;
mod generators;
mod input;
mod judge;
mod shards;
mod show;
mod solution_files;
mod solvers;
#[cfg(unix)]
mod terminal;
