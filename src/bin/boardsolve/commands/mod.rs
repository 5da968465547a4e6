//! One file for each subcommand. It reads the flags, and calls the folders below.

pub mod check;
pub mod generate;
pub mod judge;
pub mod knight;
pub mod merge;
pub mod queens;
pub mod robot;
