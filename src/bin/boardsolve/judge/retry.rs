//! Both judges offered CPython and PyPy, so a Python file need only pass under one of them.

use super::compile::language::Language;
use super::compile::submission::Submission;
use super::runner::Verdict;
use super::session::{Judgement, Session};
use crate::failure::Failure;
use crate::trials::trial::Trial;

/// A file in any other language is judged once.
pub fn judge_file<T: Trial>(
    session: &Session<T>,
    file: &Submission,
) -> Result<Judgement<T>, Failure> {
    let first = session.judge_source(file, file.language);
    let other = match file.language {
        Language::Python if may_pass_elsewhere(&first) => Language::PyPy,
        Language::PyPy if may_pass_elsewhere(&first) => Language::Python,
        _ => return first,
    };
    let second = session.judge_source(file, other);
    let is_second_final = !may_pass_elsewhere(&second);
    match (first, second) {
        (Ok(first), Ok(mut second)) if second.verdict != Verdict::CompileError => {
            second.report.line(&format!("The other interpreter gave {}.", first.verdict.code()));
            Ok(second)
        }
        (Ok(mut first), Err(Failure::Usage(cause))) if first.verdict.is_over_a_limit() => {
            first.report.line(&format!("\n{} could not be tried: {cause}", other.name()));
            Ok(first)
        }
        (_, second) if is_second_final => second,
        (first, _) => first,
    }
}

/// Another interpreter may be faster or newer, or may have what this one lacks.
fn may_pass_elsewhere<T>(result: &Result<Judgement<T>, Failure>) -> bool {
    match result {
        Ok(it) => it.verdict.is_over_a_limit() || it.verdict == Verdict::CompileError,
        Err(failure) => matches!(failure, Failure::Usage(_)),
    }
}
