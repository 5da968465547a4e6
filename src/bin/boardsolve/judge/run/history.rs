//! What all the runs of a program have shown, on the tests and on smaller inputs.

use super::{Run, Verdict};

#[derive(Clone, Copy, Default)]
pub struct History {
    has_passed: bool,
    /// A run that was stopped at a limit counts too, because it might have printed later.
    has_printed: bool,
    has_read_its_input: bool,
}

impl History {
    pub fn record(&mut self, run: &Run) {
        self.has_passed |= run.verdict == Verdict::Accepted;
        self.has_printed |=
            run.verdict.is_over_a_limit() || !run.execution.stdout.text.trim().is_empty();
        self.has_read_its_input |= run.execution.has_read_its_input;
    }

    pub fn has_read_its_input(self) -> bool {
        self.has_read_its_input
    }

    pub fn never_passed(self) -> bool {
        !self.has_passed
    }

    pub fn was_always_silent(self) -> bool {
        !self.has_passed && !self.has_printed
    }
}
