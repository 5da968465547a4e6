//! Turns a source file into a program, and tells a compile error from a fault of this machine.

use std::fs;

use super::languages::workspace::Workspace;
use super::languages::{Language, libraries};
use super::process::execution::{Execution, no_temporary_file};
use super::process::program::Program;
use crate::failure::Failure;
use crate::text::escape_lines;

pub enum Built {
    Program(Program),
    /// This holds the compiler's message.
    CompileError(String),
}

pub fn build(language: &Language, mut workspace: Workspace) -> Result<Built, Failure> {
    let (source, problem) = (workspace.source, workspace.problem);
    let (first_version, other_versions) = language.versions.split_first().unwrap_or((&"", &[]));
    let mut messages = Vec::new();
    for version in [first_version].into_iter().chain(other_versions) {
        workspace.version = version;
        let execution = compile(language, &mut workspace, source.text.as_bytes())?;
        if execution.succeeded() {
            return (language.program)(&workspace).map(Built::Program);
        }
        if execution.status.is_none() {
            messages.push("The compiler took too much time or memory.".to_owned());
            break;
        }
        messages.push(execution.stderr);
    }

    // It is a compile error only if this machine has everything that the file needs.
    libraries::check(language, problem, &messages[0])?;
    workspace.version = first_version;
    let empty_program = (language.empty_program)(&workspace, &messages[0]);
    let empty = compile(language, &mut workspace, empty_program.as_bytes())?;
    if !empty.succeeded() {
        libraries::check(language, problem, &empty.stderr)?;
        let Language { name, package, .. } = language;
        return Err(Failure::Unavailable(format!(
            "this machine cannot build even an empty {name} program; install or update \
             {package}, or check the network if a download failed\n{}",
            escape_lines(&empty.stderr)
        )));
    }
    let own_name = source.path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Built::CompileError(messages[0].replace(&*workspace.file.to_string_lossy(), &own_name)))
}

fn compile(
    language: &Language,
    workspace: &mut Workspace,
    text: &[u8],
) -> Result<Execution, Failure> {
    fs::write(&workspace.file, text).map_err(no_temporary_file)?;
    (language.compile)(workspace)
}
