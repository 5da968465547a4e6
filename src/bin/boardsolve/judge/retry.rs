//! A file need only pass under one of its language's interpreters.

use super::choice::{Attempt, Choice, choose};
use super::compile;
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::source::Source;
use super::report;
use super::runner::{Timeout, Verdict, passed};
use super::session::{Judgement, Session};
use crate::failure::Failure;
use crate::trials::trial::Trial;

pub fn judge_text<T: Trial>(
    session: &Session<T>,
    source: &Source,
    language: &'static Language,
) -> Result<Judgement<T>, Failure> {
    let Some(other) = language.alternative else {
        return session.judge_source(source, language, Timeout::Generous);
    };
    let first_line = source.text.lines().next().unwrap_or_default();
    if first_line.starts_with("#!") && first_line.contains(other.interpreters[0]) {
        judge_under_both(session, source, other, language)
    } else {
        judge_under_both(session, source, language, other)
    }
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
    if !may_do_better(&first) {
        return first;
    }
    let second = session.judge_source(source, other, Timeout::Generous);
    match choose(attempt(&first), attempt(&second)) {
        Choice::First => {
            let mut first = first?;
            if let Err(Failure::Unavailable(cause)) = second
                && first.verdict.is_over_a_limit()
            {
                report::other_interpreter(&mut first.report, first.verdict, language);
                first.report.line(&format!("\n{} could not be tried: {cause}", other.name));
            }
            Ok(first)
        }
        Choice::Second => second,
        Choice::BetterScore => {
            let (first, second) = (first?, second?);
            let first_wins =
                session.options.keep_going && passed(&first.verdicts) > passed(&second.verdicts);
            let (mut kept, dropped) = if first_wins { (first, second) } else { (second, first) };
            kept.report.line(&format!("The other interpreter gave {}.", dropped.verdict.code()));
            Ok(kept)
        }
    }
}

/// Another interpreter may be faster or newer, or may have what this one lacks.
fn may_do_better<T>(result: &Result<Judgement<T>, Failure>) -> bool {
    let was_slow = |it: &Judgement<T>| it.verdicts.iter().any(|it| it.is_over_a_limit());
    matches!(attempt(result), Attempt::CompileError | Attempt::Unavailable)
        || result.as_ref().is_ok_and(was_slow)
}

fn attempt<T>(result: &Result<Judgement<T>, Failure>) -> Attempt {
    match result.as_ref().map(|judgement| judgement.verdict) {
        Ok(Verdict::Accepted) => Attempt::Accepted,
        Ok(Verdict::TimeLimit | Verdict::MemoryLimit) => Attempt::OverALimit,
        Ok(Verdict::CompileError) => Attempt::CompileError,
        Ok(_) => Attempt::WrongOrCrashed,
        Err(Failure::Unavailable(_)) => Attempt::Unavailable,
        Err(_) => Attempt::Aborted,
    }
}
