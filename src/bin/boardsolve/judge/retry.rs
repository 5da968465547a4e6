//! A file need only pass under one of its language's interpreters.

use std::path::Path;

use super::languages::Language;
use super::languages::source::Source;
use super::runner::Verdict;
use super::session::{Judgement, Session};
use crate::failure::Failure;
use crate::text::quote_path;
use crate::trials::trial::Trial;

pub fn judge_file<T: Trial>(session: &Session<T>, path: &Path) -> Result<Judgement<T>, Failure> {
    let Some(mut language) = Language::of_source(path) else {
        return Err(Failure::Usage(format!(
            "{} is not a .c, .cpp, .java, .py, .js or .rs file; to judge any other \
             program, put its command after --, as in `boardsolve judge robot -- ./a.out`",
            quote_path(path)
        )));
    };
    let mut source = Source::read(path)?;
    let first_line = source.text.lines().next().unwrap_or_default();
    if let Some(other) = language.alternative
        && first_line.starts_with("#!")
        && first_line.contains(other.interpreters[0])
    {
        language = other;
    }
    (language.adapt)(&mut source);

    let first = session.judge_source(&source, language);
    let Some(other) = language.alternative.filter(|_| may_pass_elsewhere(&first)) else {
        return first;
    };
    let second = session.judge_source(&source, other);
    let is_second_final = !may_pass_elsewhere(&second);
    match (first, second) {
        (Ok(first), Ok(mut second)) if second.verdict != Verdict::CompileError => {
            second.report.line(&format!("The other interpreter gave {}.", first.verdict.code()));
            Ok(second)
        }
        (Ok(mut first), Err(Failure::Unavailable(cause))) if first.verdict.is_over_a_limit() => {
            first.report.line(&format!("\n{} could not be tried: {cause}", other.name));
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
        Err(failure) => matches!(failure, Failure::Unavailable(_)),
    }
}
