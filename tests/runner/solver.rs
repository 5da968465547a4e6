//! Runs a case through a method or a solution file, and finds what is wrong.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use super::case::{Case, first_different_line};
use super::timeout::{self, Ending, Run};
use crate::common::BINARY;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solver {
    /// `boardsolve <problem>` with this `--method`.
    Method(&'static str),
    /// The solution file `src/<problem>/<name>.rs`, built alone.
    File(&'static str),
}

#[derive(Clone)]
pub struct Failure {
    pub solver: Solver,
    pub case: Case,
    pub run: Run,
    /// The index of the first line of the output that is wrong, missing or extra.
    pub line: Option<usize>,
}

impl Solver {
    pub fn run(self, case: &Case) -> Result<(), Box<Failure>> {
        let mut command = match self {
            Self::File(name) => Command::new(built_example(&example(case.problem, name))),
            Self::Method(method) => {
                let mut command = Command::new(BINARY);
                command.args([case.problem, "--method", method]);
                command
            }
        };
        self.run_as(&mut command, case)
    }

    /// Runs a case through a command that stands for this solver.
    pub fn run_as(self, command: &mut Command, case: &Case) -> Result<(), Box<Failure>> {
        // A backtrace would push the cause of a panic out of the report.
        let run =
            timeout::run(command.env("RUST_BACKTRACE", "0"), &self.input(case), case.limits());
        let line = first_different_line(&case.expected, &run.stdout.text);
        match run.ending {
            Ending::Exited(status) if status.success() && line.is_none() => Ok(()),
            _ => Err(Box::new(Failure { solver: self, case: case.clone(), run, line })),
        }
    }

    /// A solution file needs the judge's own format, but boardsolve takes any spelling.
    pub fn input(self, case: &Case) -> Vec<u8> {
        match (self, &case.path) {
            (Self::Method(_), Some(path)) => fs::read(path).unwrap(),
            _ => case.input.text().into_bytes(),
        }
    }

    /// The arguments of `cargo run` that start the same program.
    pub fn cargo_arguments(self, problem: &str) -> String {
        match self {
            Self::File(name) => format!("--example {}", example(problem, name)),
            Self::Method(method) => format!("-- {problem} --method {method}"),
        }
    }
}

/// The name that `Cargo.toml` gives to a solution file.
fn example(problem: &str, file: &str) -> String {
    format!("{problem}-{}", file.replace('_', "-"))
}

/// The program that a solution file makes. Asking cargo makes sure that it is from today's source.
fn built_example(name: &str) -> PathBuf {
    static MESSAGES: LazyLock<String> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        // One file that does not build alone must not fail the tests of the others.
        cargo.args(["build", "--quiet", "--examples", "--keep-going", "--message-format=json"]);
        String::from_utf8_lossy(&cargo.output().expect("cannot run cargo").stdout).into_owned()
    });
    for line in MESSAGES.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(program) = message["executable"].as_str()
            && message["target"]["name"] == name
        {
            return program.into();
        }
    }
    panic!("The file does not build alone. To see why: cargo build --example {name}");
}
