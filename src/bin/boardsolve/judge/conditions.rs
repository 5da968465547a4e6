//! The limits that a program runs under. `docs/judge.md` says where each comes from.

use std::path::Path;
use std::time::Duration;

use super::compile::language::Allowance;
use crate::limits::MB;
use crate::problem::Problem;

impl Allowance {
    /// Goes by the program's name, with or without a folder and a version, as in `bin/python3.12`.
    pub fn of_interpreter(program: &Path) -> Self {
        let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name.trim_end_matches(".exe");
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.') {
            "java" => Self::Java,
            "python" | "py" => Self::Python,
            "pypy" => Self::PyPy,
            "node" | "nodejs" => Self::Node,
            _ => Self::None,
        }
    }

    /// The seconds and MB that the language gets where others get these.
    fn apply(self, seconds: u64, memory: u64) -> (u64, u64) {
        match self {
            Self::None => (seconds, memory),
            Self::Java => (2 * seconds + 1, 2 * memory + 16),
            Self::Python => (3 * seconds + 2, 2 * memory + 32),
            Self::PyPy => (3 * seconds + 2, 2 * memory + 128),
            Self::Node => (3 * seconds + 2, 2 * memory),
        }
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Java => Some("Java"),
            Self::Python => Some("Python"),
            Self::PyPy => Some("PyPy"),
            Self::Node => Some("node"),
        }
    }
}

pub struct Conditions {
    pub time: Duration,
    /// In bytes. The stack may grow as large.
    pub memory: u64,
    pub memory_is_judged: bool,
    /// The language whose allowance is part of the time limit or the memory limit.
    pub allowance_for: Option<&'static str>,
}

impl Conditions {
    /// The original judge's conditions, but for the limits that the user has chosen.
    pub fn new(
        problem: Problem,
        allowance: Allowance,
        chosen_time: Option<Duration>,
        chosen_megabytes: Option<u64>,
    ) -> Self {
        let (seconds, megabytes) = match problem {
            Problem::Knight => allowance.apply(1, 256),
            Problem::Queens => allowance.apply(10, 128),
            // AtCoder has one limit for all languages.
            Problem::Robot => (2, 1024),
        };
        let both_chosen = chosen_time.is_some() && chosen_megabytes.is_some();
        Self {
            time: chosen_time.unwrap_or(Duration::from_secs(seconds)),
            memory: chosen_megabytes.unwrap_or(megabytes) * MB,
            memory_is_judged: true,
            allowance_for: if problem == Problem::Robot || both_chosen {
                None
            } else {
                allowance.name()
            },
        }
    }
}
