//! The tests of the whole program and of the library. They are one crate, which builds faster than
//! many.

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_os = "linux")]
mod busy_machine;
mod check;
mod cli;
#[cfg(target_os = "linux")]
mod conditions;
#[cfg(unix)]
mod docs;
mod generators;
mod input;
mod judge;
mod long_counts;
mod own_cases;
mod reports;
mod runner;
mod shards;
mod show;
mod solvers;
mod strays;
mod tables;
#[cfg(unix)]
mod terminal;
