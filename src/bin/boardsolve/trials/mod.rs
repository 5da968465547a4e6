//! The inputs that `judge` runs a program on, and how a failing one shrinks.

pub mod knight;
pub mod own_cases;
mod queens;
mod robot;
pub mod save;
pub mod shrink;
#[cfg(test)]
mod tests;
pub mod trial;
