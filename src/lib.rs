//! Solvers for three board problems from programming judges.
//!
//! - [`knight`]: fewest knight moves (Baekjoon 7562).
//! - [`robot`]: fewest 5 × 5 jumps through a maze (AtCoder ABC176 D).
//! - [`queens`]: the N-Queen count (Baekjoon 9663).
//!
//! What these pages show is the public API. The hidden items serve the `boardsolve` binary, its
//! tests and its benchmarks, and may change in any release.

#[doc(hidden)]
pub mod input;
pub mod knight;
mod picture;
pub mod queens;
#[doc(hidden)]
pub mod random;
pub mod robot;
#[doc(hidden)]
pub mod trial;

pub use input::InputError;
