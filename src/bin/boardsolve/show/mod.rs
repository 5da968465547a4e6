//! Answers in the formats other than the judge's: a file for each problem, and what they draw with.

pub mod drawing;
pub mod json;
pub mod knight;
pub mod queens;
pub mod robot;
pub mod search_table;
mod svg;
mod view;
