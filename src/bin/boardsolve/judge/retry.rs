//! A file need only pass under one of its language's interpreters.

use std::path::Path;

use super::compile;
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::source::Source;
use super::runner::{Timeout, Verdict, passed};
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

    let mut judgement = match language.alternative {
        Some(other) => judge_under_both(session, &source, language, other)?,
        None => session.judge_source(&source, language, Timeout::Generous)?,
    };
    if source.has_code_page && judgement.verdict != Verdict::Accepted {
        let note = "Some characters of the file may look wrong until you save it as UTF-8.";
        judgement.report.line(&format!("\n{note}"));
    }
    Ok(judgement)
}

fn judge_under_both<T: Trial>(
    session: &Session<T>,
    source: &Source,
    language: &'static Language,
    other: &'static Language,
) -> Result<Judgement<T>, Failure> {
    // If the other interpreter is installed, nobody needs to know how slow this one is. Building an
    // empty file tells whether it is.
    let conditions = Conditions::new(T::PROBLEM, other, session.options);
    let timeout = match compile::build(&Source::default(), &conditions) {
        Ok(_) => Timeout::AtTheLimit,
        Err(Failure::Unavailable(_)) => Timeout::Generous,
        Err(failure) => return Err(failure),
    };
    let first = session.judge_source(source, language, timeout);
    let is_first_final = !may_pass_elsewhere(&first);
    // With --keep-going, a faster interpreter may raise the score even of a wrong program.
    let was_slow = first.as_ref().is_ok_and(|it| it.verdicts.iter().any(|it| it.is_over_a_limit()));
    if is_first_final && !was_slow {
        return first;
    }
    let second = session.judge_source(source, other, Timeout::Generous);
    let is_second_final = !may_pass_elsewhere(&second);
    match (first, second) {
        // --keep-going must not turn a rejection into AC.
        (first, Ok(second)) if is_first_final && second.verdict == Verdict::Accepted => first,
        (Ok(first), Ok(second)) if second.verdict != Verdict::CompileError => {
            let is_first_better =
                session.options.keep_going && passed(&first.verdicts) > passed(&second.verdicts);
            let (mut kept, dropped) =
                if is_first_better { (first, second) } else { (second, first) };
            kept.report.line(&format!("The other interpreter gave {}.", dropped.verdict.code()));
            Ok(kept)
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
