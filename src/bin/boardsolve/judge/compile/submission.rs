//! Builds a source file in a temporary folder, as a judge builds a submission.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use super::language::{Language, Preparation};
use super::{java, proconio};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, Limits, execute, no_temporary_file};
use crate::judge::process::program::Program;
use crate::judge::process::supervisor::Supervisor;
use crate::limits::MB;

/// A compiler is stopped when it goes past these. The time allows for a download.
const LIMITS: Limits = Limits { time: Duration::from_secs(300), memory: u64::MAX, output: 1 << 20 };

/// A JVM takes no larger stack.
const MAX_STACK: u64 = 1024 * MB;

pub enum Build {
    Done(Program),
    /// This holds the compiler's message.
    Failed(String),
}

/// A copy of the user's file, in a folder that is removed when this is dropped.
pub struct Submission {
    pub language: &'static Language,
    folder: TempDir,
    original_name: String,
    file_name: String,
    main_class: String,
    needs_proconio: bool,
}

impl Submission {
    pub fn new(path: &Path) -> Result<Self, Failure> {
        let Some(language) = Language::of(path) else {
            return Err(Failure::usage(format_args!(
                "{path:?} is not a .c, .cpp, .java, .py, .js or .rs file; to judge any other \
                 program, put its command after --, as in `boardsolve judge robot -- ./a.out`"
            )));
        };
        let bytes = fs::read(path)
            .map_err(|error| Failure::usage(format_args!("cannot read {path:?}: {error}")))?;
        // A judge takes its text from a web form, so it never sees a byte order mark or a code page.
        // In Shift JIS the second byte of a character can be that of a backslash, which at the end
        // of a comment would swallow the next line.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\u{fffd}\\", "?").replace('\u{fffd}', "?");

        // The copy has a plain name, so that `-x.c` is no option and `queue.py` hides no module.
        let mut names = java::Names { file_stem: "Main".to_owned(), main_class: String::new() };
        if language.preparation == Preparation::FindJavaClasses {
            names = java::names(&text);
        }
        let file_name = format!("{}.{}", names.file_stem, language.extensions[0]);
        let folder = TempDir::with_prefix("boardsolve-").map_err(no_temporary_file)?;
        fs::write(folder.path().join(&file_name), &text).map_err(no_temporary_file)?;
        Ok(Self {
            language,
            folder,
            original_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            file_name,
            main_class: names.main_class,
            needs_proconio: language.preparation == Preparation::ProvideProconio
                && text.contains("proconio"),
        })
    }

    /// `stack` is the size in bytes that the system grants.
    pub fn build(
        &self,
        supervisor: &Supervisor,
        memory: u64,
        stack: u64,
    ) -> Result<Build, Failure> {
        let libraries = if self.needs_proconio { self.proconio(supervisor)? } else { Vec::new() };
        // An interpreter needs some of the stack for itself.
        let usable_stack = stack.min(MAX_STACK) / 16 * 15;
        let heap = (memory / MB).to_string();
        let stack = (usable_stack / 1024).to_string();

        let mut first_message = None;
        for standard in self.language.standards {
            let mut compiler = self.program(self.language.build, &[("{standard}", standard)]);
            compiler.words.extend_from_slice(&libraries);
            let execution = self.run_tool(supervisor, compiler.command())?;
            if execution.succeeded() {
                let sizes = [("{heap}", heap.as_str()), ("{stack}", stack.as_str())];
                return Ok(Build::Done(self.program(self.language.run, &sizes)));
            }
            if execution.status.is_none() {
                return Ok(Build::Failed("The compiler took too much time or memory.".to_owned()));
            }
            first_message.get_or_insert(execution.stdout + &execution.stderr);
        }
        let message = first_message.unwrap_or_default();
        Ok(Build::Failed(message.replace(&self.file_name, &self.original_name)))
    }

    /// Fills in one of the language's commands. It is cut into words first, so a value stays whole.
    fn program(&self, template: &str, values: &[(&str, &str)]) -> Program {
        let fill = |word: &str| match word {
            "{source}" => OsString::from(&self.file_name),
            "{program}" => {
                self.folder.path().join(format!("Main{}", env::consts::EXE_SUFFIX)).into()
            }
            "{class}" => OsString::from(&self.main_class),
            "{python}" => OsString::from(if cfg!(windows) { "python" } else { "python3" }),
            _ => {
                let mut word = word.to_owned();
                for (name, value) in values {
                    word = word.replace(name, value);
                }
                word.into()
            }
        };
        let words = template.split(' ').map(fill).collect();
        Program { words, folder: Some(self.folder.path().to_owned()) }
    }

    fn run_tool(&self, supervisor: &Supervisor, mut tool: Command) -> Result<Execution, Failure> {
        let name = tool.get_program().display().to_string();
        execute(supervisor, &mut tool, "", LIMITS, |error| {
            if error.kind() != ErrorKind::NotFound {
                return Failure::usage(format_args!("cannot run {name}: {error}"));
            }
            Failure::usage(format_args!(
                "cannot find {name}; install {}, or build the program yourself and put its command \
                 after --",
                self.language.package
            ))
        })
    }

    /// Builds proconio unless the cache has it, and returns the arguments that give it to rustc.
    fn proconio(&self, supervisor: &Supervisor) -> Result<Vec<OsString>, Failure> {
        let folder = proconio::cached_folder().unwrap_or(self.folder.path().join("proconio"));
        let cargo = proconio::build_command(&folder).map_err(|error| {
            Failure::usage(format_args!("cannot write to the cache {folder:?}: {error}"))
        })?;
        let execution = self.run_tool(supervisor, cargo)?;
        if !execution.succeeded() {
            return Err(Failure::usage(format_args!(
                "cannot build proconio, which is downloaded on its first use:\n{}",
                execution.stderr.trim_end()
            )));
        }
        Ok(proconio::rustc_arguments(&folder))
    }
}
