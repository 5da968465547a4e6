//! A temporary folder with our copy of a source file, in which a language's tools run.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::source::Source;
use crate::failure::Failure;
use crate::judge::languages::Language;
use crate::judge::process::execution::{Execution, Limits, execute};
use crate::judge::process::program::Program;
use crate::limits::MB;
use crate::problem::Problem;
use crate::text::quote_path;

/// The time allows for a download.
const COMPILER_TIME: Duration = Duration::from_secs(300);

pub fn compiler_limits() -> Limits {
    Limits::new(COMPILER_TIME, u64::MAX, 1 << 20)
}

/// Each build of a file has a program of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// With the judge's flags. Only this one decides the verdict.
    Judged,
    /// With checks that stop the program at a mistake.
    Checked,
}

pub struct Workspace<'a> {
    pub source: &'a Source,
    pub language: &'a Language,
    pub problem: Problem,
    /// This is deleted with the workspace.
    pub folder: TempDir,
    /// Our copy of the source file.
    pub file: PathBuf,
    /// The version that is being tried, if the language has several.
    pub version: Option<&'static str>,
    /// The manifest's line for each crate that a Rust file has turned out to need.
    pub dependencies: BTreeSet<String>,
    /// A test's time limit, and its memory limit in bytes.
    pub time: Duration,
    pub memory: u64,
    /// The stack that the system gives a program, if that is known.
    pub stack: Option<u64>,
}

impl Workspace<'_> {
    /// Chooses between what Baekjoon did and what AtCoder does.
    pub fn by_judge<T>(&self, baekjoon: T, atcoder: T) -> T {
        if self.problem.is_from_atcoder() { atcoder } else { baekjoon }
    }

    pub fn program(&self, words: Vec<OsString>, stack: Option<u64>) -> Program {
        let folder = Some(self.folder.path().into());
        let is_on_atcoder = self.problem.is_from_atcoder();
        Program { words, folder, stack, is_on_atcoder, ..Program::default() }
    }

    /// One of the language's tools, such as its compiler.
    pub fn tool(&self, words: Vec<OsString>) -> Program {
        Program { variables: (self.language.variables)(), ..self.program(words, None) }
    }

    pub fn run(&self, words: Vec<OsString>) -> Result<Execution, Failure> {
        self.run_under(compiler_limits(), &self.tool(words))
    }

    pub fn run_under(&self, limits: Limits, tool: &Program) -> Result<Execution, Failure> {
        let (name, package) = (quote_path(tool.words[0].as_ref()), self.language.package);
        execute(tool, "", limits, |error| match error.kind() {
            ErrorKind::NotFound => {
                Failure::NotInstalled(format!("cannot find {name}; install {package}"))
            }
            _ => Failure::NotInstalled(format!("cannot run {name}: {error}")),
        })
    }

    /// Runs a command with the file as its last argument.
    pub fn run_on_file(&self, command: &str) -> Result<Execution, Failure> {
        self.run([split(command), vec![self.file.clone().into()]].concat())
    }

    /// The user's name for the file.
    pub fn own_name(&self) -> String {
        self.source.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn name_of_our_copy(&self) -> String {
        self.file.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A message with the user's name in place of our copy. Some tools print that without its folder.
    pub fn with_own_name(&self, message: &str) -> String {
        let ours = self.name_of_our_copy();
        message.replace(&*self.file.to_string_lossy(), &ours).replace(&ours, &self.own_name())
    }

    pub fn executable(&self, build: Build) -> PathBuf {
        let name = if build == Build::Checked { "Checked" } else { "Main" };
        self.folder.path().join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    pub fn native_program(&self, build: Build) -> Program {
        let stack = self.linked_stack().map(|(_, bytes)| bytes).or(self.stack);
        self.program(vec![self.executable(build).into()], stack)
    }

    /// On Windows and macOS the linker sets a program's stack. This is its flag, and the size.
    pub fn linked_stack(&self) -> Option<(String, u64)> {
        if cfg!(target_os = "macos") {
            // The linker refuses more than this for an ARM Mac.
            let bytes = self.memory.min(512 * MB);
            return Some((format!("-Wl,-stack_size,{bytes:#x}"), bytes));
        }
        let bytes = self.memory.min(1024 * MB);
        if cfg!(windows) { Some((format!("-Wl,--stack,{bytes}"), bytes)) } else { None }
    }
}

pub fn split(words: &str) -> Vec<OsString> {
    words.split_whitespace().map(OsString::from).collect()
}
