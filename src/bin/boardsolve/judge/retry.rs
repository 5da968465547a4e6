//! A file need only pass under one of its language's interpreters.

use super::build::build;
use super::choice::{Attempt, Choice, choose};
use super::conditions::Conditions;
use super::languages::Language;
use super::languages::tools::source::Source;
use super::report::{evidence, summary};
use super::run::Timeout;
use super::session::{FailedTest, Judgement, Session};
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
    let asks_for_the_other =
        first_line.starts_with("#!") && first_line.contains(other.interpreters[0]);
    let (language, other) = if asks_for_the_other { (other, language) } else { (language, other) };

    let first = session.judge_source(source, language, first_timeout(session, other)?);
    let keep_going = session.options.keep_going;
    let Some(first_attempt) = Attempt::new(&first, keep_going) else { return first };
    if !first_attempt.needs_a_second() {
        return first;
    }
    let second = session.judge_source(source, other, Timeout::Generous);
    let Some(second_attempt) = Attempt::new(&second, keep_going) else { return second };
    match choose(first_attempt, second_attempt, asks_for_the_other) {
        Choice::First => combine((language, first), (other, second)),
        Choice::Second => combine((other, second), (language, first)),
    }
}

/// If the other interpreter is installed, nobody needs to know how slow the first one is. Building
/// an empty file tells whether it is.
fn first_timeout<T: Trial>(
    session: &Session<T>,
    other: &'static Language,
) -> Result<Timeout, Failure> {
    let conditions = Conditions::new(T::PROBLEM, other, session.options);
    match build(&Source::default(), &conditions) {
        Ok(_) => Ok(Timeout::AtTheLimit),
        Err(Failure::NotInstalled(_) | Failure::NoVerdict(_)) => Ok(Timeout::Generous),
        Err(failure) => Err(failure),
    }
}

/// The attempt that counts, with what the reader needs to know of the other.
fn combine<'a, T>(
    (language, kept): (&Language, Result<Judgement<'a, T>, Failure>),
    (other, dropped): (&Language, Result<Judgement<'a, T>, Failure>),
) -> Result<Judgement<'a, T>, Failure> {
    match (kept, dropped) {
        (Ok(mut kept), Ok(dropped)) => {
            let line =
                format!("{} was tried too, and gave {}.", other.name, dropped.verdict.code());
            kept.report.conditions.push(line);
            Ok(kept)
        }
        (Ok(mut kept), Err(Failure::NotInstalled(cause))) if kept.verdict.is_over_a_limit() => {
            summary::other_interpreter(&mut kept.report, kept.verdict, language);
            kept.report.remarks.push(format!("{} could not be tried: {cause}", other.name));
            Ok(kept)
        }
        (Err(Failure::NotInstalled(cause)), Ok(dropped)) => {
            let (name, other_attempt) = (language.name, describe(other, dropped));
            Err(Failure::NoVerdict(format!("{name} could not be tried: {cause}\n{other_attempt}")))
        }
        (Err(Failure::NoVerdict(cause)), Ok(dropped)) => {
            let (name, other_attempt) = (language.name, describe(other, dropped));
            Err(Failure::NoVerdict(format!("{cause}\nThat was under {name}. {other_attempt}")))
        }
        (kept, _) => kept,
    }
}

/// What happened in a failed attempt that does not count.
fn describe<T>(language: &Language, Judgement { mut report, failed, .. }: Judgement<T>) -> String {
    if let Some(FailedTest { run, workspace: Some(workspace), .. }) = failed {
        let mut errors = run.execution.stderr;
        errors.text = workspace.with_own_name(&errors.text);
        evidence::standard_error(&mut report, &errors);
    }
    let details = report.render_without_a_verdict();
    format!("{} gave {}.\n{details}", language.name, report.headline).trim_end().to_owned()
}
