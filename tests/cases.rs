//! Runs every `tests/cases/<problem>/NAME.in` through the binary with each method, and compares
//! the output with `NAME.out`. To add a case, drop in those two files.

mod common;

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    let mut trials = Vec::new();
    for (problem, methods) in [
        ("knight", &["fast", "textbook"][..]),
        ("robot", &["fast", "textbook"]),
        ("queens", &["fast", "textbook", "scan"]),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(problem);
        let mut paths: Vec<_> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        paths.sort();
        assert!(!paths.is_empty(), "no cases for {problem}");
        for path in paths {
            for method in methods {
                let name = format!("{problem}::{}::{method}", path.file_stem().unwrap().display());
                let (arguments, path) = (format!("{problem} --method {method}"), path.clone());
                trials.push(Trial::test(name, move || check(&arguments, &path)));
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(arguments: &str, input: &Path) -> Result<(), Failed> {
    let path = input.with_extension("out");
    let expected =
        fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    // An editor may have added a byte order mark or CRs, or dropped the last newline.
    let lines = expected.trim_start_matches('\u{feff}').split_whitespace();
    let expected: String = lines.flat_map(|line| [line, "\n"]).collect();
    let run = common::run(arguments, fs::read(input)?);
    if run.code != Some(0) || run.stdout != expected {
        return Err(format!("expected {expected:?}, got {run:?}").into());
    }
    Ok(())
}
