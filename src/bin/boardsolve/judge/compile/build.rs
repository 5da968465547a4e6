//! The commands that build and run a source file, with the flags of the problem's own judge.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use super::language::Language;
use super::submission::Submission;
use super::{cargo, java, libraries};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, Limits, execute, no_temporary_file};
use crate::judge::process::program::Program;
use crate::limits::MB;
use crate::problem::Problem;
use crate::text::{escape_lines, quote_path};

/// A compiler is stopped when it goes past these. The time allows for a download.
const LIMITS: Limits = Limits { time: Duration::from_secs(300), memory: u64::MAX, output: 1 << 20 };

/// Baekjoon's GCC 11 accepted these old C constructs. GCC 14 and Clang 16 refuse them by default.
const OLD_C: &str = "-fpermissive -Wno-implicit-int -Wno-implicit-function-declaration \
                     -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";

/// We read javac's messages, so they must be in English and in UTF-8.
const JAVAC: &str = "javac -nowarn -encoding UTF-8 -d . -J-XX:-UsePerfData -J-Duser.language=en \
                     -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";

pub enum Built {
    Program(Program),
    /// This holds the compiler's message.
    CompileError(String),
}

pub struct Build<'a> {
    pub submission: &'a Submission,
    pub language: Language,
    pub problem: Problem,
    /// A temporary folder for the copy of the file, and for all that is made from it.
    pub folder: &'a Path,
    /// The memory limit in bytes.
    pub memory: u64,
    /// The stack that the system gives a program, if that is known.
    pub stack: Option<u64>,
}

