//! What the judge must know about a language. The files here fill that in, and share `tools/`.

mod c;
mod java;
mod node;
mod python;
mod rust;
pub mod tools;

use std::ffi::OsString;
use std::path::Path;

use super::process::execution::Execution;
use super::process::program::Program;
use crate::failure::Failure;
use tools::checks::Checks;
use tools::libraries::Library;
use tools::source::Source;
use tools::standards::Standard;
use tools::workspace::{Build, Workspace};

static ALL: [&Language; 7] =
    [&c::C, &c::CPP, &java::JAVA, &python::CPYTHON, &python::PYPY, &node::JAVASCRIPT, &rust::RUST];

pub struct Language {
    pub name: &'static str,
    /// Our copy of a file is `Main` with the first of these, so that `queue.py` hides no module.
    pub extensions: &'static [&'static str],
    /// A command after `--` is in this language if it starts one of these programs.
    pub interpreters: &'static [&'static str],
    /// What to install if its commands are missing.
    pub package: &'static str,
    /// The judges offered several versions of some languages, and a file need only build in one.
    pub versions: &'static [&'static str],
    /// Another interpreter for the same files. A file need only pass under one of the two.
    pub alternative: Option<&'static Language>,
    /// The environment variables that we give to its compiler or its interpreter.
    pub variables: fn() -> Vec<(OsString, OsString)>,
    /// Changes the text before it is compiled.
    pub adapt: fn(&mut Source),
    /// Builds the workspace's file. For an interpreted language, this checks the syntax.
    pub compile: fn(&mut Workspace) -> Result<Execution, Failure>,
    /// The command that runs what was built, after any last step of the build.
    pub program: fn(&Workspace) -> Result<Program, Failure>,
    /// How to build the file again after a failure, so that it stops at a mistake.
    pub checks: Option<Checks>,
    /// If even this does not build after the given compile error, the fault is the machine's.
    pub empty_program: fn(&Workspace, &str) -> String,
    /// Given the errors and the source, the standards without which they may be the machine's fault.
    pub standards: fn(&str, &str) -> &'static [Standard],
    /// Baekjoon's limits in seconds and MB, given those for C.
    pub allowance: fn(u64, u64) -> (u64, u64),
    /// What a runtime says when its heap is full. It stops before it passes the memory limit.
    pub full_heap: Option<&'static str>,
    /// What a runtime says when the stack that the system gave it is full.
    pub full_stack: Option<&'static str>,
    /// The bytes of an interpreter's stack on each system where its linker fixes that.
    pub fixed_stacks: &'static [(&'static str, u64)],
    /// What it says when a recursion is too deep, whether by the stack or by a limit of its own.
    pub too_deep: Option<&'static str>,
    /// What to ask after that message, if this source leaves such a limit at its default.
    pub about_the_recursion_limit: fn(&str) -> Option<String>,
    /// What it says after a crash that itself takes seconds. That time does not make it a TLE.
    pub slow_crash: Option<&'static str>,
    /// Whether a file's memory limit is for its heap, and not for all that its process holds.
    pub only_heap_counts: bool,
    /// What both judges had, and what only AtCoder has.
    pub libraries: &'static [Library],
    pub atcoder_libraries: &'static [Library],
    /// What reads a file in place of standard input.
    pub opens_a_file: &'static str,
    /// The ways to open a file after which a program goes on, even if the file is missing.
    pub opens_a_file_quietly: &'static [&'static str],
    /// Parts of the errors for a missing file. C and C++ have no such error.
    pub no_such_file: &'static [&'static str],
    /// How each kind of comment starts and ends.
    pub comments: &'static [(&'static str, &'static str)],
    /// What to ask of a program that prints nothing, if it has not read, has read, or crashes.
    pub if_it_never_reads: &'static str,
    pub if_it_never_prints: Option<&'static str>,
    pub if_it_crashes: Option<&'static str>,
    /// Advice after a TLE, if the other interpreter could not be tried.
    pub if_too_slow: Option<&'static str>,
}

/// A command that starts no known interpreter. The languages take their defaults from this too.
const UNKNOWN: Language = Language {
    name: "an unknown language",
    extensions: &[],
    interpreters: &[],
    package: "its compiler",
    versions: &[],
    alternative: None,
    variables: Vec::new,
    adapt: |_| {},
    compile: |_| Err(Failure::Usage("a command cannot be compiled".to_owned())),
    program: |workspace| Ok(workspace.native_program(Build::Judged)),
    checks: None,
    empty_program: |_, _| String::new(),
    standards: |_, _| &[],
    allowance: |seconds, memory| (seconds, memory),
    full_heap: None,
    full_stack: None,
    fixed_stacks: &[],
    too_deep: None,
    about_the_recursion_limit: |_| None,
    slow_crash: None,
    only_heap_counts: false,
    libraries: &[],
    atcoder_libraries: &[],
    opens_a_file: "`freopen`, `fopen` or `ifstream`",
    opens_a_file_quietly: &[],
    no_such_file: &[],
    comments: &[("//", "\n"), ("/*", "*/")],
    if_it_never_reads: "Is the code that reads the input ever called?",
    if_it_never_prints: None,
    if_it_crashes: None,
    if_too_slow: None,
};

/// Python and node do not call a main function by themselves.
const IS_MAIN_CALLED: &str = "Is there a main function that is never called?";

impl Language {
    pub fn of_source(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let find = |extension: &str| ALL.into_iter().find(|it| it.extensions.contains(&extension));
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }

    /// The usual extension of each language, as in `.c, .py or .rs`.
    pub fn all_extensions() -> String {
        let mut all = ALL.map(|language| format!(".{}", language.extensions[0])).to_vec();
        all.dedup();
        let last = all.pop().unwrap_or_default();
        format!("{} or {last}", all.join(", "))
    }

    /// The program's name decides. It may have a folder and a version, as in `bin/python3.12`.
    pub fn of_command(program: &Path) -> &'static Self {
        let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name.trim_end_matches(".exe");
        let name = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
        ALL.into_iter().find(|it| it.interpreters.contains(&name)).unwrap_or(&UNKNOWN)
    }

    /// Whether a program's errors hold one of the language's messages, such as `full_heap`.
    pub fn says(&self, message: fn(&Self) -> Option<&'static str>, errors: &str) -> bool {
        self.or_any().into_iter().filter_map(message).any(|message| errors.contains(message))
    }

    /// The languages whose messages a program may print. An unknown command may start any of them.
    pub fn or_any(&self) -> Vec<&Self> {
        if self.name == UNKNOWN.name { ALL.to_vec() } else { vec![self] }
    }
}
