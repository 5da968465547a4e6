//! Turns a source file into a program, and tells a compile error from a fault of this machine.

use std::collections::BTreeSet;
use std::fs;

use super::conditions::Conditions;
use super::languages::Language;
use super::languages::tools::rejection::{Rejection, with_the_fewest_errors};
use super::languages::tools::source::Source;
use super::languages::tools::workspace::Workspace;
use super::languages::tools::{compiler_faults, dev_stdin, libraries, private};
use super::process::capture::Captured;
use super::process::execution::{Execution, no_temporary_file};
use super::process::program::Program;
use super::process::system;
use super::report::{Report, summary};
use crate::failure::Failure;
use crate::io::progress;
use crate::text::escape_lines;

pub enum Built {
    Program(Program),
    CompileError(Report),
}

/// The program lives in the workspace that comes with it.
pub fn build<'a>(
    source: &'a Source,
    conditions: &Conditions,
) -> Result<(Built, Workspace<'a>), Failure> {
    let Conditions { problem, language, time, memory, .. } = *conditions;
    let _spinner = progress::spinner("Compiling");
    let folder = private::temporary_folder().map_err(no_temporary_file)?;
    if !problem.is_from_atcoder() {
        dev_stdin::link(folder.path());
    }
    let file = folder.path().join("Main").with_extension(language.extensions[0]);
    let stack = system::allow_stack(memory);
    let mut workspace = Workspace {
        source,
        language,
        problem,
        folder,
        file,
        version: None,
        dependencies: BTreeSet::new(),
        time,
        memory,
        stack,
    };
    Ok((build_in(&mut workspace)?, workspace))
}

fn build_in(workspace: &mut Workspace) -> Result<Built, Failure> {
    let Workspace { source, language, problem, .. } = *workspace;
    let mut versions: Vec<_> = language.versions.iter().copied().map(Some).collect();
    if versions.is_empty() {
        versions.push(None);
    }
    let mut rejections = Vec::new();
    for version in versions {
        workspace.version = version;
        let execution = compile(workspace, source.bytes())?;
        if execution.succeeded() {
            return (language.program)(workspace).map(Built::Program);
        }
        if execution.status.is_none() {
            let text = "The compiler took too much time.".to_owned();
            rejections.push((version, Captured { text, ..Captured::default() }));
            break;
        }
        let text = workspace.with_own_name(&execution.stderr.text);
        rejections.push((version, Captured { text, ..execution.stderr }));
    }

    // It is a compile error only if this machine has everything that the file needs. An old
    // compiler lacks some versions, so the first one that builds an empty program counts.
    let mut machine_errors = String::new();
    for first in &rejections {
        let (version, message) = first;
        libraries::check(language, problem, &message.text)?;
        // A compiler may reach its bug only under the version that the file is written for.
        rejections.iter().try_for_each(|(_, message)| compiler_faults::check(&message.text))?;
        workspace.version = *version;
        let empty_program = (language.empty_program)(workspace, &message.text);
        let empty = compile(workspace, empty_program.as_bytes())?;
        if empty.succeeded() {
            let shown = with_the_fewest_errors(first, &rejections);
            return compile_error(workspace, shown).map(Built::CompileError);
        }
        libraries::check(language, problem, &empty.stderr.text)?;
        machine_errors = escape_lines(&empty.stderr.text);
    }
    let Language { name, package, .. } = language;
    Err(Failure::NotInstalled(format!(
        "this machine cannot build even an empty {name} program; install or update {package}\n\
         {machine_errors}"
    )))
}

/// There is no verdict if the compiler lacks a standard that the shown errors may be about.
fn compile_error(workspace: &mut Workspace, shown: &Rejection) -> Result<Report, Failure> {
    let (version, message) = shown;
    let Workspace { source, language, .. } = *workspace;
    let report = summary::compile_error(language, *version, message);
    let errors: String = message.text.lines().take(summary::MAX_COMPILER_LINES).collect();
    let code = source.without_comment_lines(language.comments);
    for (standard, probe) in (language.standards)(&errors, &code) {
        if !compile(workspace, probe.as_bytes())?.succeeded() {
            return Err(Failure::NoVerdict(format!(
                "this compiler lacks {standard}, which the file may need\n\
                 Install a recent GCC, set CXX to its g++, and judge the file again.\n{}",
                report.render_without_a_verdict().trim_end()
            )));
        }
    }
    Ok(report)
}

fn compile(workspace: &mut Workspace, text: &[u8]) -> Result<Execution, Failure> {
    fs::write(&workspace.file, text).map_err(no_temporary_file)?;
    (workspace.language.compile)(workspace)
}
