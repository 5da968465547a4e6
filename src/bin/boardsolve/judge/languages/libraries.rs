//! Decides whether an error comes from a missing library or from the program.

use std::path::Path;

use super::Language;
use crate::failure::Failure;
use crate::problem::Problem;

/// What a tool prints before the name of something missing, the names that may follow that, and how
/// to get what they name.
pub type Library = (&'static str, &'static str, &'static str);

/// It is an error if a compiler's or a program's `message` says that it lacks something that the
/// problem's own judge had.
pub fn check(language: &Language, problem: Problem, message: &str) -> Result<(), Failure> {
    for language in language.or_any() {
        let more = if problem.is_from_atcoder() { language.atcoder_libraries } else { &[] };
        for (prefix, names, advice) in language.libraries.iter().chain(more) {
            if let Some(missing) = name_after(prefix, message)
                && names
                    .split(' ')
                    .any(|name| Path::new(missing.trim_end_matches(".hpp")).starts_with(name))
            {
                let lack = format!("the original judge has {missing}, but this machine does not");
                return Err(Failure::Unavailable(format!("{lack}; {advice}")));
            }
        }
    }
    Ok(())
}

pub fn name_after<'a>(prefix: &str, message: &'a str) -> Option<&'a str> {
    let word = message.split_once(prefix)?.1.split_whitespace().next()?;
    // Splitting at a colon also drops the drive from a Windows path.
    word.split([':', '\'']).rfind(|part| !part.is_empty())
}
