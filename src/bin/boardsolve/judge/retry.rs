//! A file need only pass under one of its language's interpreters.

use super::choice::{Attempt, Choice, choose};
use super::compile;
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::source::Source;
use super::report::summary;
use super::runner::Timeout;
use super::session::{Judgement, Session};
use crate::failure::Failure;
use crate::trials::trial::Trial;

pub fn judge_text<'a, T: Trial>(
    session: &Session<T>,
    source: &'a Source,
    language: &'static Language,
) -> Result<Judgement<'a, T>, Failure> {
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

fn judge_under_both<'a, T: Trial>(
    session: &Session<T>,
    source: &'a Source,
    language: &'static Language,
    other: &'static Language,
) -> Result<Judgement<'a, T>, Failure> {
    // If the other interpreter is installed, nobody needs to know how slow this one is. Building an
    // empty file tells whether it is.
    let conditions = Conditions::new(T::PROBLEM, other, session.options);
    let timeout = match compile::build(&Source::default(), &conditions) {
        Ok(_) => Timeout::AtTheLimit,
        Err(Failure::Unavailable(_)) => Timeout::Generous,
        Err(failure) => return Err(failure),
    };
    let first = session.judge_source(source, language, timeout);
    let attempt = |result| Attempt::new(result, session.options.keep_going);
    if !attempt(&first).needs_a_second() {
        return first;
    }
    let second = session.judge_source(source, other, Timeout::Generous);
    let (mut kept, dropped) = match choose(attempt(&first), attempt(&second)) {
        Choice::First => (first?, second),
        Choice::Second => (second?, first),
    };
    match dropped {
        Ok(dropped) => {
            let line = format!("The other interpreter gave {}.", dropped.verdict.code());
            kept.report.conditions.push(line);
        }
        // The missing one is the second here, or else `choose` would have kept its error.
        Err(Failure::Unavailable(cause)) if kept.verdict.is_over_a_limit() => {
            summary::other_interpreter(&mut kept.report, kept.verdict, language);
            kept.report.remarks.push(format!("{} could not be tried: {cause}", other.name));
        }
        Err(_) => {}
    }
    Ok(kept)
}