impl Build<'_> {
    pub fn run(&self) -> Result<Built, Failure> {
        let text = &self.submission.text;
        let mut source = self.folder.join(self.language.file_name());
        let standards = self.language.standards();
        let mut messages = Vec::new();
        for standard in standards {
            let mut execution = self.compile(&source, text, standard)?;
            if let Some(name) = java::wanted_file_name(&execution.stderr) {
                source.set_file_name(name);
                execution = self.compile(&source, text, standard)?;
            }
            if execution.succeeded() {
                return Ok(Built::Program(self.program(&source)));
            }
            if execution.status.is_none() {
                messages.push("The compiler took too much time or memory.".to_owned());
                break;
            }
            messages.push(execution.stderr);
        }

        // It is a compile error only if this machine has everything that the file needs.
        libraries::check(self.problem, &messages[0])?;
        let probe = libraries::probe(self.problem, &messages[0]);
        let probe = format!("{probe}{}", self.language.empty_program());
        let empty = self.compile(&source, &probe, standards[0])?;
        if !empty.succeeded() {
            libraries::check(self.problem, &empty.stderr)?;
            let (name, package) = (self.language.name(), self.language.package());
            return Err(Failure::Usage(format!(
                "this machine cannot build even an empty {name} program; install or update \
                 {package}, or check the network if a download failed\n{}",
                escape_lines(&empty.stderr)
            )));
        }
        let own_name = self.submission.path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Built::CompileError(messages[0].replace(&*source.to_string_lossy(), &own_name)))
    }

    fn executable(&self) -> PathBuf {
        self.folder.join("Main").with_extension(env::consts::EXE_EXTENSION)
    }

    /// For an interpreted language, this checks the syntax.
    fn compile(&self, source: &Path, text: &str, standard: &str) -> Result<Execution, Failure> {
        fs::write(source, text).map_err(no_temporary_file)?;
        let mut words = match self.language {
            Language::C | Language::Cpp => return self.run_tool(self.gcc(source, standard)),
            Language::Rust => return self.run_cargo(source, standard),
            Language::Java => split(JAVAC),
            Language::Python | Language::PyPy => split(&format!("{} -m py_compile", self.python())),
            Language::JavaScript => split("node --check"),
        };
        words.push(source.into());
        self.run_tool(words)
    }

    fn gcc(&self, source: &Path, standard: &str) -> Vec<OsString> {
        let is_c = self.language == Language::C;
        let mut words = if is_c { compiler("CC", "gcc") } else { compiler("CXX", "g++") };
        let judge = if self.problem.is_from_atcoder() { "-DATCODER -pthread" } else { "-DBOJ" };
        let old_c = if is_c { OLD_C } else { "" };
        words.extend(split(&format!("-O2 -w -std={standard} -DONLINE_JUDGE {judge} {old_c}")));
        // With -I, a program called `queue` beside the source would hide the header of that name.
        let beside = self.submission.path.with_file_name("");
        words.extend(["-iquote".into(), beside.clone().into(), "-idirafter".into(), beside.into()]);
        words.extend([source.into(), "-o".into(), self.executable().into(), "-lm".into()]);
        words.extend(self.linked_stack().map(|(flag, _)| flag.into()));
        if self.submission.text.contains("<gmp") {
            words.extend(split("-lgmpxx -lgmp"));
        }
        words
    }

    fn run_cargo(&self, source: &Path, edition: &str) -> Result<Execution, Failure> {
        let project = cargo::Project::new(source, &self.submission.text, edition)
            .map_err(|error| Failure::Usage(format!("cannot write to the cache: {error}")))?;
        let mut words = split("cargo rustc -q --release --message-format=json-render-diagnostics");
        words.extend(["--manifest-path".into(), project.manifest.clone().into()]);
        words.extend(["--target-dir".into(), project.target.clone().into()]);
        let judge = if self.problem.is_from_atcoder() { "--cfg atcoder" } else { "" };
        words.extend(split(&format!("--color never -- -A warnings {judge}")));
        words.extend(self.linked_stack().map(|(flag, _)| format!("-Clink-arg={flag}").into()));
        let execution = self.run_tool(words)?;
        if let Some(built) = cargo::executable(&execution.stdout) {
            fs::copy(built, self.executable()).map_err(no_temporary_file)?;
        }
        Ok(execution)
    }

    /// On Windows and macOS the linker sets a program's stack. This is its flag, and the size.
    fn linked_stack(&self) -> Option<(String, u64)> {
        if cfg!(target_os = "macos") {
            // The linker refuses more than this for an ARM Mac.
            let bytes = self.memory.min(512 * MB);
            return Some((format!("-Wl,-stack_size,{bytes:#x}"), bytes));
        }
        let bytes = self.memory.min(1024 * MB);
        if cfg!(target_env = "msvc") && self.language == Language::Rust {
            return Some((format!("/STACK:{bytes}"), bytes));
        }
        if cfg!(windows) { Some((format!("-Wl,--stack,{bytes}"), bytes)) } else { None }
    }

    fn run_tool(&self, words: Vec<OsString>) -> Result<Execution, Failure> {
        let tool = Program { words, folder: Some(self.folder.to_owned()), stack: None };
        let name = quote_path(tool.words[0].as_ref());
        let package = self.language.package();
        execute(&tool, "", LIMITS, |error| match error.kind() {
            ErrorKind::NotFound => Failure::Usage(format!("cannot find {name}; install {package}")),
            _ => Failure::Usage(format!("cannot run {name}: {error}")),
        })
    }

    fn python(&self) -> &'static str {
        match self.language {
            Language::PyPy => "pypy3",
            _ if cfg!(windows) => "python",
            _ => "python3",
        }
    }

    fn program(&self, source: &Path) -> Program {
        let is_atcoder = self.problem.is_from_atcoder();
        let heap = self.memory / MB;
        let mut stack = self.stack;
        let words = match self.language {
            Language::C | Language::Cpp | Language::Rust => {
                stack = self.linked_stack().map(|(_, bytes)| bytes).or(stack);
                vec![self.executable().into()]
            }
            Language::Python | Language::PyPy => split(&format!("{} Main.py", self.python())),
            Language::Java => {
                // A JVM makes its own stack, so the system's limit does not apply.
                stack = None;
                let judge = if is_atcoder {
                    "-Xss1024m -DONLINE_JUDGE=true -DATCODER=true"
                } else {
                    "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1"
                };
                // A small young generation leaves nearly all of the heap to one large array.
                // Starting at full size saves the collections that growing the heap would take.
                let heap = format!("-Xms{heap}m -Xmx{heap}m -Xmn{}k -XX:+UseSerialGC", heap * 64);
                let class = java::main_class(source);
                split(&format!("java {heap} {judge} -XX:-UsePerfData -cp . {class}"))
            }
            Language::JavaScript => {
                // node is linked with 1 MB on Windows, and it needs a part of the stack for itself.
                let usable = (*stack.get_or_insert(MB)).min(1024 * MB) / 16 * 15 / 1024;
                let judge = if is_atcoder { "ONLINE_JUDGE ATCODER" } else { "" };
                split(&format!(
                    "node --max-old-space-size={heap} --stack-size={usable} Main.js {judge}"
                ))
            }
        };
        Program { words, folder: Some(self.folder.to_owned()), stack }
    }
}

/// A variable such as `CC` holds a path, or a command with its arguments.
fn compiler(variable: &str, default: &str) -> Vec<OsString> {
    let chosen = env::var(variable).unwrap_or_default();
    match path::absolute(&chosen) {
        Ok(path) if chosen.contains(path::is_separator) && path.is_file() => vec![path.into()],
        _ if chosen.trim().is_empty() => split(default),
        _ => split(&chosen),
    }
}

fn split(words: &str) -> Vec<OsString> {
    words.split_whitespace().map(OsString::from).collect()
}
