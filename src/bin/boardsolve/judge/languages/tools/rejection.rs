//! Chooses which version's errors to show, for a file that builds in no version of its language.

use std::collections::BTreeSet;

use crate::judge::process::capture::Captured;

/// A version of the language, and what the compiler said of the file under it.
pub type Rejection = (Option<&'static str>, Captured);

/// A version that the file is not written for adds false errors to the file's own. So another
/// version is better than the first only if it gives some of the same errors, and no others.
pub fn with_the_fewest_errors<'a>(first: &'a Rejection, all: &'a [Rejection]) -> &'a Rejection {
    let first_errors = errors(first);
    let is_a_part = |errors: BTreeSet<_>| !errors.is_empty() && errors.is_subset(&first_errors);
    let candidates = all.iter().filter(|other| is_a_part(errors(other)));
    candidates.min_by_key(|other| errors(other).len()).unwrap_or(first)
}

/// Rust has an error's place on a line of its own, and a last line that only counts the errors.
fn errors((_, message): &Rejection) -> BTreeSet<&str> {
    let is_an_error = |line: &str| ["error:", "error[", " --> "].iter().any(|it| line.contains(it));
    let lines = message.text.lines();
    let errors = lines.filter(|line| is_an_error(line) && !line.contains("could not compile"));
    // Each version has other names to suggest for a typo.
    errors.filter_map(|line| line.trim().split("; did you mean").next()).collect()
}
