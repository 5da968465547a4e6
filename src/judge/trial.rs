//! What the judge needs from a problem.

use std::fmt::Display;

use boardsolve::InputError;

use crate::cli::input::Tokens;
use crate::cli::problem::Problem;

/// A whole input for the user's program. It displays in the original judge's format.
pub trait Trial: Display + Sized {
    const PROBLEM: Problem;

    /// One way to make an input simpler.
    type Step;

    /// The published samples, then edge cases, then small random cases, then the largest ones.
    /// Each is within the original judge's bounds, and comes with the name of its kind.
    fn all(seed: u64) -> Vec<(String, Self)>;

    /// An input of the user's own. It may be as large as the textbook method takes.
    fn read(tokens: &mut Tokens) -> Result<Self, InputError>;

    /// The right output.
    fn answer(&self) -> String;

    /// The steps worth trying, boldest first.
    fn steps(&self) -> Vec<Self::Step>;

    /// The strictly simpler input that a step gives, unless that would be invalid.
    fn apply(&self, step: &Self::Step) -> Option<Self>;

    /// One line that stands in for an input that is too large to print.
    fn describe(&self) -> String;

    /// The right answer as `--format board` draws it, for the `index`th line of the output.
    fn draw(&self, index: usize) -> String;
}
