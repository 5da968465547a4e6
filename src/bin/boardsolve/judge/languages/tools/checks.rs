//! A failing file is built once more, with checks that stop it at its first mistake.

use super::workspace::Workspace;
use crate::failure::Failure;
use crate::judge::process::execution::Execution;

type Compile = fn(&Workspace) -> Result<Execution, Failure>;

pub struct Checks {
    /// Each later build has fewer checks. It is made only if the run before it did not end.
    pub builds: &'static [Compile],
    /// Reads what the checked program wrote to standard error.
    pub first_finding: fn(&Workspace, &str) -> Option<Finding>,
    /// Whether the checks are made after a TLE or MLE too.
    pub can_explain_a_limit: bool,
}

/// A mistake, and its line in the user's file.
pub struct Finding {
    pub line: usize,
    pub mistake: Mistake,
}

pub enum Mistake {
    /// A function reached its end, and should have returned a value.
    MissingReturn,
    /// Calls within calls filled the stack.
    DeepRecursion,
    /// Only a few calls filled it.
    LargeFrame,
    /// Rust's words for a number that does not fit its type. The judged build lets it wrap around.
    Overflow(String),
    /// Anything else that a sanitizer finds.
    Other(String),
}

/// The number in a text such as `/folder/Main.c:7:3`, if that is our copy of the user's file.
pub fn line_in(workspace: &Workspace, text: &str) -> Option<usize> {
    // On macOS, a stack frame has no folder.
    let (before, after) = text.rsplit_once(&format!("{}:", workspace.name_of_our_copy()))?;
    let is_the_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ']);
    if is_the_whole_name { after.split([':', ' ']).next()?.parse().ok() } else { None }
}
