//! What the judge needs from a problem.

use std::fmt::Display;

use boardsolve::InputError;

use crate::io::input::Tokens;
use crate::problem::Problem;
use crate::show::drawing::Drawing;

/// An input, with what the reports call it.
pub struct Test<T> {
    /// Its kind, such as `large, side 31`, or the path of a user's case.
    pub name: String,
    /// Its line in a score. Tests without a group share a line while their verdict is the same.
    pub group: Option<String>,
    pub input: T,
}

impl<T> Test<T> {
    pub fn new(group: &str, name: &str, input: T) -> Self {
        Self { name: name.to_owned(), group: Some(group.to_owned()), input }
    }
}

/// A whole input for the user's program. It displays in the original judge's format.
pub trait Trial: Clone + Display {
    const PROBLEM: Problem;

    /// One way to make an input simpler.
    type Step;

    /// The original judge's published samples.
    fn samples() -> Vec<Self>;

    /// Edge cases, then small random inputs, then the largest ones. Each is within the problem's
    /// bounds, and within our own.
    fn generated(seed: u64) -> Vec<Test<Self>>;

    fn all(seed: u64) -> Vec<Test<Self>> {
        let samples = Self::samples().into_iter().map(|input| Test::new("sample", "sample", input));
        samples.chain(Self::generated(seed)).collect()
    }

    /// An input of the user's own. It has the limits of the textbook method.
    fn read(tokens: &mut Tokens) -> Result<Self, InputError>;

    /// The right output.
    fn answer(&self) -> String;

    /// A bound of the problem that this input breaks, so that a solution need not handle it.
    fn broken_bound(&self) -> Option<String>;

    /// We add bounds of our own where the problem has none, which is only for knight's T.
    fn is_within_our_own_bounds(&self) -> bool {
        true
    }

    /// Whether any right program finishes it at once, as it does a sample.
    fn is_small(&self) -> bool;

    /// Each of its cases as a whole input. Only knight has several cases in one input.
    fn each_case_alone(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// The steps to try, largest first.
    fn steps(&self) -> Vec<Self::Step>;

    /// The strictly simpler input that a step gives, unless that would be invalid.
    fn apply(&self, step: &Self::Step) -> Option<Self>;

    /// Describes the input in one line.
    fn describe(&self) -> String;

    /// Shows how to get the right answer for the `index`th line of the output.
    fn draw(&self, index: usize) -> Drawing;
}
