//! The limits that a program runs under. `docs/judge.md` says where each comes from.

use std::time::Duration;

use super::compile::language::Language;
use super::options::Options;
use crate::limits::MB;
use crate::problem::Problem;

/// What the memory limit applies to.
#[derive(Clone, Copy, PartialEq)]
pub enum MemoryRule {
    Resident,
    /// A JVM holds much more than its program needs, so only a full heap counts against it.
    Heap,
    NotJudged,
}

#[derive(Clone, Copy)]
pub struct Conditions {
    pub problem: Problem,
    /// This is `None` for a command that is no known interpreter.
    pub language: Option<Language>,
    pub time: Duration,
    /// In bytes. The stack may grow as large.
    pub memory: u64,
    pub memory_rule: MemoryRule,
    /// Whether a limit is higher because of the language.
    pub has_allowance: bool,
}

impl Conditions {
    /// The original judge's conditions, except for the limits that the user has chosen.
    pub fn new(problem: Problem, language: Option<Language>, options: &Options) -> Self {
        let (seconds, megabytes) = default_limits(problem, language);
        let both_chosen = options.time_limit.is_some() && options.memory_limit.is_some();
        let memory_rule = match language {
            Some(Language::Java) if options.source.is_some() => MemoryRule::Heap,
            // Without our flags, these two size their heap by the machine and not by the program.
            Some(Language::Java | Language::JavaScript)
                if options.source.is_none() && options.memory_limit.is_none() =>
            {
                MemoryRule::NotJudged
            }
            _ => MemoryRule::Resident,
        };
        Self {
            problem,
            language,
            time: options.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory: options.memory_limit.unwrap_or(megabytes) * MB,
            memory_rule,
            has_allowance: !both_chosen && (seconds, megabytes) != default_limits(problem, None),
        }
    }
}

/// The original judge's limits in seconds and MB.
fn default_limits(problem: Problem, language: Option<Language>) -> (u64, u64) {
    let (seconds, memory) = match problem {
        Problem::Knight => (1, 256),
        Problem::Queens => (10, 128),
        // AtCoder has one limit for all languages.
        Problem::Robot => return (2, 1024),
    };
    match language {
        Some(Language::Java) => (2 * seconds + 1, 2 * memory + 16),
        Some(Language::Python) => (3 * seconds + 2, 2 * memory + 32),
        Some(Language::PyPy) => (3 * seconds + 2, 2 * memory + 128),
        Some(Language::JavaScript) => (3 * seconds + 2, 2 * memory),
        _ => (seconds, memory),
    }
}
