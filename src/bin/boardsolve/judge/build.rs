//! Turns a source file into a program, and tells a compile error from a fault of this machine.

use std::collections::BTreeSet;
use std::fs;

use super::conditions::Conditions;
use super::languages::Language;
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
    let mut errors = Vec::new();
    for version in versions {
        workspace.version = version;
        let execution = compile(workspace, source.bytes())?;
        if execution.succeeded() {
            return (language.program)(workspace).map(Built::Program);
        }
        if execution.status.is_none() {
            let text = "The compiler took too much time.".to_owned();
            errors.push((version, Captured { text, ..Captured::default() }));
            break;
        }
        errors.push((version, execution.stderr));
    }

    // It is a compile error only if this machine has everything that the file needs. An old
    // compiler lacks some versions, so the first one that builds an empty program counts.
    let mut machine_errors = String::new();
    for (version, mut message) in errors {
        message.text = workspace.with_own_name(&message.text);
        libraries::check(language, problem, &message.text)?;
        compiler_faults::check(&message.text)?;
        workspace.version = version;
        let empty_program = (language.empty_program)(workspace, &message.text);
        let empty = compile(workspace, empty_program.as_bytes())?;
        if empty.succeeded() {
            let report = summary::compile_error(language, version, &message);
            check_the_standard(workspace, &report)?;
            return Ok(Built::CompileError(report));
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

/// An old compiler may accept the flag for a standard without its features, as GCC 5 and 6 do.
fn check_the_standard(workspace: &mut Workspace, report: &Report) -> Result<(), Failure> {
    let Some((standard, probe)) = workspace.language.required_standard else { return Ok(()) };
    if compile(workspace, probe.as_bytes())?.succeeded() {
        return Ok(());
    }
    Err(Failure::NoVerdict(format!(
        "this compiler lacks {standard}, which the original judge has\n\
         The file does not compile here. Update to a recent {}, and judge it again.\n{}",
        workspace.language.package,
        report.render_without_a_verdict().trim_end()
    )))
}

fn compile(workspace: &mut Workspace, text: &[u8]) -> Result<Execution, Failure> {
    fs::write(&workspace.file, text).map_err(no_temporary_file)?;
    (workspace.language.compile)(workspace)
}
