//! The score that `--keep-going` gives.

use std::collections::BTreeMap;

use crate::judge::runner::{Verdict, passed};
use crate::text::plural;
use crate::trials::trial::Test;

/// The score, and then the verdicts on each group of tests.
pub fn lines<T>(first: Verdict, tests: &[Test<T>], verdicts: &[Verdict]) -> Vec<String> {
    let (passed, total) = (passed(verdicts), plural(tests.len(), "test"));
    let mut lines = vec![format!("{}, {passed} of {total} passed", first.code())];
    let results: Vec<_> = tests.iter().zip(verdicts.iter().map(|verdict| verdict.code())).collect();
    let groups = results.chunk_by(|(test, code), (next, next_code)| {
        test.group == next.group && (test.group.is_some() || code == next_code)
    });
    for group in groups {
        let mut counts = BTreeMap::new();
        for (_, code) in group {
            *counts.entry(code).or_insert(0) += 1;
        }
        let counts: Vec<_> = counts.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let (from, to) = (group[0].0, group[group.len() - 1].0);
        let label = match &from.group {
            Some(name) => name.clone(),
            None if group.len() == 1 => from.name.clone(),
            None => format!("{} to {}", from.name, to.name),
        };
        lines.push(format!("    {label:20} {}", counts.join(", ")));
    }
    lines
}
