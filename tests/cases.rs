//! Runs every case in `tests/cases/<problem>/` through the binary with each method. To add cases,
//! drop in their files in any layout that `boardsolve check` knows.

#[path = "../src/cases.rs"]
mod cases;
mod common;

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let mut trials = Vec::new();
    for (problem, methods) in [
        ("knight", &["fast", "textbook"][..]),
        ("robot", &["fast", "textbook"]),
        ("queens", &["fast", "textbook", "scan"]),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(problem);
        let found = cases::find(std::slice::from_ref(&folder));
        assert!(!found.is_empty(), "no cases for {problem}; a case is {}", cases::LAYOUTS);
        for case in found {
            let case = case.unwrap();
            let name = case.input.strip_prefix(&folder).unwrap().with_extension("");
            for method in methods {
                let test = format!("{problem}::{}::{method}", name.display());
                let arguments = format!("check {problem} --method {method}");
                let input = case.input.clone();
                trials.push(Trial::test(test, move || check(&arguments, input)));
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(arguments: &str, input: PathBuf) -> Result<(), Failed> {
    let run = common::feed(common::command(arguments).arg(input), "");
    if run.code != Some(0) || !run.stdout.ends_with("\n1 passed, 0 failed\n") {
        return Err((run.stdout + &run.stderr).into());
    }
    Ok(())
}
