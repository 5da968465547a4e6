//! Pipes every case in `tests/cases/<problem>/` into the fast method and into each solution file.
//! To add a case, put its two files there, such as `NAME.in` and `NAME.out`.
//!
//! A learner's solution may crash, print without end or never finish, so it always runs as a
//! program of its own, with a timeout.

mod case;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../src/bin/boardsolve/cases/content.rs"]
mod content;
#[path = "../../src/bin/boardsolve/cases/find.rs"]
mod find;
#[path = "../../src/bin/boardsolve/cases/name.rs"]
#[expect(dead_code, reason = "only the judge asks whether a name looks like an output")]
mod name;
#[path = "../../src/bin/boardsolve/cases/pairs.rs"]
mod pairs;
mod report;
mod smallest;
mod solver;
mod timeout;
#[path = "../../src/bin/boardsolve/cases/walk.rs"]
mod walk;

use std::path::Path;
use std::sync::{Arc, Mutex};

use libtest_mimic::{Arguments, Failed, Trial};

use case::{Case, Input};
use common::ignored;
use name::{REMEDIES, RULE};
use solver::{Failure, Solver};

/// A solution file's name, and the `--method` that calls it.
type Solution = (&'static str, &'static str);

const PROBLEMS: [(&str, &[Solution]); 3] = [
    ("knight", &[("bfs", "textbook")]),
    ("robot", &[("zero_one_bfs", "textbook")]),
    ("queens", &[("backtrack", "textbook"), ("scan", "scan")]),
];

/// Every failure so far.
static FAILURES: Mutex<Vec<Failure>> = Mutex::new(Vec::new());

fn main() {
    let trials = PROBLEMS.iter().flat_map(|(problem, solutions)| tests_of(problem, solutions));
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials.collect());

    // One mistake fails many cases, so only each solver's smallest one is explained. That comes
    // last, where the terminal still shows it.
    let mut failures = std::mem::take(&mut *FAILURES.lock().unwrap());
    let culprit = |failure: &Failure| (failure.case.problem, failure.solver);
    failures.sort_by_key(culprit);
    for failures in failures.chunk_by(|one, other| culprit(one) == culprit(other)) {
        let smallest = smallest::smallest(failures, |case| failures[0].solver.run(case));
        println!("{}", report::explain(&smallest));
    }
    conclusion.exit();
}

fn tests_of(problem: &'static str, solutions: &[Solution]) -> Vec<Trial> {
    let folder = Path::new("tests/cases").join(problem);
    let name = |path: &Path| {
        format!("{problem}::{}", path.strip_prefix(&folder).unwrap_or(path).display())
    };
    let mut found = find::find(std::slice::from_ref(&folder));
    found.require_partners(&|tokens| Input::read(problem, tokens).map(drop));
    assert!(!found.cases.is_empty(), "{} has no case.\n{REMEDIES}\n\n{RULE}", folder.display());

    let mut trials = Vec::new();
    for (path, reason) in found.unused {
        let cause = format!("{} {reason}.\n{REMEDIES}\n\n{RULE}", path.display());
        trials.push(Trial::test(name(&path), || Err(cause.into())));
    }
    for (path, reason) in found.skipped {
        trials.push(ignored(name(&path), format!("it {reason}")));
    }
    for pairs::CaseFiles { input, expected } in found.cases {
        let case = if expected.is_empty() {
            Err(format!("{} has no expected file.{}", input.display(), hint(&input)))
        } else {
            Case::read(problem, name(&input), &input, &expected)
        };
        match case {
            Ok(case) => trials.extend(tests_of_case(case, solutions)),
            Err(cause) => trials.push(Trial::test(name(&input), || Err(cause.into()))),
        }
    }
    for &(file, _) in solutions {
        trials.push(Trial::test(format!("{problem}::generated::{file}.rs"), move || {
            Case::generated(problem).iter().try_for_each(|case| run(Solver::File(file), case))
        }));
    }
    trials
}

fn tests_of_case(case: Case, solutions: &[Solution]) -> Vec<Trial> {
    let case = Arc::new(case);
    let name = &case.name;
    let test = |label: &str, solvers: Vec<Solver>| {
        let case = Arc::clone(&case);
        Trial::test(format!("{name}::{label}"), move || {
            solvers.into_iter().try_for_each(|solver| run(solver, &case))
        })
    };
    let mut trials = vec![test("fast", vec![Solver::Method("fast")])];
    for &(file, method) in solutions {
        if case.input.seconds().is_some() {
            // A file and its method share one test, so that a mistake fails only once.
            trials.push(test(
                &format!("{file}.rs"),
                vec![Solver::File(file), Solver::Method(method)],
            ));
        } else {
            trials.push(ignored(format!("{name}::{file}.rs"), "larger than the judge's bounds"));
        }
    }
    trials
}

fn run(solver: Solver, case: &Case) -> Result<(), Failed> {
    let Err(failure) = solver.run(case) else { return Ok(()) };
    let cause = report::cause(&failure);
    FAILURES.lock().unwrap().push(*failure);
    Err(cause.into())
}

/// Names the missing expected file, or gives the rule for a less usual layout.
fn hint(input: &Path) -> String {
    match name::expected_path(input) {
        Some(path) if !path.exists() => format!(" {} is missing.\n{REMEDIES}", path.display()),
        _ => format!("\n{REMEDIES}\n\n{RULE}"),
    }
}
