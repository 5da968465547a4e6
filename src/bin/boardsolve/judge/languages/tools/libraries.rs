//! Decides whether an error comes from a missing library or from the program.

use std::path::Path;

use crate::failure::Failure;
use crate::judge::languages::Language;
use crate::problem::Problem;

/// Something that a judge had, and that this machine may lack.
pub struct Library {
    /// What each tool prints before the name of something missing.
    pub prefixes: &'static [&'static str],
    /// The names that may follow, with spaces between them.
    pub names: &'static str,
    /// How to get it.
    pub advice: &'static str,
}

/// It is an error if a compiler's or a program's `message` says that it lacks something that the
/// problem's own judge had.
pub fn check(language: &Language, problem: Problem, message: &str) -> Result<(), Failure> {
    for language in language.or_any() {
        let more = if problem.is_from_atcoder() { language.atcoder_libraries } else { &[] };
        for Library { prefixes, names, advice } in language.libraries.iter().chain(more) {
            for printed in prefixes.iter().filter_map(|prefix| name_after(prefix, message)) {
                let path = Path::new(printed.trim_end_matches(".hpp"));
                if names.split(' ').any(|name| path.starts_with(name)) {
                    return Err(missing(printed, advice));
                }
            }
        }
    }
    Ok(())
}

pub fn missing(name: &str, advice: &str) -> Failure {
    let lack = format!("the original judge has {name}, but this machine does not");
    Failure::NotInstalled(format!("{lack}; {advice}"))
}

pub fn name_after<'a>(prefix: &str, message: &'a str) -> Option<&'a str> {
    let word = message.split_once(prefix)?.1.split_whitespace().next()?;
    // Any text after a closing quote is no part of the name, as in `'numpy'. Did you mean`.
    let unquoted = word.trim_start_matches('\'').split('\'').next()?;
    // Splitting at a colon also drops the drive from a Windows path.
    unquoted.split(':').rfind(|part| !part.is_empty())
}
