//! The limits that a program runs under. `docs/judge-reference.md` gives their sources.

use std::time::Duration;

use super::languages::Language;
use super::options::Options;
use crate::limits::MB;
use crate::problem::Problem;

/// What the memory limit applies to.
#[derive(Clone, Copy, PartialEq)]
pub enum MemoryRule {
    Resident,
    /// Only a full heap counts against the program.
    Heap,
    NotJudged,
}

#[derive(Clone, Copy)]
pub struct Conditions {
    pub problem: Problem,
    pub language: &'static Language,
    pub time: Duration,
    /// In bytes. The stack may grow as large.
    pub memory: u64,
    pub memory_rule: MemoryRule,
    /// Whether a limit is higher because of the language.
    pub has_allowance: bool,
}

impl Conditions {
    /// The original judge's conditions, except for the limits that the user has chosen.
    pub fn new(problem: Problem, language: &'static Language, options: &Options) -> Self {
        let plain = match problem {
            Problem::Knight => (1, 256),
            Problem::Robot => (2, 1024),
            Problem::Queens => (10, 128),
        };
        // AtCoder has one limit for all languages.
        let (seconds, megabytes) =
            if problem.is_from_atcoder() { plain } else { (language.allowance)(plain.0, plain.1) };
        let both_chosen = options.time_limit.is_some() && options.memory_limit.is_some();
        let has_heap = language.full_heap.is_some();
        let memory_rule = match options.source {
            Some(_) if language.only_heap_counts => MemoryRule::Heap,
            // Without our flags, a runtime sizes its heap by the machine and not by the program.
            None if has_heap && options.memory_limit.is_none() => MemoryRule::NotJudged,
            _ => MemoryRule::Resident,
        };
        Self {
            problem,
            language,
            time: options.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory: options.memory_limit.unwrap_or(megabytes) * MB,
            memory_rule,
            has_allowance: !both_chosen && (seconds, megabytes) != plain,
        }
    }
}
