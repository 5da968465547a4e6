//! The score that `--keep-going` gives.

use std::collections::BTreeMap;

use super::Report;
use crate::judge::run::{Verdict, passed};
use crate::text::plural;
use crate::trials::trial::Test;

const NO_VERDICT: &str = "with no verdict";

/// The score, and then the verdicts on each group of tests.
pub fn lines<T>(first: Verdict, tests: &[Test<T>], verdicts: &[Option<Verdict>]) -> Vec<String> {
    let (passed, total) = (passed(verdicts), plural(tests.len(), "test"));
    let mut score = format!("{}, {passed} of {total} passed", first.code());
    let undecided = verdicts.iter().filter(|verdict| verdict.is_none()).count();
    if undecided > 0 {
        score += &format!(", {undecided} {NO_VERDICT}");
    }
    let mut lines = vec![score];
    let codes = verdicts.iter().map(|verdict| verdict.map_or(NO_VERDICT, Verdict::code));
    let results: Vec<_> = tests.iter().zip(codes).collect();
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

/// Gives each cause once. Its first line says what it is, and the rest is about one of the tests.
pub fn tests_without_a_verdict(report: &mut Report, causes: &[String]) {
    let mut by_first_line = BTreeMap::<_, Vec<_>>::new();
    for cause in causes {
        by_first_line.entry(cause.lines().next()).or_default().push(cause);
    }
    for same in by_first_line.values() {
        let tests = plural(same.len(), "test");
        report.remarks.push(format!("{tests} got no verdict, because {}", same[0]));
    }
}
